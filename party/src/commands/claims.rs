//! Which device holds which seat: asking for one, giving one back, and going on without the host.
//!
//! A rescue is a request that the host may be unable to answer: for her own seat, or to stand in
//! for her. She has a while to refuse it, and then guests who have been playing may agree to it.

use super::{no_guest_list, not_allowed, player, too_late};
use crate::keys::Key;
use crate::limits;
use crate::log::Event;
use crate::protocol::{GuestId, HostRole, Phase, Problem};
use crate::state::{Claim, Credentials, Party, Role, Wish, allow};
use crate::time::{self, Millis};

impl Party {
    pub(super) fn claim(
        &mut self,
        who: &Credentials,
        role: Role,
        id: GuestId,
    ) -> Result<(), Problem> {
        let guest = self.listed(id)?;
        if role.guest == Some(id) {
            return Ok(());
        }
        if role.guest.is_some() || guest.computer {
            return Err(not_allowed("That seat is someone else’s."));
        }
        if role.host.is_some() || (guest.key.is_none() && !self.setup().locked) {
            return self.hand_over(id, who.device, role.host);
        }
        if let Some(waiting) = self.guests().claims().made_by(who.device) {
            let message = "Wait for the host to answer your first request.";
            return if waiting.guest == id { Ok(()) } else { Err(not_allowed(message)) };
        }
        self.check_claims()?;
        self.emit(Event::Claimed { guest: id, key: who.device })
    }

    pub(super) fn ask_to_stand_in(&mut self, who: &Credentials, role: Role) -> Result<(), Problem> {
        let guest = player(role)?;
        if role.host.is_some() || self.guests().claims().made_by(who.device).is_some() {
            return Ok(());
        }
        if self.phase() == Phase::Finished {
            return Err(too_late());
        }
        self.check_claims()?;
        self.emit(Event::StandInOffered { guest, key: who.device })
    }

    fn check_claims(&self) -> Result<(), Problem> {
        let claims = self.guests().claims();
        allow(claims.made() < limits::CLAIMS, "The host has had too many requests tonight.")?;
        let has_room = claims.open().len() < limits::OPEN_CLAIMS;
        allow(has_room, "The host has too many requests waiting. Try again soon.")
    }

    pub(super) fn withdraw_claim(&mut self, who: &Credentials) -> Result<(), Problem> {
        match self.guests().claims().made_by(who.device) {
            Some(_) => self.emit(Event::ClaimWithdrawn(who.device)),
            None => Ok(()),
        }
    }

    pub(super) fn answer_claim(&mut self, number: u32, agreed: bool) -> Result<(), Problem> {
        let claim = self.guests().claims().numbered(number).filter(|it| it.wish == Wish::Seat);
        self.settle_claim(&claim.cloned().ok_or_else(too_late)?, agreed)
    }

    pub(super) fn answer_rescue(
        &mut self,
        role: Role,
        number: u32,
        agreed: bool,
    ) -> Result<(), Problem> {
        let claim = self.rescues().find(|claim| claim.number == number);
        let claim = claim.cloned().ok_or_else(too_late)?;
        if role.host == Some(HostRole::Host) {
            return self.settle_claim(&claim, agreed);
        }
        let guest = player(role)?;
        if !self.yet_to_answer(&claim).contains(&guest) {
            return Err(not_allowed("That is for the other players to answer."));
        }
        if self.clock().wall() < self.rescue_opens(&claim) {
            return Err(not_allowed("The host still has a moment to answer."));
        }
        if agreed && self.backers_needed(&claim) > 1 {
            return self.emit(Event::ClaimBacked { claim: number, guest });
        }
        self.settle_claim(&claim, agreed)
    }

    fn settle_claim(&mut self, claim: &Claim, agreed: bool) -> Result<(), Problem> {
        match claim.wish {
            _ if !agreed => self.emit(Event::ClaimDeclined(claim.number)),
            Wish::Seat => self.hand_over(claim.guest, claim.key, None),
            Wish::StandIn => self.emit(Event::Cohost { guest: claim.guest, on: true }),
        }
    }

    pub(crate) fn rescues(&self) -> impl Iterator<Item = &Claim> {
        let claims = self.guests().claims().open().iter();
        claims.filter(|claim| claim.wish == Wish::StandIn || self.hosts_seat() == Some(claim.guest))
    }

    /// When the guests may answer for the host, on the wall clock.
    pub(crate) fn rescue_opens(&self, claim: &Claim) -> Millis {
        claim.asked_at + self.pace().of(time::millis(limits::HOST_ANSWERS_WITHIN))
    }

    /// The guests who may answer a rescue, and have not. The last player left answers her own.
    pub(crate) fn yet_to_answer(&self, claim: &Claim) -> Vec<GuestId> {
        // Once the prizes are given, the room has nothing to go on with.
        if self.ceremony().finished_at().is_some() {
            return Vec::new();
        }
        let host = self.hosts_seat();
        let known = self.guests().listed().filter(|(_, guest)| guest.here && guest.is_known());
        let mut guests: Vec<_> = known.map(|(id, _)| id).collect();
        guests.retain(|id| Some(*id) != host && !claim.backers.contains(id));
        if guests != [claim.guest] {
            guests.retain(|&id| id != claim.guest);
        }
        guests
    }

    /// How many more must agree: none, if nobody is there to. A stand-in counts for herself.
    pub(crate) fn backers_needed(&self, claim: &Claim) -> usize {
        let is_known = self.guests().get(claim.guest).is_some_and(|guest| guest.is_known());
        let agreed = claim.backers.len() + usize::from(claim.wish == Wish::StandIn && is_known);
        limits::BACKERS.saturating_sub(agreed).max(1).min(self.yet_to_answer(claim).len())
    }

    /// Taking up a seat also checks her in. `host` is what the device already is.
    pub(super) fn hand_over(
        &mut self,
        guest: GuestId,
        key: Key,
        host: Option<HostRole>,
    ) -> Result<(), Problem> {
        let checked_in = !self.is_over() && !self.listed(guest)?.here;
        if checked_in {
            self.set_here(guest, true)?;
        }
        let is_hosts = self.hosts_seat().map_or(host == Some(HostRole::Host), |it| it == guest);
        if is_hosts && self.guests().hosts_seat() != Some(guest) {
            self.emit(Event::HostSeated(guest))?;
        }
        self.emit(Event::KeyGiven { guest, key, checked_in })
    }

    /// "That's not me". It takes back her check-in too, unless a round has begun since.
    pub(super) fn give_seat_back(&mut self, id: GuestId) -> Result<(), Problem> {
        if !self.has_guests() {
            return Err(no_guest_list());
        }
        let guest = self.listed(id)?;
        if guest.checked_herself_in && !guest.began_a_round && !self.is_over() {
            self.set_here(id, false)?;
        }
        self.emit(Event::KeyReturned(id))?;
        // Whoever was waiting for it now needs nobody's leave.
        let waiting = self.guests().claims().open().iter().find(|claim| claim.guest == id);
        let has_room = self.listed(id)?.here || self.is_over() || self.check_room(1).is_ok();
        match waiting.filter(|_| has_room && !self.setup().locked).map(|claim| claim.key) {
            Some(key) => self.hand_over(id, key, None),
            None => Ok(()),
        }
    }
}
