//! Tells the game as it looks from your seat.

use std::io::{self, StdoutLock, Write};

use anstream::AutoStream;
use bunco_engine::night::{Event, Night};
use bunco_engine::rules::{AtBell, Count, PrizeFor, Target};
use bunco_engine::text::{count, list, ordinal};
use bunco_engine::{LastRoll, Player, Ringer, Round, Score, Side, Stage, Table, TablePlay};

use super::words::{name, scoreboard, side_name, table_name, verb, worth};
use super::{YOU, dice};
use crate::cli::results;
use crate::cli::style::{self, BAD, BOLD, FAINT, GOLD, GOOD, paint};
use crate::party::house_rules;

/// In a larger room, news of every Bunco would bury your own table's rolls.
const TABLES_IN_EARSHOT: usize = 6;

pub struct Narrator {
    out: AutoStream<StdoutLock<'static>>,
    /// How far your table had come, and who had the traveler, when last told.
    stage: Stage,
    traveler: Option<Player>,
}

/// Where you sit in the latest round.
struct Place<'a> {
    night: &'a Night,
    round: &'a Round,
    table: Table,
    play: &'a TablePlay,
    side: Side,
}

impl<'a> Place<'a> {
    fn find(night: &'a Night) -> Option<Self> {
        let round = night.round()?;
        let (table, seat) = round.seating().seat_of(YOU)?;
        let play = round.table(table)?;
        Some(Self { night, round, table, play, side: play.plan().side(seat) })
    }

    fn is_only_table(&self) -> bool {
        self.round.tables().len() == 1
    }
}

impl Narrator {
    pub fn new() -> Self {
        Self { out: anstream::stdout().lock(), stage: Stage::Open, traveler: None }
    }

    pub fn welcome(&mut self, night: &Night) -> io::Result<()> {
        let (rules, players) = (night.rules(), night.roster().head_count());
        style::rules(&mut self.out, rules, &house_rules::summary(rules, Some(players)))?;
        writeln!(self.out, "\nPress Enter to roll. Type q and Enter to stop.")
    }

    /// Tells the events of one command, given the night as they left it.
    pub fn tell(&mut self, night: &Night, events: &[Event]) -> io::Result<()> {
        let Some(you) = Place::find(night) else { return Ok(()) };
        for event in events {
            match *event {
                Event::RoundStarted { .. } => self.round_started(&you)?,
                Event::Rolled { table, player, .. } => self.rolled(&you, table, player)?,
                Event::BellRung { by } => self.bell(&you, by, events)?,
                Event::TableWon { table, side } if table == you.table => self.won(&you, side)?,
                _ => {}
            }
        }
        let stage = std::mem::replace(&mut self.stage, you.play.stage());
        if self.stage == Stage::RollingOff && stage != Stage::RollingOff {
            writeln!(self.out, "  {}", paint(BOLD, "A tie at the top. Roll-off!"))?;
        }
        self.traveler_moved(&you)?;
        if events.contains(&Event::RoundEnded) {
            self.round_ended(night)?;
        }
        Ok(())
    }

    fn round_started(&mut self, you: &Place) -> io::Result<()> {
        let (night, play, target) = (you.night, you.play, you.round.target());
        let targets = &night.rules().targets;
        let (set, round) =
            (night.results().len() / targets.len(), night.results().len() % targets.len());
        let set = if night.rules().sets > 1 { format!(", set {}", set + 1) } else { String::new() };
        let title = format!("── Round {} of {}{set}: roll {target}s ", round + 1, targets.len());
        writeln!(self.out, "\n{}", paint(BOLD, format_args!("{title:─<64}")))?;

        if targets[round] == Target::Wild {
            let picker = if you.table == Table::HEAD { "Your" } else { "The head" };
            writeln!(self.out, "  {picker} table picked {target}s.")?;
        }
        if !you.is_only_table() {
            let before = night.results().last().and_then(|result| {
                result.tables.iter().position(|table| table.seats.contains(&YOU))
            });
            let go = match before.map(Table::new) {
                None => "start at",
                Some(before) if before == you.table => "stay at",
                Some(before) if before > you.table => "move up to",
                Some(_) => "move down to",
            };
            writeln!(self.out, "  You {go} {}.", table_name(you.table))?;
        }
        if play.plan().partners || !you.is_only_table() {
            let rivals = (0..play.plan().sides()).map(Side::new).filter(|&side| side != you.side);
            let rivals = list(rivals.map(|side| side_name(night, play, side)), "and");
            writeln!(self.out, "  {} play {rivals}.", side_name(night, play, you.side))?;
        }
        let opener = name(night, play.seats()[0]);
        let aim = match play.races() {
            true => format!("First to {} wins.", play.plan().goal),
            false => "Be ahead when the bell rings.".into(),
        };
        let opens = if play.seats()[0] == YOU { "open" } else { "opens" };
        writeln!(self.out, "  {aim} {opener} {opens}.\n")
    }

    fn rolled(&mut self, you: &Place, table: Table, player: Player) -> io::Result<()> {
        let Some(roll) = you.round.table(table).and_then(TablePlay::last_roll) else {
            return Ok(());
        };
        let who = name(you.night, player);
        if table == you.table {
            self.roll_at_your_table(you, &who, roll)
        } else if roll.scored.score == Score::Bunco && you.round.tables().len() <= TABLES_IN_EARSHOT
        {
            let news = format!("{who} rolls a Bunco at {}!", table_name(table));
            writeln!(self.out, "  {}", paint(FAINT, news))
        } else {
            Ok(())
        }
    }

    fn roll_at_your_table(&mut self, you: &Place, who: &str, roll: LastRoll) -> io::Result<()> {
        let (night, play, score) = (you.night, you.play, roll.scored.score);
        let color = match score {
            Score::Miss => FAINT,
            Score::One | Score::Two | Score::Triple => GOOD,
            Score::Wipeout => BAD,
            Score::Bunco => GOLD,
        };
        let all_count = matches!(score, Score::Triple | Score::Wipeout);
        let lit =
            roll.dice.0.map(|it| (it, (all_count || it == you.round.target()).then_some(color)));
        let (worth, scores) =
            (worth(&night.rules().words, roll.scored), scoreboard(night, play, you.side));

        let owner = play.seats()[roll.seat.index()];
        let for_ghost = night.roster().is_ghost(owner) && play.plan().side(roll.seat) == you.side;
        if owner != YOU && !for_ghost {
            let outcome = match score {
                Score::Miss => paint(color, worth),
                _ => paint(color, format_args!("{worth:<21} ")) + &scores,
            };
            return writeln!(self.out, "  {who:<9} {}  {outcome}", dice::small(lit));
        }
        let [a, b, c] = roll.dice.pips();
        let said = format!("You roll {a} {b} {c}{}", if for_ghost { " for the ghost" } else { "" });
        let next = match play.holder() {
            None => "",
            Some(holder) if holder == owner => "  Roll again.",
            Some(_) => "  The dice pass.",
        };
        let notes = ["", &said, &(paint(color, worth) + next), &scores, ""];
        for (row, note) in dice::large(lit).iter().zip(notes) {
            writeln!(self.out, "{}", format!("  {row}  {note}").trim_end())?;
        }
        Ok(())
    }

    fn bell(&mut self, you: &Place, by: Ringer, events: &[Event]) -> io::Result<()> {
        let cause = match (by, events.first()) {
            (Ringer::Table, _) if you.is_only_table() && you.play.winner().is_some() => {
                return Ok(());
            }
            (Ringer::Table, Some(Event::Rolled { table, .. })) => {
                format!("The bell rings at {}.", table_name(*table))
            }
            _ => "Time is up.".into(),
        };
        let then = match (you.play.stage(), you.night.rules().at_bell) {
            (Stage::Finishing, AtBell::EveryoneRolls) => {
                " Keep playing until everyone has had a turn."
            }
            (Stage::Finishing, _) => " This turn is the last.",
            _ => "",
        };
        writeln!(self.out, "  {} {cause}{then}", paint(GOLD, "Ding ding!"))
    }

    fn won(&mut self, you: &Place, side: Side) -> io::Result<()> {
        let winners = side_name(you.night, you.play, side);
        let is_plural = side == you.side || you.play.plan().partners;
        let news = format!("{winners} {} the round.", verb("win", is_plural));
        let news = paint(if side == you.side { GOOD } else { BOLD }, news);
        writeln!(self.out, "\n  {news}  {}", scoreboard(you.night, you.play, you.side))
    }

    fn traveler_moved(&mut self, you: &Place) -> io::Result<()> {
        let before = std::mem::replace(&mut self.traveler, you.night.traveler());
        let prizes = &you.night.rules().prizes;
        let matters = !you.is_only_table()
            || prizes
                .iter()
                .any(|it| matches!(it.won_for, PrizeFor::Traveler | PrizeFor::MostTravels));
        match self.traveler {
            Some(holder)
                if matters
                    && before != Some(holder)
                    && [before, Some(holder)].contains(&Some(YOU)) =>
            {
                let takes = verb("take", holder == YOU);
                let traveler = &you.night.rules().words.traveler;
                writeln!(self.out, "  {} {takes} the {traveler}.", name(you.night, holder))
            }
            _ => Ok(()),
        }
    }

    pub fn your_call(&mut self, in_time: bool) -> io::Result<()> {
        match in_time {
            true => writeln!(self.out, "  You call {}", paint(GOLD, "\"Bunco!\"")),
            false => writeln!(self.out, "  Too late! The points count, but the Bunco does not."),
        }
    }

    fn round_ended(&mut self, night: &Night) -> io::Result<()> {
        let standings = night.standings();
        let Some(yours) = standings.iter().find(|row| row.player == YOU) else { return Ok(()) };
        write!(
            self.out,
            "  Rounds: {} won, {} lost.",
            yours.totals[Count::Wins],
            yours.totals[Count::Losses]
        )?;
        if standings.len() > 2 {
            let place = ordinal(yours.place as usize);
            write!(self.out, " You are {place} of {}.", standings.len())?;
        }
        writeln!(self.out)
    }

    pub fn finished(&mut self, night: &Night, seed: u64) -> io::Result<()> {
        results::write(&mut self.out, night, &|player| name(night, player), Some(YOU))?;
        let standings = night.standings();
        let first: Vec<_> = standings.iter().filter(|row| row.place == 1).collect();
        let place = standings.iter().find(|row| row.player == YOU).map_or(1, |row| row.place);
        let verdict = match (place, &first[..]) {
            (1, [_]) => paint(GOLD, "You win the game!"),
            (1, _) if standings.len() == 2 => paint(BOLD, "The game is a tie."),
            (1, _) => paint(GOLD, "You share first place!"),
            (_, [winner]) if standings.len() == 2 => {
                paint(BOLD, format_args!("{} wins the game.", name(night, winner.player)))
            }
            _ => paint(BOLD, format_args!("You finish {}.", ordinal(place as usize))),
        };
        writeln!(self.out, "\n{verdict}")?;
        self.replay_hint(seed)
    }

    pub fn stopped(&mut self, night: &Night, seed: u64) -> io::Result<()> {
        writeln!(self.out, "\nStopped after {}.", count(night.results().len(), "round"))?;
        self.replay_hint(seed)
    }

    fn replay_hint(&mut self, seed: u64) -> io::Result<()> {
        writeln!(
            self.out,
            "{}",
            paint(FAINT, format_args!("For the same dice again: --seed {seed}"))
        )
    }
}
