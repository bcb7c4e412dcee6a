//! Clears what nobody will come back to, which is never a club. Several servers may sweep one database at once.

use std::sync::Arc;
use std::time::Duration;

use crate::clock::{self, Millis};
use crate::clubs::Clubs;
use crate::keys::PartyId;
use crate::limits;
use crate::party::{Pace, Party};
use crate::store::{Age, Store, StoreError};

const EVERY: Duration = Duration::from_secs(60 * 60);
const DAY: Millis = 24 * 60 * 60 * 1_000;
/// Parties asked for at a time.
const PAGE: usize = 500;

/// What a party's log shows it to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Found {
    Lobby,
    /// Against the computer, or the quick scorer.
    OwnGame,
    Played,
    Unreadable,
}

/// Sweeps now, and then for as long as the server runs.
pub async fn hourly(store: Arc<dyn Store>, keep_days: Option<u32>) {
    let clubs = Clubs::new(store.clone(), clock::now);
    loop {
        match sweep(&*store, &clubs, keep_days, clock::now()).await {
            Ok(0) => {}
            Ok(parties) => tracing::info!(parties, "cleared old parties"),
            Err(error) => tracing::warn!(%error, "cannot clear old parties just now"),
        }
        tokio::time::sleep(EVERY).await;
    }
}

/// Returns how many parties it deleted.
async fn sweep(
    store: &dyn Store,
    clubs: &Clubs,
    keep_days: Option<u32>,
    now: Millis,
) -> Result<u64, StoreError> {
    let (mut after, mut cleared) = (PartyId(i64::MIN), 0);
    loop {
        let ages = store.ages(after, PAGE, keep_days.is_some()).await?;
        let Some(last) = ages.last() else { return Ok(cleared) };
        after = last.party;
        for age in ages {
            match clear(store, clubs, age, keep_days, now).await {
                Ok(deleted) => cleared += u64::from(deleted),
                // Someone came back just now, or another server got there first.
                Err(StoreError::Conflict) => {}
                Err(error) => tracing::warn!(party = %age.party, %error, "cannot clear a party"),
            }
        }
    }
}

async fn clear(
    store: &dyn Store,
    clubs: &Clubs,
    age: Age,
    keep_days: Option<u32>,
    now: Millis,
) -> Result<bool, StoreError> {
    if age.deleted {
        return store.delete(age.party).await.map(|()| true);
    }
    let untouched = now.saturating_sub(age.written);
    // Opening a party pushes on the life of its code.
    let abandoned = untouched >= clock::millis(limits::CODE_LIFE) && age.code_expires <= now;
    let past_limit = keep_days.is_some_and(|days| untouched >= Millis::from(days) * DAY);
    if !abandoned && !past_limit {
        return Ok(false);
    }
    let found = if age.kept { Found::Played } else { identify(store, age, now).await? };
    let due = match found {
        // A host may set one up weeks ahead, whatever the operator's limit.
        Found::Lobby => abandoned,
        Found::OwnGame => true,
        Found::Played => past_limit,
        // Then it would go whichever it is.
        Found::Unreadable => abandoned && past_limit,
    };
    if due {
        clubs.copy_results(age.party).await?;
        store.delete_unchanged(age).await?;
    } else if found == Found::Played && !age.kept {
        store.keep(age.party).await?;
    }
    Ok(due)
}

async fn identify(store: &dyn Store, age: Age, now: Millis) -> Result<Found, StoreError> {
    let id = age.party;
    let stored = store.read_all(id, now).await?.ok_or(StoreError::Conflict)?;
    if stored.log.len() < age.len {
        return Ok(Found::Unreadable);
    }
    let replay = move || match Party::replay(stored, Pace::scaled(1.0)) {
        Ok(party) if !party.has_guests() => Found::OwnGame,
        Ok(party) if party.has_started() => Found::Played,
        Ok(_) => Found::Lobby,
        Err(cause) => {
            tracing::warn!(party = %id, cause, "an old party cannot be read");
            Found::Unreadable
        }
    };
    Ok(tokio::task::spawn_blocking(replay).await.unwrap_or(Found::Unreadable))
}
