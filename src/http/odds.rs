//! Exact odds and the planner, for the rules in the request's body.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use bunco_engine::Face;
use bunco_engine::rules::limits::MAX_GOAL;

use super::App;
use super::error::{ApiError, ApiResult};
use super::extract::{Body, Numbers, wants};
use super::guard::Caller;
use crate::figures::odds;
use crate::figures::plan::{self, Evening};
use crate::party::limits::{MINUTES_AVAILABLE, SECONDS_BETWEEN, SECONDS_PER_ROLL};
use crate::protocol::{CasinoOdds, NightPlan, Odds, RaceOdds, ScoredRoll};
use crate::typed::{PLAYERS, TARGETS};

fn target(query: &Numbers) -> ApiResult<Option<Face>> {
    let face = |pips: usize| Face::ALL.get(pips.wrapping_sub(1)).copied();
    let pips = query.get("target", TARGETS)?;
    pips.map(|pips| face(pips).ok_or_else(|| wants("target", TARGETS))).transpose()
}

pub async fn solve(
    State(server): App,
    Extension(caller): Extension<Caller>,
    query: Numbers,
    body: Body,
) -> ApiResult<Json<Odds>> {
    let target = target(&query)?;
    let rules = body.rules()?;
    server.rates.calculations.spend(caller.address)?;
    server.calculations.work(move || Json(odds::solve(&rules, target))).await
}

pub async fn rolls(query: Numbers, body: Body) -> ApiResult<Json<Vec<ScoredRoll>>> {
    let target = target(&query)?;
    Ok(Json(odds::rolls(&body.rules()?, target)))
}

pub async fn race(
    State(server): App,
    Extension(caller): Extension<Caller>,
    query: Numbers,
    body: Body,
) -> ApiResult<Json<RaceOdds>> {
    let (target, goal) = (target(&query)?, query.get("goal", 1..=MAX_GOAL)?);
    let rules = body.rules()?;
    server.rates.races.spend(caller.address)?;
    Ok(Json(server.races.work(move || odds::race(&rules, target, goal)).await??))
}

pub async fn casino() -> Json<CasinoOdds> {
    Json(odds::casino())
}

pub async fn plan(
    State(server): App,
    Extension(caller): Extension<Caller>,
    query: Numbers,
    body: Body,
) -> ApiResult<Json<NightPlan>> {
    let players = query.get("players", PLAYERS)?.ok_or_else(|| wants("players", PLAYERS))?;
    let evening = Evening {
        seconds_per_roll: query.get("seconds_per_roll", SECONDS_PER_ROLL)?,
        seconds_between_rounds: query.get("seconds_between_rounds", SECONDS_BETWEEN)?,
        minutes_available: query.get("minutes_available", MINUTES_AVAILABLE)?,
    };
    let rules = body.rules()?;
    server.rates.calculations.spend(caller.address)?;
    let plan = server.calculations.work(move || plan::estimate(rules, players, evening)).await?;
    plan.map(Json).map_err(|problem| match problem.code {
        "too_long" => {
            ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, problem.code, problem.message)
        }
        _ => problem.into(),
    })
}
