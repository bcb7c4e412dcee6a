//! Computers' names, which never pass for a guest's.

use crate::log::Event;
use crate::names;
use crate::protocol::{GuestId, Problem};
use crate::state::Party;

impl Party {
    pub(super) fn add_computer(&mut self, name: Option<&str>) -> Result<GuestId, Problem> {
        let name = name.map_or_else(|| self.spare_name(), Into::into);
        let guest = self.list(name, true)?;
        self.emit(Event::Here { guest, here: true })?;
        Ok(guest)
    }

    /// A computer that has a person's name, or her first name, takes another.
    pub(super) fn rename_computers_called(&mut self, person: &str) -> Result<(), Problem> {
        let computers = self.guests().all().filter(|(_, guest)| guest.computer);
        let namesakes = computers.filter(|(_, guest)| names::passes_for(&guest.name, person));
        for guest in namesakes.map(|(id, _)| id).collect::<Vec<_>>() {
            self.emit(Event::Renamed { guest, name: self.spare_name() })?;
        }
        Ok(())
    }

    /// Guests who were removed count, since they may be in the standings.
    fn spare_name(&self) -> String {
        let in_use = || self.guests().all().map(|(_, guest)| &*guest.name);
        let is_free = |name: &&str| !in_use().any(|other| names::passes_for(name, other));
        let name = names::COMPUTERS.into_iter().find(is_free);
        name.map_or_else(|| names::Taken::new(in_use()).claim("Computer"), Into::into)
    }
}
