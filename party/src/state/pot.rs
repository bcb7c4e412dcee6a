//! Whose stakes make the pot.

use bunco_engine::night::Phase as NightPhase;

use super::{Guest, Party};

impl Party {
    /// Whether her stake is to be counted: as the host corrected it, or else if she is marked paid
    /// or plays, unless she was removed.
    pub(crate) fn has_stake(&self, guest: &Guest) -> bool {
        let is_played = matches!(self.night.phase(), NightPhase::Played | NightPhase::Settled);
        let plays = match guest.player {
            Some(player) => self.night.pays_by_default(player),
            None => guest.here && !is_played,
        };
        !guest.computer && guest.in_pot.unwrap_or(!guest.removed && (guest.paid || plays))
    }

    /// The same, until the prizes are given, and then whether they counted it.
    pub(crate) fn is_in_pot(&self, guest: &Guest) -> bool {
        match self.night.settlement() {
            Some(_) => guest.player.is_some_and(|player| self.night.pays(player)),
            None => self.has_stake(guest),
        }
    }
}
