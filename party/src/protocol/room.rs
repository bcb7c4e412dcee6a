//! The parts of a view that everyone shares.

use bunco_engine::Rules;
use bunco_engine::rules::Topic;
use bunco_engine::rules::Words;
use serde::{Deserialize, Serialize};

use super::{Columns, FullTable, Paper, TieView};

/// A guest's number within her party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestId(pub u16);

/// House rules not yet checked: any of the keys of a rules file, laid over a `preset`.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct RulesDraft(pub serde_json::Map<String, serde_json::Value>);

/// Someone in a seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Who {
    /// Null for a ghost.
    pub guest: Option<GuestId>,
    pub name: String,
    /// With a bare head count: the number she goes by until she is given a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub number: Option<u16>,
    pub kind: WhoKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum WhoKind {
    Person,
    Computer,
    Ghost,
}

/// The part that seldom changes.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PartyView {
    pub kind: PartyKind,
    /// Null in a game with no guests.
    pub code: Option<String>,
    /// Two players by the `head-to-head` preset: the game that a best total is kept for.
    pub standard: bool,
    /// The SHA-256 of the secret seed behind the dice, in hex. Null with real dice.
    pub commitment: Option<String>,
    pub rules: Rules,
    pub summary: Vec<RulesSection>,
    /// What this group calls things, whether or not its rules say.
    pub words: Words,
    pub settings: Settings,
    pub fill: Fill,
    pub locked: bool,
    /// With real dice: scores are kept on paper cards and typed in at the end, and after the first
    /// round the software does not know who sits where.
    pub cards_only: bool,
    /// A prize or the standings depend on points, so a report from paper should have them.
    pub needs_points: bool,
    pub columns: Columns,
    pub full_table: FullTable,
    pub paper: Paper,
    /// Tables other than the head table can ring the bell.
    pub others_ring: bool,
    /// A Bunco can ring the bell without winning its table's race.
    pub bunco_interrupts: bool,
    /// Once the host has said anything about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub occasion: Option<super::Occasion>,
    /// The topic `picture` has one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub has_picture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PartyKind {
    Solo,
    Online,
    RealDice,
    /// One table of real dice, with no set-up: its players are its sides.
    QuickScorer,
    /// People who pass one device around.
    Together,
}

impl PartyKind {
    pub(crate) fn has_guests(self) -> bool {
        matches!(self, Self::Online | Self::RealDice)
    }
}

/// A few sentences of the rules in plain English.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesSection {
    pub topic: Topic,
    pub heading: String,
    pub lines: Vec<String>,
}

/// How a party is paced, as opposed to how it is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    /// How fast computers and auto-roll go.
    pub speed: Speed,
    /// How long a table waits before someone is rolled for: 5 to 600, or null for ever.
    pub wait_seconds: Option<u16>,
    /// The countdown between rounds: 5 to 600, or null to wait for everyone or the host.
    pub countdown_seconds: Option<u16>,
    /// The bell and others' Buncos sound on the big screen alone, for a video call.
    pub quiet_phones: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Relaxed,
    #[default]
    Normal,
    Fast,
}

/// What to do when the head count does not fill the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Fill {
    Ghosts,
    Computers,
    SmallTables,
}

/// Where the night has got to. Sent at once when it changes.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Room {
    pub phase: Phase,
    /// The round being picked for or played; afterward, the round just played.
    pub round: usize,
    /// How many rounds are finished. With real dice, the first seats are shown while this is 0.
    pub played: usize,
    /// How many would count if the night ended now.
    pub counted: usize,
    /// The host cut the night short, so no round can be added or go back in play.
    pub ended_early: bool,
    pub rounds: usize,
    pub rounds_per_set: usize,
    /// A round has yet to start, so whoever joins now gets a seat.
    pub seats_to_come: bool,
    pub tables: usize,
    /// The target of `round`. Null in the lobby and while picking.
    pub target: Option<u8>,
    /// Between rounds: what comes next.
    pub next: Option<Next>,
    /// Who rang the bell that ends `round`.
    pub bell: Option<BellBy>,
    /// When the round's timer, the countdown, the pick or this prize runs out. Null while paused.
    pub deadline: Option<u64>,
    pub paused: bool,
    /// The pause is because no player or host is connected, and ends when one is.
    pub deserted: bool,
    /// While paused: the milliseconds that were left until `deadline`.
    pub paused_left: Option<u64>,
    /// With real dice: the round in play does not count.
    pub practice: bool,
    /// With real dice: the round in play had ended, and its bell or a result was taken back.
    pub resumed: bool,
    /// With real dice: seats that were shown have changed, and the host has yet to read them out.
    pub reseated: bool,
    /// With real dice: a tie to settle before the prizes.
    pub tie: Option<TieView>,
    pub traveler: Option<Who>,
    /// The prizes that pass from hand to hand as the traveler does, in the order of the rules.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<FurtherTraveler>>", optional))]
    pub further_travelers: Vec<FurtherTraveler>,
    /// A prize is the host's to choose. With rolled dice, the prizes wait longer for her `next`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub hosts_choice: bool,
    /// The latest Bunco in the room.
    pub bunco: Option<BuncoNews>,
    /// From when a final begins. The phase stays `between` while it is played.
    #[serde(rename = "final", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub the_final: Option<super::FinalView>,
    /// A drawing, while the host is showing it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub draw: Option<super::DrawView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FurtherTraveler {
    pub holder: Option<Who>,
    /// Follows her name, such as "has the last Baby Bunco".
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    /// The head table is choosing a wild target.
    Picking,
    Playing,
    /// After a round, the last one too.
    Between,
    /// The prizes are shown one at a time. A game against the computer skips this.
    Prizes,
    Finished,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Next {
    /// `target` is null for a wild round. A new set is the time to offer a break.
    Round {
        target: Option<u8>,
        new_set: bool,
    },
    Prizes,
    /// Fewer than two players are left: someone must join, or the host end the night.
    TooFew,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum BellBy {
    Table,
    Timer,
    Host,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BuncoNews {
    /// How many the night has had; a higher number is a new Bunco.
    pub count: u32,
    pub name: String,
    pub computer: bool,
    pub table: usize,
}

/// The little that every phone shows of the rest of the room. Sent at most once a second.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pulse {
    /// People playing, not counting computers.
    pub here: usize,
    /// How many of them are ready for the next round.
    pub ready: usize,
    /// The best score among the tables that can ring the bell, when there are several tables.
    pub race: Option<Race>,
    /// With a cause: what has come in, less all that goes out, if that is above zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub raised: Option<u64>,
    /// The winner’s half of a 50/50.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub jackpot: Option<u64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Race {
    pub table: usize,
    pub score: u32,
    pub goal: u32,
}

/// The guest list. A topic.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct People {
    pub guests: Vec<Person>,
    /// In the lobby: the head count leaves seats empty, so `party.fill` matters.
    pub short: bool,
    /// In the lobby: there are enough players to start.
    pub can_start: bool,
    /// In the lobby: things a host should know first, such as prizes the pot cannot cover.
    pub warnings: Vec<String>,
    /// In the lobby, with real dice: a sentence naming the prizes that the chosen way of scoring
    /// may not know.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub scoring_note: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    pub guest: GuestId,
    pub name: String,
    /// With a bare head count: the number she goes by until she is given a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub number: Option<u16>,
    pub kind: WhoKind,
    /// Playing, as opposed to expected or gone home.
    pub here: bool,
    /// A device holds her seat.
    pub has_device: bool,
    /// That device is connected just now.
    pub online: bool,
    pub ready: bool,
    pub rolled_for: bool,
    pub host: bool,
    pub cohost: bool,
    /// Until the first round begins: the table that is held for her.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub table: Option<usize>,
    /// She stays at her table whatever her result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub pinned: bool,
}
