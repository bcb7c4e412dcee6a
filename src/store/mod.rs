//! Where parties are kept: a header each, a log that only grows, and guests' details, which can go.
//!
//! The store does not read the log. Its entries are text that the party wrote.

mod clubs;
pub mod postgres;
pub mod sqlite;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use async_trait::async_trait;
pub use bunco_party::{Header, Stored};
use tokio::sync::broadcast;

pub use self::clubs::{ClubId, ClubLog};
pub use self::postgres::Postgres;
pub use self::sqlite::Sqlite;
use crate::clock::Millis;
use crate::keys::{Code, PartyId};
use crate::protocol::GuestId;

/// A deleted party is hidden at once, and its log is then removed this many batches at a time, so
/// that a long night's going holds up nobody else.
const PURGE_STEP: i64 = 1_000;

/// Batches of one log that are read at once.
pub const PAGE: usize = 500;

/// A guest's details as text, or nothing to erase them.
pub type DetailsChange = (GuestId, Option<String>);

/// What a party in memory needs of the database.
#[async_trait]
pub trait Log: Send + Sync {
    /// Fails with a conflict if the party's code is in use.
    async fn create(&self, header: Header, first: Batch) -> Result<(), StoreError>;

    /// Fails with a conflict unless the log has exactly `batch.seq` batches.
    async fn append(&self, batch: Batch) -> Result<(), StoreError>;

    async fn header(&self, party: PartyId, now: Millis) -> Result<Option<Header>, StoreError>;

    /// At most `limit` batches, in order, starting with number `from`.
    async fn read(
        &self,
        party: PartyId,
        from: usize,
        limit: usize,
    ) -> Result<Vec<String>, StoreError>;

    /// The whole log, a page at a time so that other parties' reads get in between.
    async fn read_all(&self, party: PartyId, now: Millis) -> Result<Option<Stored>, StoreError> {
        let Some(header) = self.header(party, now).await? else { return Ok(None) };
        let mut log = Vec::new();
        loop {
            let page = self.read(party, log.len(), PAGE).await?;
            let is_last = page.len() < PAGE;
            log.extend(page);
            if is_last {
                return Ok(Some(Stored { header, log }));
            }
        }
    }

    async fn expire_code(&self, party: PartyId, at: Millis) -> Result<(), StoreError>;

    async fn delete(&self, party: PartyId) -> Result<(), StoreError>;

    /// All or none, with one change to a guest. A party that is gone takes nothing.
    async fn save_details(
        &self,
        party: PartyId,
        changes: Vec<DetailsChange>,
    ) -> Result<(), StoreError>;

    /// What other servers do from now on. None for a database that only one server uses.
    fn news(&self) -> Option<broadcast::Receiver<News>> {
        None
    }

    /// Passes up to 2,000 bytes to the other servers, unstored. They may never arrive.
    fn gossip(&self, _party: PartyId, _text: String) {}
}

/// The whole database.
#[async_trait]
pub trait Store: Log + ClubLog {
    async fn find_code(&self, code: Code, now: Millis) -> Result<Option<PartyId>, StoreError>;

    async fn find_results(&self, key: String) -> Result<Option<PartyId>, StoreError>;

    async fn details(&self, party: PartyId) -> Result<HashMap<GuestId, String>, StoreError>;

    async fn erase_details(&self, party: PartyId) -> Result<(), StoreError>;

    async fn note(&self, note: Note) -> Result<Option<u64>, StoreError>;

    async fn set_note(&self, note: Note, value: u64) -> Result<(), StoreError>;

    /// At most `limit` parties, in order of id, from the one after `after`.
    async fn ages(
        &self,
        after: PartyId,
        limit: usize,
        kept_too: bool,
    ) -> Result<Vec<Age>, StoreError>;

    /// Marks a party as one that will never count as abandoned.
    async fn keep(&self, party: PartyId) -> Result<(), StoreError>;

    /// Fails with a conflict if the party has been written to, opened or deleted since `age`.
    async fn delete_unchanged(&self, age: Age) -> Result<(), StoreError>;
}

/// A number that the server keeps about itself.
#[derive(Clone, Copy)]
pub enum Note {
    /// When the host last let the local network in.
    LanOpened,
    /// The IPv4 address that she chose for it, or 0.
    LanAddress,
    /// When the server last tried whether it could save.
    Tried,
}

impl Note {
    fn name(self) -> &'static str {
        match self {
            Self::LanOpened => "lan_opened",
            Self::LanAddress => "lan_address",
            Self::Tried => "tried",
        }
    }
}

/// How long a party has been left alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Age {
    pub party: PartyId,
    /// Batches in its log.
    pub len: usize,
    /// When the last of them was written.
    pub written: Millis,
    pub code_expires: Millis,
    pub kept: bool,
    /// Its deletion began, and has not finished.
    pub deleted: bool,
}

/// Word from another server on the same database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The party's log now has at least `len` batches.
    Appended {
        party: PartyId,
        len: usize,
    },
    Deleted(PartyId),
    Gossip {
        party: PartyId,
        text: String,
    },
    /// The line was down, so any party may have changed.
    Missed,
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

/// A count or a time as both databases hold it.
fn signed(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn or_conflict(written: bool) -> Result<(), StoreError> {
    if written { Ok(()) } else { Err(StoreError::Conflict) }
}
