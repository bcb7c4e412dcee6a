//! `bunco odds`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use bunco_engine::Face;
use bunco_engine::odds::WAYS;
use bunco_engine::rules::Words;
use bunco_engine::text::count;
use bunco_engine::text::{capitalized, one};

use super::input;
use super::style::{self, BOLD, figures, paint, percent};
use crate::figures::odds;
use crate::protocol::Odds;
use crate::typed::TARGETS;

#[derive(clap::Args)]
pub struct Args {
    /// A house-rules file, or a preset's name from `bunco rules`
    #[arg(long, default_value = "head-to-head")]
    rules: PathBuf,
    /// The number to roll for, 1 to 6 [default: the first round's]
    #[arg(long, value_name = "N", value_parser = input::number(TARGETS))]
    target: Option<usize>,
    /// Print JSON, with the chance of each length of a turn and a round too
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let rules = input::rules(&args.rules)?;
    let target = args.target.map(|pips| input::within("--target", pips, TARGETS)).transpose()?;
    let odds = odds::solve(&rules, target.map(|pips| Face::ALL[pips - 1]));
    let out = &mut anstream::stdout().lock();
    if args.json {
        return Ok(style::json(out, &odds)?);
    }
    style::title(out, &rules)?;
    Ok(write(out, &rules.words, &odds)?)
}

fn write(out: &mut impl Write, words: &Words, odds: &Odds) -> io::Result<()> {
    let Odds { target, goal, roll, turn, round, game, notes } = odds;
    writeln!(out, "Exact odds for two sides racing to {goal}, rolling for {target}s.")?;

    let [triple, wipeout] = [&words.triple, &words.wipeout].map(|it| capitalized(&one(it)));
    let kinds = [
        ("A miss", roll.ways.miss),
        ("One on the target", roll.ways.one),
        ("Two on the target", roll.ways.two),
        (triple.as_str(), roll.ways.triple),
        (wipeout.as_str(), roll.ways.wipeout),
        ("A Bunco", roll.ways.bunco),
    ];
    let kinds = kinds.into_iter().filter(|&(_, ways)| ways > 0).map(|(kind, ways)| {
        (kind, format!("{:<7} {ways:>3} in {WAYS}", percent(f64::from(ways) / f64::from(WAYS))))
    });
    figures(out, "A roll", kinds.chain([("Average points", format!("{:.3}", roll.points))]))?;

    let rows = [
        ("Average rolls", format!("{:.2}", turn.rolls)),
        ("Average points", format!("{:.2}", turn.points)),
        ("Five scoring rolls in a row", percent(turn.five_running)),
        ("Turns to the goal at that pace", format!("{:.1}", turn.turns_to_goal)),
    ];
    figures(out, "A turn", rows)?;

    let rows = [
        ("Average rolls, by both sides", format!("{:.1}", round.rolls)),
        ("Someone rolls a Bunco", percent(round.has_bunco)),
        ("The side that starts wins", percent(round.opener_wins)),
    ];
    figures(out, "A round", rows)?;

    let chances = [
        ("You win", game.win.filter(|_| game.points_settle_ties)),
        ("It is a tie", game.draw.filter(|_| game.points_settle_ties)),
        ("You win more rounds", Some(game.more_rounds)),
        ("Rounds are tied", Some(game.rounds_tied)),
        ("You roll a Bunco", Some(game.own_bunco)),
    ];
    let chances = chances.into_iter().filter_map(|(what, chance)| Some((what, percent(chance?))));
    let averages =
        [("Your average rolls", game.own_rolls), ("Your average points", game.own_points)];
    let averages = averages.map(|(what, average)| (what, format!("{average:.1}")));
    let heading = format!("A game of {}, if you start the first", count(game.rounds, "round"));
    figures(out, &heading, chances.chain(averages))?;
    style::bullet(out, &game.first_place)?;

    if !notes.is_empty() {
        writeln!(out, "\n{}", paint(BOLD, "Notes"))?;
    }
    notes.iter().try_for_each(|note| style::bullet(out, note))
}
