//! Clubs on a server. None stays in memory: each request reads the log, decides and appends, so
//! any number of servers can share one.

#[cfg(test)]
mod simulation;

use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tokio::sync::{Mutex, MutexGuard, Semaphore};

use crate::clock::Millis;
use crate::club::protocol::{ClubView, Command};
use crate::club::{self, Club, Context};
use crate::keys::{Key, PartyId};
use crate::limits;
use crate::party::{Pace, Party};
use crate::protocol::Problem;
use crate::store::{ClubId, ClubLog, StoreError};

/// Each lost race means that another server's change went in.
const TRIES: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum ClubError {
    #[error("{}", .0.code)]
    Refused(Problem),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Problem> for ClubError {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

pub struct Clubs {
    store: Arc<dyn ClubLog>,
    clock: fn() -> Millis,
    /// Shared out by id, so that one server's changes to a club do not race each other.
    turns: [Mutex<()>; 64],
    places: Arc<Semaphore>,
}

fn zones(zone: &str, at: i64) -> Option<i32> {
    Some(TimeZone::get(zone).ok()?.to_offset(Timestamp::from_millisecond(at).ok()?).seconds())
}

async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, ClubError> {
    let failed = |error: tokio::task::JoinError| StoreError::Failed(error.to_string());
    Ok(tokio::task::spawn_blocking(work).await.map_err(failed)??)
}

impl Clubs {
    pub fn new(store: Arc<dyn ClubLog>, clock: fn() -> Millis) -> Self {
        let places = Arc::new(Semaphore::new(limits::CLUBS_AT_ONCE));
        Self { store, clock, turns: std::array::from_fn(|_| Mutex::new(())), places }
    }

    fn context(&self) -> Context {
        Context { now: (self.clock)(), zones, seed: rand::random() }
    }

    async fn turn(&self, id: ClubId) -> MutexGuard<'_, ()> {
        self.turns[id.0.unsigned_abs() as usize % self.turns.len()].lock().await
    }

    pub async fn create(
        &self,
        founder: Key,
        make: impl FnOnce(Context) -> Result<club::Stored, Problem> + Send + 'static,
    ) -> Result<ClubId, ClubError> {
        let (id, context) = (ClubId::founded_by(founder), self.context());
        let place = Arc::clone(&self.places).acquire_owned().await;
        let stored = off_thread(move || (make(context), place).0).await?;
        match self.store.create_club(id, stored).await {
            Ok(()) | Err(StoreError::Conflict) => Ok(id),
            Err(failure) => Err(failure.into()),
        }
    }

    pub async fn read<T: Send + 'static>(
        &self,
        id: ClubId,
        work: impl FnOnce(Club) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, ClubError> {
        // The work holds the permit, since it outlives a request that times out.
        let place = Arc::clone(&self.places).acquire_owned().await;
        let stored = self.store.read_club(id).await?.ok_or_else(club::no_club)?;
        let context = self.context();
        off_thread(move || (Club::open(stored, context).and_then(work), place).0).await
    }

    pub async fn command(
        &self,
        id: ClubId,
        token: &str,
        command: Command,
    ) -> Result<Option<ClubView>, ClubError> {
        let _turn = self.turn(id).await;
        for _ in 0..TRIES {
            let (token, command) = (token.to_owned(), command.clone());
            let (change, view) = self.read(id, move |club| club.command(&token, command)).await?;
            let Some(change) = change else { return Ok(view) };
            match self.store.change_club(id, change).await {
                Err(StoreError::Conflict) => {}
                saved => return Ok(saved.map(|()| view)?),
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// Takes in the results of any of its parties that have changed. Done before a club is shown,
    /// it needs no word from a party, so a crash cannot lose one.
    pub async fn catch_up(&self, id: ClubId) -> Result<(), ClubError> {
        for party in self.store.unread_parties(id).await? {
            self.take_in(id, party).await?;
        }
        Ok(())
    }

    /// Must succeed before a party is deleted, so that its club has its own copy.
    pub async fn copy_results(&self, party: PartyId) -> Result<(), StoreError> {
        for id in self.store.followers(party).await? {
            if let Err(ClubError::Store(failure)) = self.take_in(id, party).await {
                return Err(failure);
            }
        }
        Ok(())
    }

    async fn take_in(&self, id: ClubId, party: PartyId) -> Result<(), ClubError> {
        let _turn = self.turn(id).await;
        for _ in 0..TRIES {
            match self.try_to_take_in(id, party).await {
                Err(ClubError::Store(StoreError::Conflict)) => {}
                outcome => return outcome,
            }
        }
        Err(StoreError::Conflict.into())
    }

    async fn try_to_take_in(&self, id: ClubId, party: PartyId) -> Result<(), ClubError> {
        // The club is read first, so that an older outcome cannot be written over a newer one.
        let club = self.read(id, Ok).await?;
        let place = Arc::clone(&self.places).acquire_owned().await;
        let log = self.store.party_log(party).await?;
        let (read, name) = (log.as_ref().map(|it| it.log.len()), party.to_string());
        if read.is_some() && club.night_of(&name).is_none() {
            // A party is followed just before the log names it.
            if club.has_had(&name) {
                self.store.follow(id, party, None).await?;
            }
            return Ok(());
        }
        let decide = move || match log.map(|log| Party::replay(log, Pace::scaled(1.0))) {
            None => club.take_in(&name, None),
            Some(Err(cause)) => Err(Problem::new("damaged", cause)),
            Some(Ok(party)) => {
                party.night_outcome().map_or(Ok(None), |it| club.take_in(&name, Some(it)))
            }
        };
        match off_thread(move || (decide(), place).0).await {
            Ok(Some(change)) => self.store.change_club(id, change).await?,
            Ok(None) => {}
            // Trying again would not help until the party changes.
            Err(ClubError::Refused(Problem { code, .. })) => {
                tracing::warn!(club = %id, %party, code, "a club cannot take in a night");
            }
            Err(failure) => return Err(failure),
        }
        Ok(self.store.follow(id, party, read).await?)
    }
}
