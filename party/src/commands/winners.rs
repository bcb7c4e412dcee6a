//! The host's last word on who wins a prize.

use bunco_engine::Refusal;
use bunco_engine::night::Phase as NightPhase;

use crate::protocol::{GuestId, Problem};
use crate::state::Party;

impl Party {
    /// Prizes already given are worked out again.
    pub(super) fn name_winners(
        &mut self,
        prize: usize,
        winners: Option<Vec<GuestId>>,
    ) -> Result<(), Problem> {
        let player = |id| {
            let guest = self.guests().get(id).ok_or(Refusal::NoSuchPlayer)?;
            guest.player.ok_or(Refusal::NotInTheRunning)
        };
        let winners = winners.map(|ids| ids.into_iter().map(player).collect()).transpose()?;
        let was_settled = self.night().phase() == NightPhase::Settled;
        let mut events = Vec::new();
        self.night().decide_winners(prize, winners, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(event))?;
        if was_settled { self.settle_again() } else { Ok(()) }
    }
}
