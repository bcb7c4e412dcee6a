//! Asking the engine about a night with real dice, which can be corrected even after its prizes.

use bunco_engine::Refusal;
use bunco_engine::night::{Event as NightEvent, Night, Phase};
use bunco_engine::real_dice::RealDiceCommand;

use crate::log::RealDiceEvent;
use crate::protocol::Problem;
use crate::state::Party;

impl Party {
    /// Asks the engine, and emits what it decides.
    pub(crate) fn decide_real_dice(&mut self, command: RealDiceCommand) -> Result<(), Problem> {
        if self.night().phase() == Phase::Settled {
            return self.correct(|trial, events| trial.decide_real_dice(command, events));
        }
        let mut events = Vec::new();
        self.night().decide_real_dice(command, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(event))
    }

    /// The same, for the practice round if there is one.
    pub(crate) fn decide_in_current_night(
        &mut self,
        command: RealDiceCommand,
    ) -> Result<(), Problem> {
        let Some(practice) = self.practice_night() else { return self.decide_real_dice(command) };
        let mut events = Vec::new();
        practice.decide_real_dice(command, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(RealDiceEvent::Practised(event)))
    }

    /// Tries `steps` on a copy of the night, so that a refusal of any changes nothing. Prizes
    /// already given are taken back first, and follow again by themselves.
    pub(super) fn correct(
        &mut self,
        steps: impl FnOnce(&mut Night, &mut Vec<NightEvent>) -> Result<(), Refusal>,
    ) -> Result<(), Problem> {
        let (mut trial, mut events) = (self.night().clone(), Vec::new());
        if trial.phase() == Phase::Settled {
            trial.play_real_dice(RealDiceCommand::Unsettle, &mut events)?;
        }
        steps(&mut trial, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(event))
    }
}
