//! Guests' details, which only those who run a party may change, or read in full.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};

use super::error::ApiResult;
use super::extract::{Body, Path};
use super::parties::{ask, bearer};
use super::{App, Server};
use crate::keys::{Key, PartyId};
use crate::party::{Party, details};
use crate::protocol::{CheckedGuest, DetailsChanges, GuestDetails, GuestId};
use crate::store::{DetailsChange, StoreError};

pub async fn read(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<Json<BTreeMap<GuestId, GuestDetails>>> {
    let key = Key::of(bearer(&headers));
    let people = move |party: &Party| {
        (party.id(), party.people_listed(), key.is_some_and(|key| party.is_run_by(key)))
    };
    let (id, people, is_host) =
        ask(&server, &id, bearer(&headers), Party::is_worked_by, people).await?;
    // The door needs no way to reach anyone.
    let shown = |all| if is_host { all } else { GuestDetails { phone: None, email: None, ..all } };
    let mut stored = server.store.details(id).await?;
    let parse = |guest| {
        // The parser's own message would quote the text, and this one is logged.
        let damaged = |_| StoreError::Failed("a guest's details are damaged".into());
        let details = serde_json::from_str(&stored.remove(&guest)?);
        Some(details.map(|details| (guest, shown(details))).map_err(damaged))
    };
    Ok(Json(people.into_iter().filter_map(parse).collect::<Result<_, _>>()?))
}

pub async fn save(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<StatusCode> {
    let changes = details::clean(body.json::<DetailsChanges>()?)?;
    let guests: Vec<_> = changes.keys().copied().collect();
    let check = move |party: &Party| party.check_listed(&guests).map(|()| party.id());
    let party = ask(&server, &id, bearer(&headers), Party::is_run_by, check).await??;
    let as_text = |details| serde_json::to_string(&details).expect("details have string keys");
    let rows = changes.into_iter().map(|(guest, details)| (guest, details.map(as_text)));
    server.store.save_details(party, rows.collect()).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn erase(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<StatusCode> {
    let id = ask(&server, &id, bearer(&headers), Party::is_run_by, Party::id).await?;
    server.store.erase_details(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn check(body: Body) -> ApiResult<Json<Vec<CheckedGuest>>> {
    Ok(Json(details::check(body.json()?)))
}

/// A party's details, under the ids that those guests will have at the next.
pub async fn carried(
    server: &Server,
    from: PartyId,
    guests: Vec<(GuestId, GuestId)>,
) -> Result<Vec<DetailsChange>, StoreError> {
    let mut stored = server.store.details(from).await?;
    let carry = |(old, new)| Some((new, Some(stored.remove(&old)?)));
    Ok(guests.into_iter().filter_map(carry).collect())
}
