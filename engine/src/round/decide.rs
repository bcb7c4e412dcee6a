//! What follows from a roll, a call or the bell.

use super::Round;
use crate::rules::RoundEnds;
use crate::{Dice, Event, Refusal, Ringer, Rules, Score, Table, TablePlay};

impl Round {
    pub(crate) fn decide_roll(
        &self,
        rules: &Rules,
        table: Table,
        dice: Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (&(mut play), player) = self.in_play(table)?;
        let scored = rules.score(self.target, dice);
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
        self.end_if_done(closed, self.waiting.len() + usize::from(waits), events);
        Ok(())
    }

    pub(crate) fn decide_bell(
        &self,
        rules: &Rules,
        by: Ringer,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_bell(rules, by)?;
        events.push(Event::BellRung { by });
        let closed = declare_after_bell(rules, self.numbered(), events);
        self.end_if_done(closed, self.waiting.len(), events);
        Ok(())
    }

    pub(crate) fn decide_call(
        &self,
        roll: u32,
        called: bool,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.find_call(roll)?;
        events.push(if called { Event::Called { roll } } else { Event::CallMissed { roll } });
        self.end_if_done(0, self.waiting.len() - 1, events);
        Ok(())
    }

    pub(crate) fn check_bell(&self, rules: &Rules, by: Ringer) -> Result<(), Refusal> {
        if self.bell.is_some() {
            Err(Refusal::BellAlreadyRung)
        } else if by == Ringer::Timer && rules.round_ends != RoundEnds::Timer {
            Err(Refusal::NoTimer)
        } else if (by == Ringer::Table) != self.bell_due {
            Err(Refusal::Misfit)
        } else {
            Ok(())
        }
    }

    fn numbered(&self) -> impl Iterator<Item = (Table, TablePlay)> + '_ {
        (0..).map(Table::new).zip(self.tables.iter().copied())
    }

    fn end_if_done(&self, just_closed: usize, calls_waiting: usize, events: &mut Vec<Event>) {
        if just_closed == self.undecided && calls_waiting == 0 {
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
