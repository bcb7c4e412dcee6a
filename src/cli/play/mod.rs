//! `bunco play`

mod console;
mod dice;
mod game;
mod narrator;
mod words;

use std::path::PathBuf;

use anyhow::Result;
use bunco_engine::rules::Teams;
use bunco_engine::{Player, Rules};

use self::game::Game;
use super::input;
use crate::typed::PLAYERS;

/// The person at the keyboard arrives first, and so opens the first round at the head table.
const YOU: Player = Player::new(0);

#[derive(clap::Args)]
pub struct Args {
    /// A house-rules file, or a preset's name from `bunco rules`
    #[arg(long, default_value = "head-to-head")]
    rules: PathBuf,
    /// How many play, counting you [default: 2, or the usual number for the rules]
    #[arg(long, value_name = "N", value_parser = input::number(PLAYERS))]
    players: Option<usize>,
    /// Any whole number; the same one gives the same dice [default: random]
    #[arg(long, value_name = "S", value_parser = input::number(input::SEEDS))]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Result<()> {
    let rules = input::rules(&args.rules)?;
    let players = input::head_count(args.players.unwrap_or_else(|| usual_head_count(&rules)))?;
    Game::new(rules, players, input::seed(args.seed))?.play()
}

fn usual_head_count(rules: &Rules) -> usize {
    match (rules.teams, rules.table_size) {
        (Teams::Never, 4) => 2,
        (Teams::Never, seats) => seats,
        _ => 12,
    }
}
