//! Making, finding and deleting parties.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};

use super::error::{ApiError, ApiResult};
use super::extract::{Body, Numbers, Path, number};
use super::guard::{Caller, text};
use super::{App, Server, details};
use crate::clock;
use crate::keys::{Code, Key, PartyId};
use crate::live::Unavailable;
use crate::party::{self, Pace, Party, Plan};
use crate::protocol::{NewParty, NightOutcome, PartyLink, RoundLog, SheetView, TableSign};
use crate::store::Stored;

pub async fn create(
    State(server): App,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> ApiResult<(StatusCode, Json<PartyLink>)> {
    server.rates.new_parties.spend(caller.address)?;
    let (plan, carried) = match body.json()? {
        NewParty::Again { token, party, host_token } => {
            let host = party::key_of(&token)?;
            let asker = Key::of(&host_token).ok_or(Unavailable::NotFound)?;
            let again = move |party: &Party| {
                (party.id(), party.plan_again(host), party.details_carried_by(asker))
            };
            let (earlier, plan, guests) =
                ask(&server, &party, &host_token, Party::can_be_repeated_by, again).await?;
            (plan?, details::carried(&server, earlier, guests).await?)
        }
        party => (Plan::new(party)?, Vec::new()),
    };
    let header = server.parties.create(plan).await??;
    if !carried.is_empty() {
        server.store.save_details(header.id, carried).await?;
    }
    Ok((StatusCode::CREATED, Json(link(header.id, header.code.as_ref()))))
}

pub async fn find(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(typed): Path<String>,
) -> ApiResult<Json<PartyLink>> {
    server.rates.wrong_codes.check(caller.address)?;
    if let Some((code, letters)) = Code::parse_with_table(&typed)
        && let Some(id) = server.store.find_code(code.clone(), clock::now()).await?
    {
        let party = link(id, Some(&code));
        if letters.is_empty() {
            return Ok(Json(party));
        }
        if let Some(table) = server.parties.ask(id, move |party| party.find_table(&letters)).await?
        {
            return Ok(Json(PartyLink { table: Some(table), ..party }));
        }
    }
    server.rates.wrong_codes.missed(caller.address);
    Err(ApiError::not_found("No party has that code. Check the letters with your host."))
}

pub async fn delete(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<StatusCode> {
    let id = ask(&server, &id, bearer(&headers), Party::is_owned_by, Party::id).await?;
    server.clubs.copy_results(id).await?;
    server.parties.delete(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn outcome(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<Json<Option<NightOutcome>>> {
    Ok(Json(ask(&server, &id, bearer(&headers), Party::is_run_by, Party::night_outcome).await?))
}

pub async fn accounts(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<impl IntoResponse> {
    let sheet = ask(&server, &id, bearer(&headers), Party::is_run_by, Party::accounts_csv).await?;
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], sheet))
}

pub async fn volunteer(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<Json<String>> {
    let job = body.json()?;
    let token = move |party: &Party| party.volunteer_token(job);
    let token = ask(&server, &id, bearer(&headers), Party::is_run_by, token).await?;
    let refusal = || {
        ApiError::bad_request("Volunteers need real dice, and tables from the lower to the higher.")
    };
    Ok(Json(token.ok_or_else(refusal)?))
}

pub async fn rolls(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<Json<Vec<RoundLog>>> {
    let solo = |party: &Party| party.is_own_game().then(|| party.id());
    let id = ask(&server, &id, bearer(&headers), Party::is_hosted_by, solo).await?;
    let id = id.ok_or_else(|| ApiError::not_found("A party's rolls are in its record."))?;
    Ok(Json(replay(&server, &caller, id, party::roll_log).await?))
}

/// Goes through a party's whole log, a few at a time.
pub async fn replay<T: Send + 'static>(
    server: &Server,
    caller: &Caller,
    id: PartyId,
    read: fn(Stored, Pace) -> Result<T, String>,
) -> ApiResult<T> {
    server.rates.replays.spend(caller.address)?;
    let turn = Arc::clone(&server.replays).acquire_owned().await;
    // The work holds the permit, since it outlives a request that times out.
    let work = move |stored, pace| (read(stored, pace), drop(turn)).0;
    Ok(server.parties.with_whole_log(id, work).await?)
}

pub async fn signs(
    State(server): App,
    Path(id): Path<String>,
    query: Numbers,
    headers: HeaderMap,
) -> ApiResult<Json<Vec<TableSign>>> {
    let tables = query.get("tables", 0..=u16::MAX)?.unwrap_or(0);
    let signs = move |party: &Party| party.signs(tables.into());
    Ok(Json(ask(&server, &id, bearer(&headers), Party::is_run_by, signs).await?))
}

pub async fn round(
    State(server): App,
    Path((id, round)): Path<(String, String)>,
    headers: HeaderMap,
) -> ApiResult<Json<Vec<SheetView>>> {
    let round = number("round", &round, 0..=usize::MAX)?;
    let sheets = move |party: &Party| party.round_sheets(round);
    Ok(Json(ask(&server, &id, bearer(&headers), Party::is_run_by, sheets).await?))
}

/// A token that `may` turns down gets the same answer as a party that is not there.
pub async fn ask<T: Send + 'static>(
    server: &Server,
    id: &str,
    token: &str,
    may: fn(&Party, Key) -> bool,
    question: impl FnOnce(&Party) -> T + Send + 'static,
) -> Result<T, Unavailable> {
    let (id, key) = PartyId::parse(id).zip(Key::of(token)).ok_or(Unavailable::NotFound)?;
    let guarded = move |party: &Party| may(party, key).then(|| question(party));
    server.parties.ask(id, guarded).await?.ok_or(Unavailable::NotFound)
}

pub fn bearer(headers: &HeaderMap) -> &str {
    text(headers, &header::AUTHORIZATION)
        .and_then(|value| value.strip_prefix("Bearer "))
        .unwrap_or_default()
}

fn link(id: PartyId, code: Option<&Code>) -> PartyLink {
    PartyLink { party: id.to_string(), code: code.map(|code| code.as_str().into()), table: None }
}
