//! Coming and going: joining, names, and getting a seat back on another device.

use bunco_engine::Refusal;

use super::{not_allowed, too_late};
use crate::keys::Key;
use crate::limits;
use crate::party::event::Event;
use crate::party::guests::Guest;
use crate::party::{Credentials, Party, Role, names};
use crate::protocol::{GuestId, Problem};

impl Party {
    pub(in crate::party) fn check_door(&self, role: Role) -> Result<(), Problem> {
        if self.is_solo() || self.is_over() {
            Err(Refusal::NightOver.into())
        } else if self.locked && role.is_watcher() {
            Err(Problem::new("locked", "The host has locked the door. Ask them to let you in."))
        } else {
            Ok(())
        }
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
        self.check_room()?;
        let guest = match self.guests.named(&name) {
            Some(_) if another => self
                .list(names::told_apart(&name, |name| self.guests.named(name).is_some()), false)?,
            Some((expected, guest)) if guest.key.is_none() && !guest.computer => expected,
            Some((namesake, guest)) => return Err(name_taken(namesake, guest)),
            None => self.list(name, false)?,
        };
        self.hand_over(guest, who.device)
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
            return Err(not_allowed("That seat cannot be yours."));
        }
        if role.host.is_some() || (guest.key.is_none() && !self.locked) {
            return self.hand_over(id, who.device);
        }
        if self.guests.claims.len() >= limits::OPEN_CLAIMS
            || self.guests.claims_made as usize >= limits::CLAIMS
        {
            return Err(Problem::new(
                "too_many",
                "The host has too many requests waiting. Try again soon.",
            ));
        }
        self.emit(Event::Claimed { guest: id, key: who.device })
    }

    pub(super) fn answer_claim(&mut self, number: u32, allow: bool) -> Result<(), Problem> {
        let claim =
            self.guests.claims.iter().find(|claim| claim.number == number).ok_or_else(too_late)?;
        if allow {
            self.hand_over(claim.guest, claim.key)
        } else {
            self.emit(Event::ClaimDeclined(number))
        }
    }

    /// Whoever takes up a seat has plainly come.
    fn hand_over(&mut self, guest: GuestId, key: Key) -> Result<(), Problem> {
        if !self.is_over() {
            self.set_here(guest, true)?;
        }
        self.emit(Event::KeyGiven { guest, key })
    }

    pub(super) fn set_here(&mut self, guest: GuestId, here: bool) -> Result<(), Problem> {
        if self.is_solo() || self.is_over() {
            return Err(Refusal::NightOver.into());
        }
        if self.listed(guest)?.here == here {
            return Ok(());
        }
        if here {
            self.check_room()?;
        }
        self.emit(Event::Here { guest, here })
    }

    pub(super) fn rename(&mut self, guest: GuestId, name: &str) -> Result<(), Problem> {
        self.listed(guest)?;
        let name = names::clean(name)?;
        match self.guests.named(&name) {
            Some((namesake, other)) if namesake != guest => Err(name_taken(namesake, other)),
            _ => self.emit(Event::Renamed { guest, name }),
        }
    }

    fn check_room(&self) -> Result<(), Problem> {
        let here = self.guests.all().filter(|(_, guest)| guest.here).count();
        if here < limits::PLAYERS { Ok(()) } else { Err(Refusal::RoomFull.into()) }
    }

    pub(super) fn listed(&self, id: GuestId) -> Result<&Guest, Problem> {
        self.guests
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
