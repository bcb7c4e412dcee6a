//! How each event changes a night with real dice. Every arm checks before it changes anything.

use crate::night::progress::{Phase, Progress};
use crate::real_dice::{RealDice, RealDiceEvent, RungBy, SheetRound};
use crate::refusal::Refusal;

impl RealDice {
    pub(in crate::night) fn apply(
        &mut self,
        night: &mut Progress,
        event: &RealDiceEvent,
    ) -> Result<(), Refusal> {
        night.check_settled(*event == RealDiceEvent::Unsettled)?;
        match *event {
            RealDiceEvent::Begun { target } => {
                let seating = night.start_round(target)?;
                self.rounds.push(SheetRound::new(&night.rules, seating, target));
            }
            RealDiceEvent::Unbegun => {
                self.check_unbegin(night)?;
                night.unstart_round(self.drop_round().ok_or(Refusal::NoRoundInPlay)?.seating);
            }
            RealDiceEvent::Changed { round: index, table, ref entries } => {
                let round = self.rounds.get_mut(index).ok_or(Refusal::NoSuchRound)?;
                round.amend(&night.rules, &night.roster, table, entries)?;
                night.correct_result(index, |night| round.result(&night.rules, &night.roster));
            }
            RealDiceEvent::BellRung { by } => {
                self.check_bell(night, by)?;
                self.in_play_mut(night)?.bell = Some(by);
            }
            RealDiceEvent::BellPassed { table } => {
                let round = self.in_play_mut(night)?;
                round.sheet(table)?;
                *round.bell.as_mut().ok_or(Refusal::BellNotRung)? = RungBy::Sheet(table);
            }
            RealDiceEvent::BellUndone => {
                self.in_play_mut(night)?.bell.take().ok_or(Refusal::BellNotRung)?;
            }
            RealDiceEvent::Ended => {
                night.add_result(self.in_play(night)?.result(&night.rules, &night.roster));
            }
            RealDiceEvent::Resumed => {
                night.check_resume()?;
                night.resume();
                self.resume();
            }
            RealDiceEvent::SeatsDropped => {
                night.next_seating.take().ok_or(Refusal::NotSeated)?;
                night.phase = Phase::Seating;
            }
            RealDiceEvent::Exchanged { a, b } => {
                let round = self.in_play_mut(night)?;
                *round = round.exchanged(&night.rules, &night.roster, [a, b])?;
            }
            RealDiceEvent::TravelerHanded { player } => {
                player.map_or(Ok(()), |player| night.check_not_ghost(player))?;
                self.hand_traveler(player, night.phase == Phase::Playing);
            }
            RealDiceEvent::CardEntered { player, totals } => {
                night.check_card(player, totals.is_some())?;
                match totals {
                    Some(totals) => self.cards.insert(player, totals),
                    None => self.cards.remove(&player),
                };
            }
            RealDiceEvent::Unsettled => night.unsettle(),
        }
        Ok(())
    }

    fn in_play_mut(&mut self, night: &Progress) -> Result<&mut SheetRound, Refusal> {
        let last = self.rounds.last_mut();
        last.filter(|_| night.phase == Phase::Playing).ok_or(Refusal::NoRoundInPlay)
    }
}
