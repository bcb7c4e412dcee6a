//! Exact odds and the planner, for the rules in the request's body.

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use bunco_engine::limits::{MAX_PLAYERS, MIN_PLAYERS};
use bunco_engine::rules::limits::MAX_GOAL;
use bunco_engine::{Dice, Face, Rules, Scored, Simulation};
use serde::Deserialize;

use super::App;
use super::error::{ApiError, ApiResult, Body};
use super::guard::Caller;
use crate::figures::odds;
use crate::figures::plan::Evening;
use crate::limits;
use crate::party::house_rules;
use crate::protocol::{CasinoOdds, NightPlan, Odds, RaceOdds, ScoredRoll};

/// Fixed, so that an estimate does not waver while the host looks at it.
const PLAN_SEED: u64 = 0;

type Asked<T> = Result<Query<T>, QueryRejection>;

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
    round: Asked<Round>,
    Body(file): Body,
) -> ApiResult<Json<Odds>> {
    let (round, rules) = (read(round)?, rules(&file)?);
    server.rates.calculations.spend(caller.address)?;
    server.calculations.work(move || Json(odds::solve(&rules, round.target))).await
}

pub async fn rolls(round: Asked<Round>, Body(file): Body) -> ApiResult<Json<Vec<ScoredRoll>>> {
    let (target, rules) = (read(round)?.target.unwrap_or(Face::ONE), rules(&file)?);
    let scored = |dice: Dice| {
        let Scored { score, points, again } = rules.score(target, dice);
        ScoredRoll { dice: dice.pips(), score: score.into(), points, again }
    };
    Ok(Json((0..216).map(Dice::from_index).map(scored).collect()))
}

pub async fn race(
    State(server): App,
    Extension(caller): Extension<Caller>,
    round: Asked<Round>,
    Body(file): Body,
) -> ApiResult<Json<RaceOdds>> {
    let (round, rules) = (read(round)?, rules(&file)?);
    let goal = round.goal.unwrap_or(rules.goal);
    if !(1..=MAX_GOAL).contains(&goal) {
        return Err(ApiError::bad_request(format!("The goal must be from 1 to {MAX_GOAL}.")));
    }
    server.rates.races.spend(caller.address)?;
    server.races.work(move || Json(odds::race(&rules, round.target, goal))).await
}

pub async fn casino() -> Json<CasinoOdds> {
    Json(odds::casino())
}

pub async fn plan(
    State(server): App,
    Extension(caller): Extension<Caller>,
    room: Asked<Room>,
    evening: Asked<Evening>,
    Body(file): Body,
) -> ApiResult<Json<NightPlan>> {
    let (players, evening) = (read(room)?.players, read(evening)?);
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
        let message = format!("A night has from {MIN_PLAYERS} to {MAX_PLAYERS} players.");
        return Err(ApiError::bad_request(message));
    }
    let simulation = Simulation::new(rules(&file)?, players);
    let planner = evening.planner(simulation, PLAN_SEED).map_err(ApiError::bad_request)?;
    server.rates.calculations.spend(caller.address)?;
    let plan = server.calculations.work(move || {
        let forecast = planner.forecast_within(limits::PLAN_NIGHTS, limits::PLAN_ROLLS);
        forecast.map(|forecast| Some(evening.plan(&planner, &forecast?)))
    });
    let plan = plan.await?.map_err(|refusal| ApiError::bad_request(refusal.to_string()))?;
    plan.map(Json).ok_or_else(|| {
        let message = "That night is too long to estimate here. Try fewer sets or a lower goal.";
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "too_long", message)
    })
}

fn read<T>(query: Asked<T>) -> ApiResult<T> {
    let refuse = |rejection: QueryRejection| {
        let cause = std::error::Error::source(&rejection).unwrap_or(&rejection);
        ApiError::bad_request(format!("The request cannot be read: {cause}."))
    };
    query.map(|Query(asked)| asked).map_err(refuse)
}

fn rules(file: &[u8]) -> ApiResult<Rules> {
    Ok(Rules::read(file).map_err(house_rules::problem)?)
}
