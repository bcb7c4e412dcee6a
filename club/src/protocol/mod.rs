//! What goes between a club and the page. `docs/protocol.md` lists the routes.
//!
//! A date or a time of day is the club's own, as in `2027-01-12T19:00`. An instant is milliseconds
//! since 1970, and money is in cents.

mod action;
mod question;
#[cfg(test)]
mod typescript;
mod view;

pub use action::*;
use jiff::civil::Time;
pub use question::*;
use serde::{Deserialize, Serialize};
pub use view::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PersonId(pub u16);

/// A night of the schedule goes by its month, as 202701, so it keeps its id whatever its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NightId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Member,
    Sub,
    /// Known only from a night's results.
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Yes,
    No,
    Maybe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub name: String,
    /// Such as `America/Chicago`.
    pub zone: String,
    /// Members count as coming until they say no.
    pub assume_yes: bool,
    /// How long a sub has to answer. With null, until the night.
    pub offer_hours: Option<u16>,
}

/// "Second Tuesday at 7".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Schedule {
    /// 1 to 5, or -1 for the last. A month with no fifth has no night.
    pub week: i8,
    /// From 1 for Monday.
    pub weekday: i8,
    #[cfg_attr(test, ts(type = "string"))]
    pub time: Time,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    #[default]
    Wins,
    Buncos,
    Nights,
    Winnings,
}

/// How a season's standings are sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sorting {
    pub by: Measure,
    pub per_night: bool,
    pub with_subs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    // A night's results make these five.
    StakePaid,
    StakeOwed,
    Prize,
    Kept,
    Unwon,
    /// Someone owes the fund.
    Dues,
    /// Someone owes for what the cash box covered, such as her stake.
    Owes,
    /// Someone pays what she owes.
    Payment,
    Deposit,
    Expense,
    Payout,
}
