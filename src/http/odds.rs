//! Exact odds and the planner, for the rules in the request's body.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use bunco_engine::Face;
use serde::Deserialize;

use super::App;
use super::error::{ApiError, ApiResult};
use super::extract::{Body, Query};
use super::guard::Caller;
use crate::figures::odds;
use crate::figures::plan::{self, Evening};
use crate::protocol::{CasinoOdds, NightPlan, Odds, RaceOdds, ScoredRoll};

#[derive(Deserialize)]
pub struct Round {
    target: Option<Face>,
    goal: Option<u32>,
}

#[derive(Deserialize)]
pub struct Room {
    players: usize,
}

pub async fn solve(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Query(round): Query<Round>,
    body: Body,
) -> ApiResult<Json<Odds>> {
    let rules = body.rules()?;
    server.rates.calculations.spend(caller.address)?;
    server.calculations.work(move || Json(odds::solve(&rules, round.target))).await
}

pub async fn rolls(Query(round): Query<Round>, body: Body) -> ApiResult<Json<Vec<ScoredRoll>>> {
    Ok(Json(odds::rolls(&body.rules()?, round.target)))
}

pub async fn race(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Query(round): Query<Round>,
    body: Body,
) -> ApiResult<Json<RaceOdds>> {
    let rules = body.rules()?;
    server.rates.races.spend(caller.address)?;
    Ok(Json(server.races.work(move || odds::race(&rules, round.target, round.goal)).await??))
}

pub async fn casino() -> Json<CasinoOdds> {
    Json(odds::casino())
}

pub async fn plan(
    State(server): App,
    Extension(caller): Extension<Caller>,
    Query(Room { players }): Query<Room>,
    Query(evening): Query<Evening>,
    body: Body,
) -> ApiResult<Json<NightPlan>> {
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
