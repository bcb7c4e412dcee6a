//! The standings and prizes of a finished night.

use std::io::{self, Write};

use bunco_engine::night::Night;
use bunco_engine::prizes::Settlement;
use bunco_engine::rules::{Count, PrizeFor, Reward};
use bunco_engine::text::{count, list, ordinal};
use bunco_engine::{Cents, Kind, Player, RollOff};

use super::style::{self, BOLD, GOOD, paint};

/// How much of a large room's standings someone who played in it is shown, besides their own row.
const LEADERS_SHOWN: usize = 16;

type Names<'a> = &'a dyn Fn(Player) -> String;

/// Writes the results, picking out the row of the `reader` if they played.
pub fn write(
    out: &mut impl Write,
    night: &Night,
    name: Names,
    reader: Option<Player>,
) -> io::Result<()> {
    standings(out, night, name, reader)?;
    let Some(settlement) = night.settlement() else { return Ok(()) };
    if let Some(race) = &settlement.first_place {
        writeln!(out)?;
        style::bullet(out, &format!("First place went to {}", roll_off(race, name)))?;
    }
    prizes(out, night, settlement, name)
}

fn standings(
    out: &mut impl Write,
    night: &Night,
    name: Names,
    reader: Option<Player>,
) -> io::Result<()> {
    let rules = night.rules();
    let cells = |cell: &dyn Fn(Count) -> String| -> String {
        let width = |count| rules.count_label(count).chars().count() + 3;
        let columns = rules.kept_counts().filter(|&count| rules.can_count(count));
        columns.map(|count| format!("{:>1$}", cell(count), width(count))).collect()
    };
    let heads = cells(&|count| rules.count_label(count));
    writeln!(out, "\n{}", paint(BOLD, format_args!("{:<20}{}", "Standings", heads)))?;
    for (index, row) in night.standings().iter().enumerate() {
        let (place, numbers) =
            (ordinal(row.place as usize), cells(&|it| row.totals[it].to_string()));
        let line = format!("{place:>6}  {:<12}{numbers}", name(row.player));
        if reader == Some(row.player) {
            writeln!(out, "{}", paint(GOOD, line))?;
        } else if reader.is_none() || index < LEADERS_SHOWN {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn prizes(
    out: &mut impl Write,
    night: &Night,
    settlement: &Settlement,
    name: Names,
) -> io::Result<()> {
    let (rules, pot) = (night.rules(), settlement.pot);
    if rules.prizes.is_empty() && pot.total == Cents::ZERO {
        return Ok(());
    }
    let money = |cents: Cents| cents.format(&rules.currency);
    let has_computers = night.roster().all().any(|(_, kind)| kind == Kind::Computer);
    let note = match (has_computers, rules.one_prize_each) {
        (true, _) => " (computers cannot win them)",
        (false, true) => " (one each, so a winner is passed over for the rest)",
        (false, false) => "",
    };
    writeln!(out, "\n{}{note}", paint(BOLD, "Prizes"))?;

    for index in night.offered_prizes() {
        let (prize, award) = (&rules.prizes[index], &settlement.prizes[index]);
        let title = rules.prize_title_among(index, night.head_count());
        let winners = award.winners.iter().map(|winner| match winner.cents {
            Cents::ZERO => name(winner.player),
            cents => format!("{} ({})", name(winner.player), money(cents)),
        });
        let mut line = format!("{title}: {}", list(winners, "and"));
        match &prize.reward {
            _ if award.winners.is_empty() => line += "nobody",
            Some(Reward::Gift(gift)) => line += &format!(" ({gift})"),
            Some(Reward::Forfeit(forfeit)) => line += &format!(" (forfeit: {forfeit})"),
            _ => {}
        }
        if award.roll_off.is_some() {
            line += ", after a roll-off";
        } else if award.won_for != PrizeFor::Draw && award.tied.len() > award.winners.len() {
            line += ", by finishing higher";
        }
        style::bullet(out, &line)?;
    }
    if pot.total > Cents::ZERO {
        let [total, paid, kept, unawarded] =
            [pot.total, pot.total - pot.kept - pot.unawarded, pot.kept, pot.unawarded].map(money);
        let kept = match rules.kept_for.as_str() {
            "" => kept,
            name => format!("{kept} ({name})"),
        };
        writeln!(out, "\nPot: {total}. Paid out {paid}, kept {kept}, not won {unawarded}.")?;
    }
    Ok(())
}

fn roll_off(race: &RollOff, name: Names) -> String {
    let rivals = race.players.iter().filter(|&&player| player != race.winner);
    let rivals = list(rivals.map(|&player| name(player)), "and");
    let rolls = count(race.rolls.len(), "roll");
    format!("{}, who beat {rivals} in a roll-off of {rolls}.", name(race.winner))
}
