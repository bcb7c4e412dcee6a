//! How each fact changes a night with real dice. Every arm checks before it changes anything.

use crate::by_hand::HandRound;
use crate::seating::History;
use crate::{Entry, HandBell, HandEvent, Night, Phase, Refusal, Table};

impl Night {
    pub(in crate::night) fn apply_by_hand(&mut self, event: &HandEvent) -> Result<(), Refusal> {
        self.check_by_hand(*event == HandEvent::Unsettled)?;
        match *event {
            HandEvent::Begun { target } => {
                self.check_start(Some(target))?;
                let seating = self.next_seating.take().ok_or(Refusal::NotSeated)?;
                self.book.rounds.push(HandRound::new(&self.rules, seating, target));
                self.phase = Phase::Playing;
            }
            HandEvent::Changed { round, table, ref entries } => {
                self.change_sheet(round, table, entries)?;
            }
            HandEvent::BellRung { by } => {
                self.check_hand_bell(by)?;
                self.hand_round_mut()?.bell = Some(by);
            }
            HandEvent::BellPassed { table } => {
                self.hand_round()?.sheet(table)?;
                let bell = self.hand_round_mut()?.bell.as_mut();
                *bell.ok_or(Refusal::BellNotRung)? = HandBell::Sheet(table);
            }
            HandEvent::BellUndone => {
                self.hand_round_mut()?.bell.take().ok_or(Refusal::BellNotRung)?;
            }
            HandEvent::Ended => {
                self.add_result(self.hand_round()?.result(&self.rules, &self.roster))
            }
            HandEvent::Resumed => {
                self.check_resume()?;
                self.results.pop();
                self.ledger.recount(&self.results);
                self.retrace_history();
                self.book.resume();
                self.next_seating = None;
                self.phase = Phase::Playing;
            }
            HandEvent::SeatsDropped => {
                self.next_seating.take().ok_or(Refusal::NotSeated)?;
                self.phase = Phase::Seating;
            }
            HandEvent::Exchanged { a, b } => {
                let round = self.hand_round()?.exchanged(&self.rules, &self.roster, [a, b])?;
                *self.hand_round_mut()? = round;
            }
            HandEvent::TravelerHanded { player } => {
                player.map_or(Ok(()), |player| self.check_not_ghost(player))?;
                self.book.hand_traveler(player, self.phase == Phase::Playing);
            }
            HandEvent::CardEntered { player, totals } => {
                self.check_card(player, totals)?;
                match totals {
                    Some(totals) => self.ledger.cards.insert(player, totals),
                    None => self.ledger.cards.remove(&player),
                };
            }
            HandEvent::Unsettled => {
                self.settlement = None;
                self.phase = Phase::Played;
            }
        }
        Ok(())
    }

    /// Forgets the round in play, if it is scored by hand.
    pub(in crate::night) fn drop_hand_round(&mut self) {
        self.book.rounds.truncate(self.results.len());
    }

    fn hand_round_mut(&mut self) -> Result<&mut HandRound, Refusal> {
        let last = self.book.rounds.last_mut();
        last.filter(|_| self.phase == Phase::Playing).ok_or(Refusal::NoRoundInPlay)
    }

    fn change_sheet(
        &mut self,
        index: usize,
        table: Table,
        entries: &[Entry],
    ) -> Result<(), Refusal> {
        let round = self.book.rounds.get_mut(index).ok_or(Refusal::NoSuchRound)?;
        round.amend(&self.rules, &self.roster, table, entries)?;
        if let Some(result) = self.results.get_mut(index) {
            let corrected = round.result(&self.rules, &self.roster);
            self.ledger.correct(&result.tables, &corrected.tables);
            *result = corrected;
            if entries.iter().any(|entry| matches!(entry, Entry::Paired(_))) {
                self.retrace_history();
            }
        }
        Ok(())
    }

    fn retrace_history(&mut self) {
        self.history = History::default();
        for round in &self.results {
            self.history.add_round(&self.rules, &round.tables);
        }
    }
}
