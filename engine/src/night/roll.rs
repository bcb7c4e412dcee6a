//! What follows from a roll, a call or the bell.

use super::Event;
use crate::dice::Dice;
use crate::refusal::Refusal;
use crate::rolled::{Round, TablePlay};
use crate::room::{Ringer, Table};
use crate::rules::{Rules, Score};

impl Round {
    pub(super) fn decide_roll(
        &self,
        rules: &Rules,
        table: Table,
        dice: Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (&(mut play), player) = self.in_play(table)?;
        let scored = rules.score(self.target(), dice);
        let waits =
            rules.must_call && scored.score == Score::Bunco && play.credited(rules).is_some();
        let rings = play.roll(rules, dice, scored);

        events.push(Event::Rolled { table, player, dice });
        // Most rolls change nothing but the score and the turn.
        if !rings && play.winner().is_none() {
            return Ok(());
        }
        let mut closed = declare(table, &play, events);
        if rings {
            events.push(Event::BellRung { by: Ringer::Table });
            let now = self.numbered().map(|(t, was)| (t, if t == table { play } else { was }));
            closed += declare_after_bell(rules, now, events);
        }
        self.end_if_done(closed, self.waiting_calls().len() + usize::from(waits), events);
        Ok(())
    }

    pub(super) fn decide_bell(
        &self,
        rules: &Rules,
        by: Ringer,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_bell(rules, by)?;
        events.push(Event::BellRung { by });
        let closed = declare_after_bell(rules, self.numbered(), events);
        self.end_if_done(closed, self.waiting_calls().len(), events);
        Ok(())
    }

    pub(super) fn decide_call(
        &self,
        roll: u32,
        called: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.find_call(roll)?;
        events.push(if called { Event::Called { roll } } else { Event::CallMissed { roll } });
        self.end_if_done(0, self.waiting_calls().len() - 1, events);
        Ok(())
    }

    fn numbered(&self) -> impl Iterator<Item = (Table, TablePlay)> + '_ {
        (0..).map(Table::new).zip(self.tables().iter().copied())
    }

    fn end_if_done(&self, just_closed: usize, calls_waiting: usize, events: &mut Vec<Event>) {
        if just_closed == self.tables_in_play() && calls_waiting == 0 {
            events.push(Event::RoundEnded);
        }
    }
}

/// Records the table's winner if it has one, and counts it.
fn declare(table: Table, play: &TablePlay, events: &mut Vec<Event>) -> usize {
    let Some(side) = play.winner() else { return 0 };
    events.push(Event::TableWon { table, side });
    1
}

/// Records the winner at each table that the bell closes, and counts them.
fn declare_after_bell(
    rules: &Rules,
    tables: impl Iterator<Item = (Table, TablePlay)>,
    events: &mut Vec<Event>,
) -> usize {
    tables
        .filter(|(_, play)| play.winner().is_none())
        .map(|(table, mut play)| {
            play.hear_bell(rules);
            declare(table, &play, events)
        })
        .sum()
}
