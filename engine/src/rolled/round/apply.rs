//! How each fact changes a round. Every method checks before it changes anything.

use super::{Round, WaitingCall};
use crate::dice::Dice;
use crate::refusal::Refusal;
use crate::room::{Bell, Player, Ringer, Side, Table};
use crate::rules::{Count, Rules, Score};
use crate::standings::{RoundResult, TableResult, Tally};

impl Round {
    pub(crate) fn rolled(
        &mut self,
        rules: &Rules,
        table: Table,
        player: Player,
        dice: Dice,
    ) -> Result<(), Refusal> {
        let (play, holder) = self.in_play(table)?;
        if player != holder || self.bell_due {
            return Err(Refusal::Misfit);
        }
        let scored = rules.score(self.target, dice);
        let score = scored.score;
        if let Some(count) = rules.tally(self.target, dice)
            && let Some(player) = play.credited(rules)
        {
            let (order, traveler) = (self.rolls, rules.earns_traveler(score, dice));
            if score == Score::Bunco && rules.must_call {
                self.waiting.push(WaitingCall { roll: order, table, player, traveler });
            } else {
                self.tally(table, Tally { order, player, score, count, traveler });
            }
        }
        self.bell_due = self.tables[table.index()].roll(rules, dice, scored);
        self.rolls = self.rolls.saturating_add(1);
        Ok(())
    }

    pub(crate) fn called(&mut self, roll: u32) -> Result<(), Refusal> {
        let WaitingCall { table, player, traveler, .. } =
            self.waiting.remove(self.find_call(roll)?);
        if traveler {
            for outcalled in &mut self.waiting {
                outcalled.traveler = false;
            }
        }
        let (score, count) = (Score::Bunco, Count::Buncos);
        self.tally(table, Tally { order: roll, player, score, count, traveler });
        Ok(())
    }

    pub(crate) fn call_missed(&mut self, roll: u32) -> Result<(), Refusal> {
        self.waiting.remove(self.find_call(roll)?);
        Ok(())
    }

    pub(crate) fn bell_rung(&mut self, rules: &Rules, by: Ringer) -> Result<(), Refusal> {
        self.check_bell(rules, by)?;
        self.bell = Some(Bell { after: self.rolls, by });
        self.bell_due = false;
        for play in &mut self.tables {
            play.hear_bell(rules);
        }
        Ok(())
    }

    pub(crate) fn table_won(&mut self, table: Table, side: Side) -> Result<(), Refusal> {
        let play = self.table(table).ok_or(Refusal::NoSuchTable)?;
        if play.winner() != Some(side) || self.winners[table.index()].is_some() {
            return Err(Refusal::Misfit);
        }
        self.winners[table.index()] = Some(side);
        self.undecided -= 1;
        Ok(())
    }

    /// The round's result, if nothing is still to happen.
    pub(crate) fn result(&self) -> Option<RoundResult> {
        if self.bell_due || !self.waiting.is_empty() {
            return None;
        }
        let tables = self.tables.iter().zip(&self.winners).zip(&self.tallies);
        let tables = tables.map(|((play, &winner), tallies)| {
            let mut tallies = tallies.clone();
            tallies.sort_by_key(|tally| tally.order);
            Some(TableResult {
                seats: play.seats().to_vec(),
                partners: play.plan().partners,
                winner: Some(winner?),
                scores: Some(play.scores().to_vec()),
                tallies,
            })
        });
        Some(RoundResult { target: self.target, tables: tables.collect::<Option<_>>()? })
    }

    fn tally(&mut self, table: Table, tally: Tally) {
        if tally.traveler {
            self.traveler = Some(tally.player);
        }
        self.tallies[table.index()].push(tally);
    }
}
