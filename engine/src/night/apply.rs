//! How each event changes the night.

use super::{Event, Night, Phase, Play};
use crate::prizes::Settlement;
use crate::refusal::Refusal;
use crate::rolled::{Rolled, Round};
use crate::rules::Rules;
use crate::seating::{Seating, format_1};

impl Night {
    /// Makes `event` part of the night. It needs no preset, limit or layout of this release, so a
    /// stored night replays the same in every later one.
    ///
    /// # Errors
    /// If the event cannot follow those before it, as in a damaged log, nothing changes.
    pub fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let night = &mut self.progress;
        match *event {
            Event::RealDice(ref event) => match &mut self.play {
                Play::Rolled(_) => return Err(Refusal::OtherDice),
                Play::RealDice(real) => real.apply(night, event)?,
            },
            Event::PaidSet { player, paid } => {
                night.check_person(player)?;
                night.entrants.paid.insert(player, paid);
                night.unsettle();
            }
            Event::Barred { player, barred } => {
                night.check_person(player)?;
                let all = &mut night.entrants.barred;
                _ = if barred { all.insert(player) } else { all.remove(&player) };
                night.unsettle();
            }
            Event::WinnersNamed { prize, ref winners } => {
                night.rules.prizes.get(prize).ok_or(Refusal::NoSuchPrize)?;
                match winners {
                    Some(winners) => night.entrants.named.insert(prize, winners.clone()),
                    None => night.entrants.named.remove(&prize),
                };
                night.unsettle();
            }
            Event::Final(ref event) => self.apply_final(event)?,
            _ if night.phase == Phase::Settled => return Err(Refusal::NightOver),
            Event::LeftOutOfDraws(ref players) => {
                night.entrants.out_of_draws = players.iter().copied().collect()
            }

            Event::RoundStarted { target } => {
                let rolled = self.play.rolled()?;
                let seating = night.start_round(target)?;
                rolled.round = Some(Round::new(&night.rules, &night.roster, seating, target));
            }
            Event::Rolled { table, player, dice } => {
                self.in_round(|round, rules| round.rolled(rules, table, player, dice))?;
            }
            Event::Called { roll } => self.in_round(|round, _| round.called(roll))?,
            Event::CallMissed { roll } => self.in_round(|round, _| round.call_missed(roll))?,
            Event::BellRung { by } => self.in_round(|round, rules| round.bell_rung(rules, by))?,
            Event::TableWon { table, side } => {
                self.in_round(|round, _| round.table_won(table, side))?
            }
            Event::RoundEnded => {
                let result = self.in_round(|round, _| round.result().ok_or(Refusal::Misfit))?;
                self.play.rolled()?.add_result(&result);
                self.progress.add_result(result);
            }

            Event::Arrived { player, kind } => night.arrive(player, kind)?,
            Event::Left { player } => night.set_present(player, false)?,
            Event::Returned { player } => night.set_present(player, true)?,
            Event::Seated { ref tables, ref plan } => {
                night.check_between_rounds()?;
                let plan = match plan {
                    Some(plan) => plan,
                    None => &format_1::plan(&night.rules, night.roster.head_count(), tables)?,
                };
                night.seat(Seating::new(&night.roster, tables.clone(), plan)?);
            }
            Event::Swapped { a, b } => night.swap([a, b])?,
            Event::SetAdded => {
                night.check_extra_set()?;
                night.rules.add_set();
                if night.phase == Phase::Played {
                    night.phase = Phase::Seating;
                }
            }
            Event::EndedEarly => {
                night.check_early_end()?;
                if night.phase == Phase::Playing {
                    self.play.drop_round();
                }
                night.next_seating = None;
                night.ended_early = true;
                night.phase = Phase::Played;
            }
            Event::Settled(ref settlement) => self.settle(Settlement::clone(settlement))?,
        }
        Ok(())
    }

    fn in_round<T>(
        &mut self,
        change: impl FnOnce(&mut Round, &Rules) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let round = self.play.rolled().ok().and_then(|rolled| rolled.round.as_mut());
        let round = round.filter(|_| self.progress.phase == Phase::Playing);
        change(round.ok_or(Refusal::NoRoundInPlay)?, &self.progress.rules)
    }

    fn settle(&mut self, mut settlement: Settlement) -> Result<(), Refusal> {
        self.check_settling()?;
        let listed = self.rules().prizes.iter().map(|prize| prize.won_for);
        let fits = listed.eq(settlement.prizes.iter().map(|award| award.won_for))
            && settlement.players_mut().iter().all(|&&mut p| self.has_played(p));
        if !fits {
            return Err(Refusal::Misfit);
        }
        self.progress.settlement = Some(settlement);
        self.progress.phase = Phase::Settled;
        Ok(())
    }
}

impl Play {
    fn rolled(&mut self) -> Result<&mut Rolled, Refusal> {
        match self {
            Self::Rolled(rolled) => Ok(rolled),
            Self::RealDice(_) => Err(Refusal::OtherDice),
        }
    }

    /// Forgets the round in play.
    fn drop_round(&mut self) {
        match self {
            Self::Rolled(rolled) => rolled.round = None,
            Self::RealDice(real) => drop(real.drop_round()),
        }
    }
}
