//! What can be asked of a club beyond its view, and the answers. Asking changes nothing.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{EntryKind, NightId, PersonId, Sorting};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Question {
    /// A position in `seasons`, or null for all time.
    Season {
        season: Option<usize>,
        sorting: Sorting,
    },
    Person {
        person: PersonId,
    },
    Results {
        night: NightId,
    },
    /// The text of a calendar file.
    Calendar {
        night: NightId,
    },
    /// Organizers. `page` is the club's address, if the message is to have links.
    Message {
        topic: Topic,
        page: Option<String>,
    },
    /// Organizers: the latest entries, apart from each night's stakes and prizes.
    Ledger {
        most: usize,
    },
    /// Organizers: every entry, as CSV.
    LedgerCsv,
    /// Organizers: the whole club, as the text of a file.
    File,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum Topic {
    Invitation {
        night: NightId,
    },
    /// Her lasting link, with the next night.
    Link {
        person: PersonId,
    },
    Nudge {
        night: NightId,
    },
    /// With no `person`, to every sub with an open offer.
    Ask {
        night: NightId,
        person: Option<PersonId>,
    },
    Seat {
        night: NightId,
        person: PersonId,
    },
    Change {
        night: NightId,
    },
    Vote {
        night: NightId,
    },
    Results {
        night: NightId,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Message {
    pub subject: String,
    pub body: String,
    pub to: Vec<PersonId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Totals {
    pub nights: u64,
    pub wins: u64,
    pub buncos: u64,
    pub winnings: u64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeasonView {
    pub nights: usize,
    pub standings: Vec<Standing>,
    pub records: Vec<Record>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub place: usize,
    pub person: PersonId,
    /// What she is sorted by, such as "7.5 wins a night".
    pub score: String,
    pub totals: Totals,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Record {
    pub title: &'static str,
    pub figure: String,
    pub holders: Vec<PersonId>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PersonPage {
    pub totals: Totals,
    pub hosted: usize,
    /// The seasons that she won.
    pub crowns: Vec<String>,
    /// The latest first.
    pub nights: Vec<PersonsNight>,
    /// For her and for organizers: what she has been charged and has paid, the latest first.
    pub entries: Option<Vec<EntryView>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PersonsNight {
    pub night: NightId,
    pub day: String,
    pub place: Option<u32>,
    pub totals: Totals,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NightResults {
    /// Organizers only, as they could be sent again.
    #[cfg_attr(test, ts(type = "NightOutcome | null"))]
    pub outcome: Option<bunco_party::protocol::NightOutcome>,
    /// Its money was in another currency, and is left out.
    pub other_currency: bool,
    /// Best first.
    pub rows: Vec<ResultsRow>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ResultsRow {
    /// As the night had it.
    pub name: String,
    pub person: Option<PersonId>,
    pub place: Option<u32>,
    pub totals: Totals,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LedgerView {
    /// `cash` and `owed` add up to it.
    pub fund: i64,
    pub cash: i64,
    pub owed: i64,
    /// The latest first.
    pub entries: Vec<EntryView>,
    pub has_more: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EntryView {
    pub entry: usize,
    #[cfg_attr(test, ts(type = "string"))]
    pub date: Date,
    pub day: String,
    pub kind: EntryKind,
    pub what: String,
    pub person: Option<PersonId>,
    pub note: String,
    /// What it did to the fund, and to what she owes.
    pub fund: i64,
    pub owed: i64,
    pub can_reverse: bool,
}
