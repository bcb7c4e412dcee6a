//! House rules, the odds and the planner. They have their own worker, so no roll waits for them.

use bunco_engine::Face;
use bunco_party::figures::{odds, plan};
use bunco_party::house_rules::{self, from_draft};
use bunco_party::protocol::RulesDraft;
use serde::Deserialize;

use crate::{json, serve};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Presets {},
    RulesChoices {},
    CheckRules { rules: RulesDraft, players: Option<u16> },
    ScoredRolls { rules: RulesDraft, target: Face },
    Odds { rules: RulesDraft, target: Face },
    RaceOdds { rules: RulesDraft, target: Face, goal: u32 },
    CasinoOdds {},
    Plan { rules: RulesDraft, players: usize, evening: plan::Evening },
}

pub fn answer(request: &[u8]) -> Vec<u8> {
    serve(request, |call, _| match call {
        Call::Presets {} => json(house_rules::presets()),
        Call::RulesChoices {} => json(house_rules::choices()),
        Call::CheckRules { rules, players } => {
            json(house_rules::check(&from_draft(rules)?, players.map(usize::from)))
        }
        Call::ScoredRolls { rules, target } => json(odds::rolls(&from_draft(rules)?, Some(target))),
        Call::Odds { rules, target } => json(odds::solve(&from_draft(rules)?, Some(target))),
        Call::RaceOdds { rules, target, goal } => {
            json(odds::race(&from_draft(rules)?, Some(target), Some(goal))?)
        }
        Call::CasinoOdds {} => json(odds::casino()),
        Call::Plan { rules, players, evening } => {
            json(plan::estimate(from_draft(rules)?, players, evening)?)
        }
    })
}
