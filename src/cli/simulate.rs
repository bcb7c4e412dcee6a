//! `bunco simulate`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Error, Result, ensure};
use bunco_engine::night::Night;
use bunco_engine::records::Record;
use bunco_engine::text::count;
use bunco_engine::{Player, Simulation};

use super::{input, planner, results, style};
use crate::typed::PLAYERS;

/// Rolls. A record is held in memory, and `bunco verify` could read no longer one.
const MOST_RECORDED: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A house-rules file, or a preset's name from `bunco rules`
    #[arg(long, default_value = "classic")]
    rules: PathBuf,
    /// How many people play
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = input::number(PLAYERS))]
    players: usize,
    /// Any whole number; the same one gives the same result [default: random]
    #[arg(long, value_name = "S", value_parser = input::number(input::SEEDS))]
    seed: Option<u64>,
    /// Print the night's whole record as JSON, for `bunco verify`
    #[arg(long)]
    record: bool,
    #[command(flatten)]
    plan: planner::Args,
}

pub fn run(args: Args) -> Result<()> {
    let simulation = Simulation::new(input::rules(&args.rules)?, input::head_count(args.players)?);
    let seed = input::seed(args.seed);
    let planner = args.plan.evening().planner(simulation, seed).map_err(Error::msg)?;
    match args.plan.nights {
        Some(nights) => planner::run(&args.plan, &planner, nights),
        None if args.record => print_record(planner.simulation, seed),
        None => print_account(&planner.simulation, seed),
    }
}

fn name(player: Player) -> String {
    format!("Player {}", player.index() + 1)
}

fn print_record(simulation: Simulation, seed: u64) -> Result<()> {
    let Simulation { rules, players, roll_time, .. } = &simulation;
    let rolls = rules.rolls_in_a_set(*players, *roll_time).saturating_mul(rules.sets.into());
    let most = MOST_RECORDED / 1_000_000;
    ensure!(
        rolls <= MOST_RECORDED,
        "that night is too long to record, at over {most} million rolls; use fewer players, sets or seconds, or leave out --record"
    );
    let mut events = Vec::new();
    simulation.run(seed, |_, event| events.push(event.clone()))?;
    let record = Record::new(Night::with_rolled_dice(simulation.rules), &events, name)?;
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &record).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

fn print_account(simulation: &Simulation, seed: u64) -> Result<()> {
    let played = simulation.run(seed, |_, _| {})?;
    let night = &played.night;
    let out = &mut anstream::stdout().lock();
    style::title(out, night.rules())?;
    writeln!(
        out,
        "{} people at {} played {} in {} (seed {seed}).",
        simulation.players,
        count(night.seating().map_or(0, |seating| seating.table_count()), "table"),
        count(night.round_count(), "round"),
        count(played.rolls as usize, "roll"),
    )?;
    Ok(results::write(out, night, &name, None)?)
}
