//! Coming and going: joining, leaving and names.

use bunco_engine::Refusal;

use super::no_guest_list;
use crate::log::{Event, Listing};
use crate::protocol::{GuestId, Phase, Problem};
use crate::state::{Credentials, Guest, Party, Role};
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
    pub(super) fn check_open(&self) -> Result<(), Problem> {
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
            Some((expected, guest)) if guest.key.is_none() => expected,
            Some((namesake, guest)) => return Err(name_taken(namesake, guest)),
            None => self.list(name, false)?,
        };
        self.hand_over(guest, who.device, role.host)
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

    pub(super) fn check_names_free(&self, typed: &[String]) -> Result<(), Problem> {
        self.check_list(typed.len())?;
        typed.iter().try_for_each(|name| match self.guests().named(&names::clean(name)?) {
            Some((namesake, guest)) => Err(name_taken(namesake, guest)),
            None => Ok(()),
        })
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

    /// Undoes a removal. If her name has been taken meanwhile, hers gets a number.
    pub(super) fn let_back(&mut self, id: GuestId) -> Result<(), Problem> {
        let guest = self.guests().get(id).ok_or(Refusal::NoSuchPlayer)?;
        if !guest.removed {
            return Ok(());
        }
        let here = guest.before_removal.here;
        let name = self.guests().free_name(&guest.name);
        self.check_room(usize::from(here && !self.is_over()))?;
        if name != self.name_of(id) {
            self.emit(Event::Renamed { guest: id, name })?;
        }
        self.emit(Event::LetBack(id))?;
        if here {
            self.emit(Event::Here { guest: id, here })?;
        }
        self.unbar(id)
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
            _ if self.listed(guest)?.computer => self.emit(Event::Renamed { guest, name }),
            _ => {
                self.emit(Event::Renamed { guest, name: name.clone() })?;
                self.rename_computers_called(&name)
            }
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
