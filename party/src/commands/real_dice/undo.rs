//! Taking back a press that the host did not mean.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::real_dice::RealDiceCommand;

use crate::commands::{not_allowed, too_late};
use crate::log::RealDiceEvent;
use crate::protocol::{Phase, Problem};
use crate::state::Party;

impl Party {
    pub(super) fn undo_start(&mut self, round: usize) -> Result<(), Problem> {
        if self.expect(Phase::Picking, round).is_ok() {
            return self.emit(RealDiceEvent::PickingUndone);
        }
        self.expect(Phase::Playing, round)?;
        if !self.can_undo_start() {
            return Err(not_allowed("Play has started, so it’s too late to undo that."));
        }
        self.decide_real_dice(RealDiceCommand::Unbegin)
    }

    /// The prizes follow again by themselves once the tie is settled anew.
    pub(super) fn undo_tie(&mut self, number: usize) -> Result<(), Problem> {
        if !self.rulings_in_force().iter().any(|&(tie, ..)| tie == number) {
            return Err(too_late());
        }
        if self.night().phase() == NightPhase::Settled {
            self.correct(|_, _| Ok(()))?;
        }
        self.emit(RealDiceEvent::RulingUndone(number))
    }
}
