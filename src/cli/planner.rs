//! `bunco simulate --nights`

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use bunco_engine::planner::Planner;
use bunco_engine::text::count;
use indicatif::{ProgressBar, ProgressStyle};

use super::input::{number, within};
use super::style::{self, figures, percent};
use crate::figures::plan::Evening;
use crate::party::limits::{MINUTES_AVAILABLE, SECONDS_BETWEEN, SECONDS_PER_ROLL};
use crate::protocol::{Minutes, NightPlan};

/// Days of work, and far short of overflowing any sum.
const NIGHTS: RangeInclusive<u64> = 1..=1_000_000_000;
const THREADS: RangeInclusive<u64> = 1..=1_024;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Play this many nights, and say what to expect of one
    #[arg(long, value_name = "K", conflicts_with = "record", value_parser = number(NIGHTS))]
    pub nights: Option<u64>,
    /// How many threads share the nights [default: one for each core]
    #[arg(long, value_name = "T", requires = "nights", value_parser = number(THREADS))]
    threads: Option<u64>,
    /// Print the summary of --nights as JSON
    #[arg(long, requires = "nights")]
    json: bool,
    /// Seconds from one roll to the next at a table [default: 4]
    #[arg(long, value_name = "SECONDS", value_parser = number(SECONDS_PER_ROLL))]
    seconds_per_roll: Option<f64>,
    /// With --nights: seconds for scores and changing tables [default: 120]
    #[arg(long, value_name = "SECONDS", requires = "nights", value_parser = number(SECONDS_BETWEEN))]
    seconds_between_rounds: Option<f64>,
    /// With --nights: say how many sets fit in this time
    #[arg(long, value_name = "MINUTES", requires = "nights", value_parser = number(MINUTES_AVAILABLE))]
    minutes_available: Option<f64>,
}

impl Args {
    pub fn evening(&self) -> Evening {
        let &Self { seconds_per_roll, seconds_between_rounds, minutes_available, .. } = self;
        Evening { seconds_per_roll, seconds_between_rounds, minutes_available }
    }
}

pub fn run(args: &Args, planner: &Planner, nights: u64) -> Result<()> {
    let nights = within("--nights", nights, NIGHTS)?;
    let threads = args.threads.map(|threads| within("--threads", threads, THREADS)).transpose()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0) as usize);
    let pool = pool.build().context("cannot start that many threads")?;

    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len}, {eta} left")?;
    let bar = ProgressBar::new(nights).with_style(style);
    let forecast = pool.install(|| planner.forecast(nights, || bar.inc(1)));
    bar.finish_and_clear();

    let plan = args.evening().plan(planner, &forecast?);
    let out = &mut anstream::stdout().lock();
    if args.json {
        return Ok(style::json(out, &plan)?);
    }
    style::title(out, &planner.simulation.rules)?;
    Ok(write(out, &plan, args.minutes_available)?)
}

fn write(out: &mut impl Write, plan: &NightPlan, minutes_available: Option<f64>) -> io::Result<()> {
    writeln!(
        out,
        "{} people at {} play {}. From {} (seed {}).",
        plan.players,
        count(plan.tables, "table"),
        count(plan.rounds, "round"),
        count(plan.nights as usize, "simulated night"),
        plan.seed,
    )?;
    let ghosts = if plan.ghosts == 0 { "no ghosts".into() } else { count(plan.ghosts, "ghost") };
    writeln!(out, "{} guests means {} and {ghosts}.", plan.players, count(plan.tables, "table"))?;

    let Minutes { p10, median, p90 } = plan.minutes;
    let mut rows = vec![
        ("Usually about".into(), time(median)),
        ("Eight nights out of ten".into(), format!("{} to {}", time(p10), time(p90))),
        ("Assuming a roll every".into(), format!("{} s", plan.assumptions.seconds_per_roll)),
        ("and between rounds".into(), format!("{} s", plan.assumptions.seconds_between_rounds)),
    ];
    if let Some((available, sets)) = minutes_available.zip(plan.sets_that_fit) {
        let length = time(plan.minutes_by_sets[sets.max(1) as usize - 1].median);
        let answer = match sets {
            0 => format!("None: one takes about {length}"),
            sets => format!("{sets}, in about {length}"),
        };
        rows.push((format!("Sets that fit in {}", time(available)), answer));
    }
    figures::<String>(out, "How long, without breaks or prizes", rows)?;

    let rows = [
        ("Buncos in the room", format!("{:.1}", plan.buncos_per_night)),
        ("Rolls in the room", format!("{:.0}", plan.rolls as f64 / plan.nights as f64)),
        ("Rolls a round at the head table", format!("{:.1}", plan.head_table_rolls_per_round)),
    ];
    figures(out, "On an average night", rows)?;

    let prizes = plan.prizes.iter().filter(|prize| !prize.not_offered).map(|prize| {
        let mut text = percent(prize.tied);
        for (share, what) in [(prize.shared, "still shared"), (prize.unclaimed, "won by nobody")] {
            if share > 0.0 {
                text += &format!("; {what} {}", percent(share));
            }
        }
        (prize.title.as_str(), text)
    });
    let first_place = [("First place", percent(plan.first_place_tied))];
    figures(out, "How often there is a tie", first_place.into_iter().chain(prizes))
}

fn time(minutes: f64) -> String {
    let minutes = (minutes.round() as u64).max(1);
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} hr"),
        (hours, minutes) => format!("{hours} hr {minutes} min"),
    }
}
