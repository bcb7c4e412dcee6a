//! Score sheets, for a night with real dice.

use bunco_engine::real_dice::{Button, SeatTally};
use bunco_engine::standings::Totals;
use serde::{Deserialize, Serialize};

use super::{GuestId, Who};

/// One table's score in one round, shared by every device that keeps it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetView {
    /// Null in a practice round.
    pub round: Option<usize>,
    pub table: usize,
    /// Goes up with every change to the sheet.
    pub revision: u32,
    pub target: u8,
    pub seats: Vec<Who>,
    pub sides: Vec<SheetSide>,
    /// False while the table keeps its points on paper, so the scores here mean nothing.
    pub scored: bool,
    /// A report gave the scores, so they are known even with no taps.
    pub points_reported: bool,
    pub goal: u32,
    /// Reaching the goal wins here. Other tables play on until the bell.
    pub races: bool,
    /// The rules give this table a reason to ring the bell.
    pub can_ring: bool,
    /// This table rang the bell, so it may take it back.
    pub rang: bool,
    /// A report whose winners have fewer points is not queried.
    pub winner_may_trail: bool,
    pub buttons: Vec<ButtonView>,
    /// What the rules would have the table do now. It is advice, and nothing enforces it.
    pub prompt: Option<Prompt>,
    /// The winning side, once the table has reported.
    pub winner: Option<usize>,
    /// The table had reported, and its result was taken back.
    pub reopened: bool,
    /// The tallied rolls, whether tapped or reported.
    pub tallies: Vec<SeatTally>,
    /// The latest taps that stand, oldest first. Empty in `desk`.
    pub taps: Vec<TapView>,
    /// Reports and corrections, oldest first. Empty in `desk`.
    pub history: Vec<Change>,
    /// How many of this table's taps and reports, in any round, came too late and wait for the host.
    pub held: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SheetSide {
    /// Indexes into `seats`.
    pub seats: Vec<usize>,
    pub score: u32,
}

/// Enough to draw a tap before the server has heard of it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ButtonView {
    pub button: Button,
    pub label: String,
    pub points: u32,
    /// It sets the side's score to 0.
    pub wipes: bool,
    /// It wins the table whatever the scores are, so a tie with it is not queried.
    pub wins: bool,
    /// It is tallied to whoever rolled it, so ask who.
    pub personal: bool,
    /// A prize, the standings or the traveler depend on it, so a report from paper should have it.
    pub needed: bool,
    /// What it is called inside a sentence, if it is tallied.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub name: Option<RollName>,
    /// It goes to whoever grabs the dice, on any side, so ask who did.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub grabbed: bool,
    /// It is no roll: offer it only after a Bunco, up to this many times.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub after_bunco: Option<usize>,
}

/// Such as "wipeout" and "wipeouts".
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RollName {
    pub one: String,
    pub many: String,
}

/// What the rules put on printed cards and sheets.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Paper {
    /// What a player marks each round, besides her win or loss.
    pub card_rows: Vec<String>,
    /// Every prize's title, if the group has its own name for any.
    pub card_prizes: Vec<String>,
    /// The headings of a table's columns for who rolled what, such as "Buncos by".
    pub sheet_tallies: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    /// Such as "The bell has rung. Finish your turn."
    pub message: String,
    /// The side that wins if play stops now.
    pub leader: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TapView {
    /// The `id` of the command that made it.
    pub tap: String,
    pub side: usize,
    /// Null for any other amount.
    pub button: Option<Button>,
    pub points: i32,
    /// The seat that rolled it.
    pub roller: Option<usize>,
    /// The side's score before it.
    pub before: u32,
    /// Scores were reported after it, so undoing it changes none.
    pub superseded: bool,
    /// Who entered it, as `me.author` names them.
    pub by: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    pub at: u64,
    pub by: String,
    pub what: String,
}

/// What the host's console needs. A topic, for hosts only.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Desk {
    /// Every table of the round in play, or just played.
    pub sheets: Vec<SheetView>,
    /// Tables of finished rounds that never reported.
    pub missing: Vec<RoundTable>,
    /// What waits for `answer_late`.
    pub late: Vec<LateChanges>,
    pub paid: Vec<GuestId>,
    /// The cards typed in so far, on a night of cards only.
    pub cards: Vec<EnteredCard>,
    /// The round has started, or its pick has, and nothing is scored yet.
    pub can_undo_start: bool,
    /// The seats changed after they were shown. It stays until `seats_read`, or the round's end.
    pub reseated: Option<Reseated>,
    /// The ties that a host has settled and that still decide something.
    pub settled_ties: Vec<SettledTie>,
    /// With either kind of dice. Null when no money is played for.
    pub stakes: Option<Stakes>,
    /// Set when a prize depends on who holds the traveler and only `hand_traveler` can say: those it
    /// is between, or with cards only an empty list.
    pub traveler_question: Option<Vec<Who>>,
    /// With either kind of dice: the prizes on offer, in order.
    pub prizes: Vec<PrizeToName>,
    /// Whom `name_winners` takes: any of `people` or `me.removed` who has played and can win.
    pub in_the_running: Vec<GuestId>,
    /// Until the first round begins: those who are not at the tables that were held for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<SeatMove>>", optional))]
    pub moved: Vec<SeatMove>,
    /// The number of tables is not what the signs were printed for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stale_signs: Option<super::StaleSigns>,
    /// With no rounds left and no final yet: each that could be played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<super::FinalChoice>>", optional))]
    pub finals: Vec<super::FinalChoice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<super::DrawView>>", optional))]
    pub draws: Vec<super::DrawView>,
    /// Once there is a ticket price, a cause or an entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub accounts: Option<super::Accounts>,
}

/// A prize, whose winners a host may name.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrizeToName {
    /// Names it in `name_winners`.
    pub prize: usize,
    pub title: String,
    /// Null until it is named or has been shown.
    pub winners: Option<Vec<Who>>,
    /// A host has named its winners.
    pub named: bool,
    /// Nobody wins it unless she does.
    pub hosts_choice: bool,
    /// Why the scores may not tell who won it, and what she can do about that.
    pub doubt: Option<String>,
}

/// The pot as it stands. `set_in_pot` corrects it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stakes {
    pub total: u64,
    /// Any of `people` or `me.removed`.
    pub payers: Vec<GuestId>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reseated {
    pub cause: ReseatCause,
    /// Everyone whose table or partner is not the one she was given.
    pub moves: Vec<SeatMove>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ReseatCause {
    /// A result of the last round came in late, or was changed.
    Result,
    /// Someone came or went.
    Guests,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatMove {
    pub who: Who,
    /// Tables. They are the same if only her partner has changed.
    pub from: usize,
    pub to: usize,
    pub partner: Option<Who>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettledTie {
    /// Names it in `undo_tie`.
    pub tie: usize,
    pub title: String,
    /// Null if it is rolled on screen.
    pub winner: Option<Who>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundTable {
    pub round: usize,
    pub table: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LateChanges {
    pub round: usize,
    pub table: usize,
    pub changes: Vec<Change>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EnteredCard {
    pub guest: GuestId,
    pub totals: CardTotals,
}

/// A number for each thing that is counted, as on a player's paper card.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CardTotals(pub Totals);

/// A tie that holds up the prizes until a host sends `settle_tie`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TieView {
    /// Names it in `settle_tie`.
    pub tie: usize,
    /// Such as "Most wins" or "First place".
    pub title: String,
    pub players: Vec<Who>,
    /// How to settle it with real dice.
    pub message: String,
}

/// What goes on a table's sign.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableSign {
    pub table: usize,
    /// Null when the room is not divided into pods.
    pub pod: Option<usize>,
    /// Tables. Null when results do not decide who moves.
    pub winners_to: Option<usize>,
    pub losers_to: Option<usize>,
    /// Null without a party.
    pub key: Option<TableKey>,
}

/// Lets a device keep one table's score.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableKey {
    pub table: usize,
    /// To type where a party's code goes, such as "KTRWB-DFGHJK".
    pub code: String,
    /// For `hello.table_token`, and the fragment of `/table/ID#TOKEN`.
    pub token: String,
}
