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
    /// This device has the token that the party was made with, so it may delete the party.
    pub owner: bool,
    /// For a host whose device has no seat: hers, which she can `claim` without asking.
    pub hosts_seat: Option<Who>,
    /// For the host, once the night is finished: a `host_token` that works for `again` alone.
    pub next_host_token: Option<String>,
    /// The table whose score this device keeps.
    pub keeps: Option<usize>,
    /// The volunteer's job that this device has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub helps: Option<super::Job>,
    /// What this device's entries on a score sheet are signed with.
    pub author: Option<String>,
    /// Playing, or waiting to be seated at the next round.
    pub here: bool,
    /// Her seat in `table`. Null while she only watches it, and in a game played together.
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
    /// This device has asked for someone's seat, or to stand in for the host.
    pub claim: Option<ClaimState>,
    /// For hosts: devices asking for someone's seat.
    pub claims: Vec<ClaimView>,
    pub rescue: Option<Rescue>,
    /// For hosts: the people who were removed, and can be let back.
    pub removed: Vec<Who>,
    /// Once the night is finished, unless it was played together.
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
    /// While `room.reseated`: her table or partner is not the one she was first given.
    pub changed: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Toward the head table.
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
    /// It is the host's seat, and her controls go with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub hosts_seat: Option<bool>,
}

/// A request that guests who have been playing may answer, if the host does not.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rescue {
    pub claim: u32,
    pub kind: RescueKind,
    pub name: String,
    /// This device is the one asking.
    pub mine: bool,
    pub can_answer: bool,
    /// When this viewer may answer; for the one asking, when the guests may.
    pub opens_at: u64,
    /// How many more guests must agree. At 0 none is able to, and only a host can.
    pub needed: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RescueKind {
    /// A device wants the host's seat, and her controls with it.
    NewPhone,
    /// A guest wants to be a co-host.
    StandIn,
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
