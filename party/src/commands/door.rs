//! Coming and going: joining, names, and getting a seat back on another device.

use bunco_engine::Refusal;

use super::{no_guest_list, not_allowed, too_late};
use crate::keys::Key;
use crate::log::{Event, Listing};
use crate::protocol::{GuestId, Phase, Problem};
use crate::state::{Credentials, Guest, Party, Role, allow};
use crate::{limits, names};

impl Party {
    pub(crate) fn check_door(&self, role: Role) -> Result<(), Problem> {
        self.check_open()?;
        if self.setup().locked && role.guest.is_none() && role.host.is_none() {
            Err(Problem::new("locked", "The host has locked the door. Ask them to let you in."))
        } else {
            Ok(())
        }
    }

    /// Whether anyone can still come or go.
    fn check_open(&self) -> Result<(), Problem> {
        if !self.has_guests() {
            return Err(no_guest_list());
        }
        if self.is_over() { Err(Refusal::NightOver.into()) } else { Ok(()) }
    }

    pub(super) fn join(
        &mut self,
        who: &Credentials,
        role: Role,
        name: &str,
        another: bool,
    ) -> Result<(), Problem> {
        self.check_door(role)?;
        if let Some(returning) = role.guest {
            return self.set_here(returning, true);
        }
        let name = names::clean(name)?;
        self.check_room(1)?;
        let guest = match self.guests().named(&name) {
            Some(_) if another => self.list(self.guests().free_name(&name), false)?,
            Some((expected, guest)) if guest.key.is_none() && !guest.computer => expected,
            Some((namesake, guest)) => return Err(name_taken(namesake, guest)),
            None => self.list(name, false)?,
        };
        self.hand_over(guest, who.device)
    }

    /// All of them, or none.
    pub(super) fn add_guests(&mut self, typed: &[String], here: bool) -> Result<(), Problem> {
        if self.is_over() {
            return Err(Refusal::NightOver.into());
        }
        self.check_list(typed.len())?;
        self.check_room(if here { typed.len() } else { 0 })?;
        let wanted = typed.iter().map(|name| names::clean(name)).collect::<Result<Vec<_>, _>>()?;
        let mut taken = self.guests().names();
        for name in wanted {
            let guest = self.list(taken.claim(&name), false)?;
            if here {
                self.emit(Event::Here { guest, here })?;
            }
        }
        Ok(())
    }

    pub(super) fn add_numbered(&mut self, count: usize) -> Result<(), Problem> {
        self.check_open()?;
        self.check_list(count)?;
        self.check_room(count)?;
        let taken = self.guests().names();
        let numbered = (1..=u16::MAX).map(|number| (number, format!("Player {number}")));
        for (number, name) in numbered.filter(|(_, name)| !taken.has(name)).take(count) {
            let guest = self.list_as(Listing { name, computer: false, number: Some(number) })?;
            self.emit(Event::Here { guest, here: true })?;
        }
        Ok(())
    }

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
            return self.hand_over(id, who.device);
        }
        if let Some(waiting) = self.guests().claims().iter().find(|claim| claim.key == who.device) {
            let message = "Wait for the host to answer your first request.";
            return if waiting.guest == id { Ok(()) } else { Err(not_allowed(message)) };
        }
        let has_room = self.guests().claims().len() < limits::OPEN_CLAIMS;
        allow(has_room, "The host has too many requests waiting. Try again soon.")?;
        self.emit(Event::Claimed { guest: id, key: who.device })
    }

    pub(super) fn answer_claim(&mut self, number: u32, agreed: bool) -> Result<(), Problem> {
        let claim = self
            .guests()
            .claims()
            .iter()
            .find(|claim| claim.number == number)
            .ok_or_else(too_late)?;
        if agreed {
            self.hand_over(claim.guest, claim.key)
        } else {
            self.emit(Event::ClaimDeclined(number))
        }
    }

    /// Taking up a seat also checks her in.
    fn hand_over(&mut self, guest: GuestId, key: Key) -> Result<(), Problem> {
        if !self.is_over() {
            self.set_here(guest, true)?;
        }
        self.emit(Event::KeyGiven { guest, key })
    }

    pub(super) fn set_here(&mut self, guest: GuestId, here: bool) -> Result<(), Problem> {
        self.check_open()?;
        if self.listed(guest)?.here == here {
            return Ok(());
        }
        if here {
            self.check_room(1)?;
        }
        self.emit(Event::Here { guest, here })
    }

    pub(super) fn check_in_all(&mut self) -> Result<(), Problem> {
        self.expect(Phase::Lobby, 0)?;
        let expected: Vec<_> =
            self.guests().listed().filter(|(_, guest)| !guest.here).map(|(id, _)| id).collect();
        self.check_room(expected.len())?;
        expected.into_iter().try_for_each(|guest| self.emit(Event::Here { guest, here: true }))
    }

    pub(super) fn rename(&mut self, guest: GuestId, name: &str) -> Result<(), Problem> {
        self.listed(guest)?;
        let name = names::clean(name)?;
        match self.guests().named(&name) {
            Some((namesake, other)) if namesake != guest => Err(name_taken(namesake, other)),
            _ => self.emit(Event::Renamed { guest, name }),
        }
    }

    pub(super) fn check_room(&self, newcomers: usize) -> Result<(), Problem> {
        let here = self.guests().all().filter(|(_, guest)| guest.here).count();
        if here + newcomers > limits::PLAYERS {
            return Err(Refusal::RoomFull.into());
        }
        // Until play begins the host can still shorten the night, and the lobby warns her.
        if newcomers == 0 || self.phase() == Phase::Lobby {
            return Ok(());
        }
        self.journal().spent().check_seating()?;
        self.check_size_with(newcomers)
    }

    pub(super) fn listed(&self, id: GuestId) -> Result<&Guest, Problem> {
        self.guests()
            .get(id)
            .filter(|guest| !guest.removed)
            .ok_or_else(|| Refusal::NoSuchPlayer.into())
    }
}

fn name_taken(id: GuestId, guest: &Guest) -> Problem {
    let message =
        format!("Someone here is already called {}. Add a last name or an initial.", guest.name);
    Problem { guest: Some(id), ..Problem::new("name_taken", message) }
}
