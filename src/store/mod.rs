//! Where parties are kept: a header each, and a log that only grows.
//!
//! The store does not read the log. Its entries are text that the party wrote.

mod open;
mod sqlite;
#[cfg(test)]
mod tests;
mod writer;

pub use sqlite::Store;

use crate::clock::Millis;
use crate::keys::{Code, PartyId};

/// What is known of a party apart from its log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: PartyId,
    /// None against the computer, and once the code has expired.
    pub code: Option<Code>,
    pub results_key: String,
    /// The secret behind the dice.
    pub seed: [u8; 32],
}

#[derive(Debug)]
pub struct Stored {
    pub header: Header,
    /// In order; its length is the next `seq`.
    pub log: Vec<String>,
}

/// One or more entries, stored or lost together.
#[derive(Clone, Debug)]
pub struct Batch {
    pub party: PartyId,
    /// How many batches the writer believes the log has.
    pub seq: usize,
    pub at: Millis,
    pub body: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The log has moved on, the party is gone, or a new party's code is in use.
    #[error("someone else wrote first")]
    Conflict,
    /// The write may or may not have been stored.
    #[error("the database failed: {0}")]
    Failed(String),
}
