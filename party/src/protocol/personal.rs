//! The parts of a view that differ for each viewer.

use serde::Serialize;

use super::{CardTotals, GuestId, TablePlan, Who};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me {
    /// Null for a watcher, and for a host who is not playing.
    pub guest: Option<GuestId>,
    pub name: Option<String>,
    pub host: Option<HostRole>,
    /// The table whose score this device keeps.
    pub keeps: Option<usize>,
    /// What this device's entries on a score sheet are signed with.
    pub author: Option<String>,
    /// Playing, or waiting to be seated at the next round.
    pub here: bool,
    /// Her seat in `table`. Null while she only watches it.
    pub seat: Option<usize>,
    pub auto_roll: bool,
    /// The table stopped waiting and is rolling for her. A roll, or `auto_roll` off, ends that.
    pub away: bool,
    pub ready: bool,
    pub can_join: bool,
    pub can_pick: bool,
    /// True for a player or a host, once a device, until the night's first roll.
    pub can_stir: bool,
    /// She has a Bunco to call before this time.
    pub call_by: Option<u64>,
    /// Her last Bunco this round went uncalled, so it was not tallied.
    pub missed_call: bool,
    /// Between rounds and while picking: where she goes.
    pub next: Option<NextSeat>,
    /// This device has asked for someone's seat.
    pub claim: Option<ClaimState>,
    /// For hosts: devices asking for someone's seat.
    pub claims: Vec<ClaimView>,
    /// Once the night is finished.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HostRole {
    Host,
    Cohost,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextSeat {
    pub plan: TablePlan,
    pub seat: usize,
    pub partner: Option<Who>,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Towards the head table.
    Up,
    Down,
    Stay,
    /// She did not play the last round.
    New,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ClaimState {
    Waiting,
    Declined,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClaimView {
    pub claim: u32,
    pub name: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    /// `draw` is a shared first place.
    pub verdict: Verdict,
    pub place: usize,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Draw,
    Lost,
}

/// A score card: everyone's rows when the party is one table, else the viewer's own.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Card {
    /// One for every round of the night; null for a wild round not yet picked.
    pub targets: Vec<Option<u8>>,
    pub rows: Vec<CardRow>,
}

/// Totals count finished rounds, but tallies such as `buncos` count the round in play too.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardRow {
    pub who: Who,
    /// One for each finished round; null where she sat out, or her table has not reported.
    pub cells: Vec<Option<CardCell>>,
    #[serde(flatten)]
    pub totals: CardTotals,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CardCell {
    /// False when her table did not report its points.
    pub scored: bool,
    pub points: u32,
    pub won: bool,
    pub buncos: u32,
}
