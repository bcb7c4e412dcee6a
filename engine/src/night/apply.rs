//! How each event changes the night.

use super::{Night, Phase};
use crate::{Event, Face, Player, Refusal, Round, RoundResult, Rules, Seating, Settlement};

impl Night {
    /// Makes `event` part of the night.
    ///
    /// # Errors
    /// If the event cannot follow those before it, as in a damaged log, nothing changes.
    pub fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::ByHand(ref event) => self.apply_by_hand(event)?,
            _ if self.phase == Phase::Settled => return Err(Refusal::NightOver),
            Event::Rolled { table, player, dice } => {
                self.in_round(|round, rules| round.rolled(rules, table, player, dice))?;
            }
            Event::Called { roll } => self.in_round(|round, _| round.called(roll))?,
            Event::CallMissed { roll } => self.in_round(|round, _| round.call_missed(roll))?,
            Event::BellRung { by } => self.in_round(|round, rules| round.bell_rung(rules, by))?,
            Event::TableWon { table, side } => {
                self.in_round(|round, _| round.table_won(table, side))?
            }
            Event::RoundStarted { target } => self.start_round(target)?,
            Event::RoundEnded => self.end_round()?,
            Event::Arrived { player, kind } => {
                self.check_arrival(kind)?;
                if player != self.roster.next_player() {
                    return Err(Refusal::Misfit);
                }
                self.roster.add(kind);
                self.review_seats();
            }
            Event::Left { player } => self.set_present(player, false)?,
            Event::Returned { player } => self.set_present(player, true)?,
            Event::Seated { ref tables } => {
                self.check_between_rounds()?;
                self.next_seating = Some(Seating::new(&self.rules, &self.roster, tables.clone())?);
                self.phase = Phase::Ready;
            }
            Event::Swapped { a, b } => {
                self.next_seating =
                    Some(self.ready()?.swapped(&self.rules, &self.roster, [a, b])?);
            }
            Event::SetAdded => {
                self.rules = self.longer_rules()?;
                if self.phase == Phase::Played {
                    self.phase = Phase::Seating;
                }
            }
            Event::EndedEarly => {
                self.check_early_end()?;
                if self.phase == Phase::Playing {
                    self.round = None;
                    self.drop_hand_round();
                }
                self.next_seating = None;
                self.ended_early = true;
                self.phase = Phase::Played;
            }
            Event::Settled(ref settlement) => self.settle(Settlement::clone(settlement))?,
        }
        Ok(())
    }

    fn in_round<T>(
        &mut self,
        change: impl FnOnce(&mut Round, &Rules) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        match &mut self.round {
            Some(round) if self.phase == Phase::Playing => change(round, &self.rules),
            _ => Err(Refusal::NoRoundInPlay),
        }
    }

    fn set_present(&mut self, player: Player, present: bool) -> Result<(), Refusal> {
        self.check_presence(player, present)?;
        self.roster.set_present(player, present);
        self.review_seats();
        Ok(())
    }

    /// Seats already given hold only while the same players are here.
    fn review_seats(&mut self) {
        if let Some(seating) = &self.next_seating {
            self.phase = if seating.suits(&self.roster) { Phase::Ready } else { Phase::Seating };
        }
    }

    fn start_round(&mut self, target: Face) -> Result<(), Refusal> {
        self.check_rolled_start(Some(target))?;
        let seating = self.next_seating.take().ok_or(Refusal::NotSeated)?;
        self.round = Some(Round::new(&self.rules, &self.roster, seating, target));
        self.phase = Phase::Playing;
        Ok(())
    }

    fn end_round(&mut self) -> Result<(), Refusal> {
        let result = self.in_round(|round, _| round.result().ok_or(Refusal::Misfit))?;
        self.add_result(result);
        Ok(())
    }

    pub(super) fn add_result(&mut self, result: RoundResult) {
        self.ledger.add_round(&result.tables);
        self.history.add_round(&self.rules, &result.tables);
        self.results.push(result);
        let more = self.results.len() < self.rules.rounds();
        self.phase = if more { Phase::Seating } else { Phase::Played };
    }

    fn settle(&mut self, mut settlement: Settlement) -> Result<(), Refusal> {
        self.check_played()?;
        let listed = self.rules.prizes.iter().map(|prize| prize.kind);
        let fits = listed.eq(settlement.prizes.iter().map(|award| award.kind))
            && settlement.players_mut().iter().all(|&&mut p| self.has_played(p));
        if !fits {
            return Err(Refusal::Misfit);
        }
        self.settlement = Some(settlement);
        self.phase = Phase::Settled;
        Ok(())
    }
}
