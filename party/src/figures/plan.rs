//! The night planner.

use std::ops::RangeInclusive;
use std::time::Duration;

use bunco_engine::limits::{MAX_PLAYERS, MIN_PLAYERS};
use bunco_engine::planner::{Forecast, Length, Planner};
use bunco_engine::rules::{PrizeFor, RoundEnds};
use bunco_engine::text::{capitalized, one};
use bunco_engine::{Rules, Simulation, layout};
use serde::Deserialize;

use crate::limits;
use crate::protocol::{Assumptions, Minutes, NightPlan, PrizePlan, Problem, TableSize};

/// Fixed, so that an estimate does not waver while the host looks at it.
const SEED: u64 = 0;

/// What a host may say about her evening.
#[derive(Clone, Copy, Deserialize)]
pub struct Evening {
    pub seconds_per_roll: Option<f64>,
    pub seconds_between_rounds: Option<f64>,
    pub minutes_available: Option<f64>,
}

/// Plays as many nights as a host can wait for. Refuses with `too_long` if even one is too many.
pub fn estimate(rules: Rules, players: usize, evening: Evening) -> Result<NightPlan, Problem> {
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
        let message = format!("Bunco is for {MIN_PLAYERS} to {MAX_PLAYERS} players.");
        return Err(Problem::bad_request(message));
    }
    let planner =
        evening.planner(Simulation::new(rules, players), SEED).map_err(Problem::bad_request)?;
    let forecast = planner.forecast_within(limits::PLAN_NIGHTS, limits::PLAN_ROLLS);
    let forecast = forecast.map_err(|refusal| Problem::bad_request(refusal.to_string()))?;
    let too_long = "That night is too long to estimate here. Try fewer sets or a lower goal.";
    Ok(evening.plan(&planner, &forecast.ok_or_else(|| Problem::new("too_long", too_long))?))
}

impl Evening {
    /// A planner at this pace, or a sentence about the number that is out of range.
    pub fn planner(&self, simulation: Simulation, seed: u64) -> Result<Planner, String> {
        check("minutes available", self.minutes_available, limits::MINUTES_AVAILABLE)?;
        check("seconds per roll", self.seconds_per_roll, limits::SECONDS_PER_ROLL)?;
        check("seconds between rounds", self.seconds_between_rounds, limits::SECONDS_BETWEEN)?;
        let mut planner = Planner::new(simulation, seed);
        if let Some(seconds) = self.seconds_per_roll {
            planner.simulation.roll_time = Duration::from_secs_f64(seconds);
        }
        if let Some(seconds) = self.seconds_between_rounds {
            planner.between_rounds = Duration::from_secs_f64(seconds);
        }
        Ok(planner)
    }

    pub fn plan(&self, planner: &Planner, forecast: &Forecast) -> NightPlan {
        let Simulation { rules, players, roll_time, .. } = &planner.simulation;
        let prizes = forecast.prizes.iter().enumerate().map(|(index, prize)| PrizePlan {
            title: rules.prize_title_among(index, *players),
            tied: prize.tied,
            shared: prize.shared,
            unclaimed: prize.unclaimed,
            not_offered: !rules.prizes[index].is_offered(*players),
        });
        let tables = layout(rules, *players);
        let sizes =
            tables.iter().map(|it| TableSize { people: it.seats - it.ghosts, ghosts: it.ghosts });
        NightPlan {
            players: *players,
            tables: tables.len(),
            ghosts: tables.iter().map(|table| table.ghosts).sum(),
            table_sizes: sizes.collect(),
            supplies: supplies(rules, *players, tables.len()),
            sets: rules.sets,
            rounds: rules.rounds(),
            assumptions: Assumptions {
                seconds_per_roll: roll_time.as_secs_f64(),
                seconds_between_rounds: planner.between_rounds.as_secs_f64(),
            },
            seed: planner.seed,
            nights: forecast.nights,
            rolls: forecast.rolls,
            head_table_rolls_per_round: forecast.head_table_rolls_per_round,
            buncos_per_night: forecast.buncos_per_night,
            minutes: minutes(&forecast.length),
            minutes_by_sets: forecast.length_by_sets.iter().map(minutes).collect(),
            sets_that_fit: self.minutes_available.map(|minutes| forecast.sets_within(minutes)),
            first_place_tied: forecast.first_place_tied,
            prizes: prizes.collect(),
        }
    }
}

fn supplies(rules: &Rules, people: usize, tables: usize) -> Vec<String> {
    let is_room = tables > 1;
    let is_timed = rules.round_ends == RoundEnds::Timer;
    let is_prized = |kind| matches!(kind, PrizeFor::Traveler | PrizeFor::MostTravels);
    let has_traveler = rules.can_be_won(PrizeFor::Traveler)
        && (is_room || rules.prizes.iter().any(|prize| is_prized(prize.won_for)));
    let (dice, sheets) = if is_room {
        (
            format!("{} dice, 3 for each table", 3 * tables),
            format!("{tables} score sheets and {tables} table signs"),
        )
    } else {
        ("3 dice".into(), "A score sheet".into())
    };
    let mut supplies = vec![dice, format!("{people} score cards and {people} pencils"), sheets];
    supplies.extend((is_room || is_timed).then(|| "A bell".into()));
    supplies.extend(is_timed.then(|| "A timer".into()));
    supplies.extend(has_traveler.then(|| capitalized(&one(&rules.words.traveler))));
    supplies
}

fn check(what: &str, given: Option<f64>, allowed: RangeInclusive<f64>) -> Result<(), String> {
    match given {
        Some(given) if !allowed.contains(&given) => {
            let (least, most) = allowed.into_inner();
            Err(format!("The {what} must be from {least} to {most}."))
        }
        _ => Ok(()),
    }
}

fn minutes(&Length { p10, median, p90 }: &Length) -> Minutes {
    Minutes { p10, median, p90 }
}
