//! Where clubs are kept: a log each, its people's details, and how much of its parties it has read.

use std::fmt;

use async_trait::async_trait;

use super::{StoreError, Stored};
use crate::club::{self, Change};
use crate::keys::{Key, PartyId};

/// Names a club in URLs and in the store. Knowing it opens nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubId(pub i64);

impl ClubId {
    /// It follows from the founder's key, so that a request sent twice makes one club.
    pub fn founded_by(key: Key) -> Self {
        // Fifteen digits, so that the first of sixteen is never the d of a device's id.
        Self::parse(&key.token_for("club")[..15]).expect("a token is hex")
    }

    pub fn parse(text: &str) -> Option<Self> {
        PartyId::parse(text).map(|id| Self(id.0))
    }
}

impl fmt::Display for ClubId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PartyId(self.0).fmt(f)
    }
}

#[async_trait]
pub trait ClubLog: Send + Sync {
    /// Fails with a conflict if the club exists.
    async fn create_club(&self, id: ClubId, club: club::Stored) -> Result<(), StoreError>;

    async fn read_club(&self, id: ClubId) -> Result<Option<club::Stored>, StoreError>;

    /// Fails with a conflict unless the log has exactly `change.seq` batches.
    async fn change_club(&self, id: ClubId, change: Change) -> Result<(), StoreError>;

    async fn delete_club(&self, id: ClubId) -> Result<(), StoreError>;

    /// Notes that the club has taken in this many batches of a party. None forgets the party.
    async fn follow(
        &self,
        id: ClubId,
        party: PartyId,
        read: Option<usize>,
    ) -> Result<(), StoreError>;

    /// Followed parties that have gone on, or been deleted. It may name others too.
    async fn unread_parties(&self, id: ClubId) -> Result<Vec<PartyId>, StoreError>;

    async fn followers(&self, party: PartyId) -> Result<Vec<ClubId>, StoreError>;

    async fn party_log(&self, party: PartyId) -> Result<Option<Stored>, StoreError>;
}
