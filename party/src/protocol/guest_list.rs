//! A guest list with every line accounted for, and what the host knows of each guest.

use serde::{Deserialize, Serialize};

/// For hosts only: never in a guest's view, a results page, a record or the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct GuestDetails {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phone: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Her own included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tickets: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// She stands in when a regular cannot come.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub sub: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ListedGuest {
    /// Empty only among those left out, when there was no name.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid: Option<bool>,
    /// Her row's Paid cell as written, unless that is only a yes or a no.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payment: Option<String>,
    pub details: GuestDetails,
}

/// The answer to `POST /api/v1/roster?details=true`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuestList {
    /// Every line, row or contact card with a letter or a digit in it, in order.
    pub lines: Vec<ListLine>,
    /// Null unless the list was read as columns.
    pub sheet: Option<ListSheet>,
    /// Null where the meaning of a comma cannot be switched.
    pub comma: Option<CommaMeaning>,
    /// Guesses about the whole list, as sentences.
    pub notes: Vec<String>,
}

/// It has at least one guest, or one entry in `left_out`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListLine {
    /// The line or row, from 1.
    pub line: usize,
    pub text: String,
    pub guests: Vec<ListedGuest>,
    pub left_out: Vec<LeftOutGuest>,
    /// What the host should check, as sentences.
    pub doubt: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeftOutGuest {
    pub guest: ListedGuest,
    pub code: LeftOutCode,
    /// Such as "not coming".
    pub reason: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LeftOutCode {
    NotComing,
    /// The same person is on another line, which counts instead.
    Repeated,
    HiddenRow,
    TooLong,
    NoName,
    /// A title or a label.
    Heading,
    /// A sheet's row of headings.
    ColumnHeadings,
    Total,
    /// A greeting, a sentence or a date.
    NotAName,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListSheet {
    /// The first few, from the headings on if there are any. Each has a cell for every column.
    pub rows: Vec<Vec<String>>,
    pub columns: Vec<ColumnKind>,
    pub has_headings: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ColumnKind {
    Name,
    First,
    Last,
    AnotherGuest,
    Reply,
    Phone,
    Email,
    Paid,
    Tickets,
    Table,
    Sub,
    Note,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum CommaMeaning {
    BetweenGuests,
    SurnameFirst,
    BetweenColumns,
}

/// What the host says of her list. Whatever is absent is guessed.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct ListOptions {
    /// From the left. Columns beyond these are ignored.
    pub columns: Option<Vec<ColumnKind>>,
    pub has_headings: Option<bool>,
    pub comma: Option<CommaMeaning>,
}
