//! Asking the engine about a night with real dice, which can be corrected even after its prizes.

use bunco_engine::{Event as NightEvent, HandCommand, Night, Phase, Refusal};

use super::DeskEvent;
use crate::Party;
use crate::event::Event;
use crate::protocol::Problem;

impl Party {
    /// Asks the engine, and emits what it decides.
    pub(crate) fn by_hand(&mut self, command: HandCommand) -> Result<(), Problem> {
        if self.night.phase() == Phase::Settled {
            return self.correct(|trial, events| trial.decide_by_hand(command, events));
        }
        let mut events = Vec::new();
        self.night.decide_by_hand(command, &mut events)?;
        self.emit_all(events, Event::Night)
    }

    /// The same, for the practice round if there is one.
    pub(crate) fn by_hand_on_show(&mut self, command: HandCommand) -> Result<(), Problem> {
        let Some(practice) = &self.desk.practice else { return self.by_hand(command) };
        let mut events = Vec::new();
        practice.decide_by_hand(command, &mut events)?;
        self.emit_all(events, |event| Event::Desk(DeskEvent::Practised(event)))
    }

    /// Tries `steps` on a copy of the night, so that a refusal of any changes nothing. Prizes
    /// already given are taken back first, and follow again by themselves.
    pub(super) fn correct(
        &mut self,
        steps: impl FnOnce(&mut Night, &mut Vec<NightEvent>) -> Result<(), Refusal>,
    ) -> Result<(), Problem> {
        let (mut trial, mut events) = (self.night.clone(), Vec::new());
        if trial.phase() == Phase::Settled {
            trial.play_by_hand(HandCommand::Unsettle, &mut events)?;
        }
        steps(&mut trial, &mut events)?;
        self.emit_all(events, Event::Night)
    }
}
