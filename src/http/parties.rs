//! Making, finding and deleting parties.

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::{Extension, Json};

use super::error::{ApiError, ApiResult, Body};
use super::guard::{Caller, text};
use super::{App, Server};
use crate::clock;
use crate::keys::{Code, Key, PartyId};
use crate::live::Unavailable;
use crate::party::{self, Party, Plan};
use crate::protocol::{NewParty, PartyLink, RoundLog};

pub async fn create(
    State(server): App,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> ApiResult<(StatusCode, Json<PartyLink>)> {
    server.rates.new_parties.spend(caller.address)?;
    let plan = match body.json()? {
        NewParty::Solo { token, rules, players, speed, auto_roll } => {
            Plan::solo(party::key_of(&token)?, rules, players, speed, auto_roll)?
        }
        NewParty::Online { token, rules } => Plan::online(party::key_of(&token)?, rules)?,
        NewParty::Again { token, party, host_token } => {
            let host = party::key_of(&token)?;
            as_host(&server, &party, &host_token, move |party| party.plan_again(host)).await??
        }
    };
    let header = server.parties.create(plan).await??;
    Ok((StatusCode::CREATED, Json(link(header.id, header.code.as_ref()))))
}

pub async fn find(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(typed): Path<String>,
) -> ApiResult<Json<PartyLink>> {
    server.rates.wrong_codes.check(caller.address)?;
    if let Some(code) = Code::parse(&typed)
        && let Some(id) = server.store.find_code(code.clone(), clock::now()).await?
    {
        return Ok(Json(link(id, Some(&code))));
    }
    server.rates.wrong_codes.missed(caller.address);
    Err(ApiError::not_found("No party has that code. Check the five letters with your host."))
}

pub async fn delete(
    State(server): App,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<StatusCode> {
    let id = as_host(&server, &id, bearer(&headers), Party::id).await?;
    server.parties.delete(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn rolls(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> ApiResult<Json<Vec<RoundLog>>> {
    let solo = |party: &Party| party.is_solo().then(|| party.id());
    let id = as_host(&server, &id, bearer(&headers), solo).await?;
    let id = id.ok_or_else(|| ApiError::not_found("A party's rolls are in its record."))?;
    server.rates.replays.spend(caller.address)?;
    Ok(Json(server.parties.study(id, clock::now(), party::roll_log).await?))
}

/// A wrong token gets the same answer as a party that is not there.
async fn as_host<T: Send + 'static>(
    server: &Server,
    id: &str,
    token: &str,
    question: impl FnOnce(&Party) -> T + Send + 'static,
) -> Result<T, Unavailable> {
    let (id, key) = PartyId::parse(id).zip(Key::of(token)).ok_or(Unavailable::NotFound)?;
    let guarded = move |party: &Party| party.is_hosted_by(key).then(|| question(party));
    server.parties.ask(id, guarded).await?.ok_or(Unavailable::NotFound)
}

fn bearer(headers: &HeaderMap) -> &str {
    text(headers, &header::AUTHORIZATION)
        .and_then(|value| value.strip_prefix("Bearer "))
        .unwrap_or_default()
}

fn link(id: PartyId, code: Option<&Code>) -> PartyLink {
    PartyLink { party: id.to_string(), code: code.map(|code| code.as_str().into()) }
}
