//! Telling the night who paid in and who may win, so that the pot is the money in the host's hand.

use bunco_engine::night::Phase as NightPhase;
use bunco_engine::{Command, Refusal};

use super::not_allowed;
use crate::log::Event;
use crate::protocol::{GuestId, Problem};
use crate::state::Party;

impl Party {
    /// Prizes already given are worked out again.
    pub(super) fn set_in_pot(&mut self, id: GuestId, on: bool) -> Result<(), Problem> {
        if self.guests().get(id).ok_or(Refusal::NoSuchPlayer)?.computer {
            return Err(not_allowed("A computer does not pay in."));
        }
        self.emit(Event::InPot { guest: id, on })?;
        if self.night().phase() != NightPhase::Settled {
            // A correction has opened a finished night, whose stakes are not entered afresh.
            let is_reopened = self.ceremony().finished_at().is_some();
            return if is_reopened { self.enter_stake(id) } else { Ok(()) };
        }
        self.take_prizes_back()?;
        self.enter_stake(id)?;
        self.settle_again()
    }

    /// Puts back in the running someone who was removed by mistake, even after the prizes.
    pub(super) fn unbar(&mut self, id: GuestId) -> Result<(), Problem> {
        let barred = self.listed(id)?.player.filter(|&player| self.night().is_barred(player));
        let Some(player) = barred else { return Ok(()) };
        let was_settled = self.night().phase() == NightPhase::Settled;
        self.decide(Command::Bar { player, barred: false })?;
        if was_settled {
            self.enter_stake(id)?;
            self.settle_again()?;
        }
        Ok(())
    }

    /// Takes a removed guest out of the standings and the prizes. Prizes already given stand.
    pub(super) fn bar_if_removed(&mut self, id: GuestId) -> Result<(), Problem> {
        let guest = self.guests().get(id).filter(|guest| guest.removed && !guest.computer);
        match guest.and_then(|guest| guest.player) {
            Some(player) if !self.is_over() && !self.night().is_barred(player) => {
                self.decide(Command::Bar { player, barred: true })
            }
            _ => Ok(()),
        }
    }

    /// Done just before the prizes, since who pays depends on who got to play.
    pub(super) fn enter_stakes(&mut self) -> Result<(), Problem> {
        (0..self.guests().next_id().0).map(GuestId).try_for_each(|guest| {
            self.bar_if_removed(guest)?;
            self.enter_stake(guest)
        })
    }

    fn enter_stake(&mut self, id: GuestId) -> Result<(), Problem> {
        let guest = self.guests().get(id).ok_or(Refusal::NoSuchPlayer)?;
        let paid = self.has_stake(guest);
        let player = match guest.player {
            Some(player) if self.night().pays(player) != paid => player,
            // She paid and never had a seat, so the night has not heard of her.
            None if paid => {
                let player = self.night().roster().next_player();
                self.enter(id)?;
                self.decide(Command::Leave { player })?;
                player
            }
            _ => return Ok(()),
        };
        self.decide(Command::SetPaid { player, paid })
    }

    /// Saying anyone's stake again does this, with either kind of dice.
    fn take_prizes_back(&mut self) -> Result<(), Problem> {
        let person = self.guests().all().find_map(|(_, it)| it.player.filter(|_| !it.computer));
        let player = person.ok_or(Refusal::NoSuchPlayer)?;
        self.decide(Command::SetPaid { player, paid: self.night().pays(player) })
    }
}
