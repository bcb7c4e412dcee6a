//! Moving the prizes on, or back.

use super::{pace, too_late};
use crate::log::Event;
use crate::protocol::{Phase, Problem};
use crate::state::{Party, Play};
use crate::time::Millis;

impl Party {
    pub(super) fn next_prize(&mut self, step: usize) -> Result<(), Problem> {
        self.expect_step(step)?;
        if self.clock().wall() < self.next_prize_at() {
            return Err(too_late());
        }
        self.announce_next()?;
        self.end_idle_pause()
    }

    pub(super) fn previous_prize(&mut self, step: usize) -> Result<(), Problem> {
        self.expect_step(step)?;
        let before = step.checked_sub(1).ok_or_else(too_late)?;
        self.emit(Event::Announced(self.running_order().step(before).map(|it| it.what)))?;
        self.end_idle_pause()
    }

    pub(super) fn announce_next(&mut self) -> Result<(), Problem> {
        let order = self.running_order();
        let next = order.step(order.at + 1);
        self.emit(next.map_or(Event::Finished, |step| Event::Announced(Some(step.what))))
    }

    /// Shows the prizes in the order of the rules, for a client that reads `results.prizes`.
    pub(super) fn reveal(&mut self, shown: usize) -> Result<(), Problem> {
        // As screens count them: a correction can take a prize off the list after it was shown.
        let offered = self.night().offered_prizes().count();
        if self.phase() != Phase::Prizes || shown != offered.min(self.ceremony().prizes_shown()) {
            return Err(too_late());
        }
        self.pause(false)?;
        self.emit(if shown < offered { Event::PrizeShown } else { Event::Finished })
    }

    /// On the wall clock. Until then, a second host's tap would hide a winner nobody has seen.
    pub(crate) fn next_prize_at(&self) -> Millis {
        let least = self.ceremony().on_stage().map_or(0, |_| self.pace().of(pace::LEAST_PRIZE));
        self.ceremony().moved_at() + least
    }

    /// How long the step on stage lasts, if nobody presses anything.
    pub(super) fn prize_time(&self) -> Millis {
        let order = self.running_order();
        let Some((step, settlement)) = order.step(order.at).zip(self.night().settlement()) else {
            return pace::BEFORE_PRIZES;
        };
        let rolls = step.roll_off(settlement).map_or(0, |it| it.rolls.len() as Millis);
        pace::PRIZE + (rolls * pace::ROLL_OFF_ROLL).min(pace::LONGEST_ROLL_OFF)
    }

    fn expect_step(&self, step: usize) -> Result<(), Problem> {
        let is_now = self.phase() == Phase::Prizes && self.running_order().at == step;
        if is_now { Ok(()) } else { Err(too_late()) }
    }

    /// A pause that holds back a timer stays, so that a host can go at her own pace.
    fn end_idle_pause(&mut self) -> Result<(), Problem> {
        match (self.play(), self.phase()) {
            (Play::Rolled(_), Phase::Prizes) => Ok(()),
            _ => self.pause(false),
        }
    }
}
