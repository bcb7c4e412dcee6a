//! What a large event adds to a party: its name, the door, draws and accounts.

use serde::{Deserialize, Serialize};

use super::{GuestId, Who};

/// Any of it may be left blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Occasion {
    pub name: String,
    /// In the host's words, such as "Saturday, March 6 at 6:30".
    pub date: String,
    /// What money is raised for, such as "St. Anne’s".
    pub cause: String,
    /// Thanks to sponsors, shown in turn.
    pub messages: Vec<String>,
    /// Shown during a pause.
    pub break_message: String,
    /// In cents. The rules' stake is the part of it that goes to the pot, and with 0 is all of it.
    pub ticket_price: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Job {
    Door,
    /// Entering the results of a run of tables.
    Scores {
        first: usize,
        last: usize,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatGroup {
    /// With null, wherever they fit.
    pub table: Option<usize>,
    pub guests: Vec<GuestId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum PaidBy {
    Cash,
    Check,
    Card,
    /// Marked paid by a host or by her list, with no word of how.
    Ahead,
    /// She is let in free, or on someone else's tickets.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Payment {
    pub by: PaidBy,
    pub cents: u64,
}

/// One of the topic `door`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DoorGuest {
    pub guest: GuestId,
    pub name: String,
    pub here: bool,
    /// The one held for her, or once play starts where she sits now or next.
    pub table: Option<usize>,
    pub payment: Option<Payment>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StaleSigns {
    /// Tables whose sign is missing, or sends people the wrong way.
    pub reprint: Vec<usize>,
    /// Tables that have a sign and no players.
    pub take_away: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum DrawFrom {
    /// Those who are here, have names, and have not been drawn tonight.
    Names,
    /// The first and last sold, as printed. No number is drawn twice from the same run.
    Tickets { first: String, last: String },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawView {
    pub draw: usize,
    pub title: String,
    pub from: DrawFrom,
    /// Her name, or the ticket's number.
    pub winner: String,
    pub who: Option<Who>,
    /// Screens keep the room guessing until then.
    pub reveal_at: u64,
    /// What a 50/50 pays.
    pub jackpot: Option<u64>,
    /// The winner was not here, so it was drawn again.
    pub passed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Takings {
    Donation,
    FiftyFifty,
    Expense,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Accounts {
    /// They add up to `net`. What goes out is below zero.
    pub lines: Vec<AccountsLine>,
    pub net: i64,
    /// Guests who are here and have not paid. Nothing is counted for them.
    pub unpaid: usize,
    pub entries: Vec<AccountsEntry>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AccountsLine {
    pub label: String,
    pub cents: i64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AccountsEntry {
    pub label: String,
    pub cents: i64,
    pub note: String,
    pub can_reverse: bool,
}
