//! A guest list as it was read, for a host to check before anyone is added.

use serde::Serialize;

/// The answer to `POST /api/v1/roster`, whose body is a guest list: text, CSV or xlsx.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roster {
    /// In the list's order. Namesakes are all kept.
    pub names: Vec<String>,
    pub left_out: Vec<LeftOut>,
    /// Guesses that were made, and other things to check, as sentences.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeftOut {
    /// The line or row, from 1.
    pub line: usize,
    /// Null when there was only an email address or a phone number.
    pub name: Option<String>,
    /// Such as "not coming".
    pub reason: &'static str,
}
