//! Members and subs.

use bunco_party::protocol::{GuestDetails, Problem};
use bunco_party::{details, names};

use super::{refuse, secret};
use crate::limits;
use crate::log::{Event, NightEvent, PersonEvent};
use crate::protocol::{NewPerson, PersonId, Role};
use crate::state::Club;

impl Club {
    pub(super) fn join(&mut self, name: String, role: Role) -> Result<PersonId, Problem> {
        let count = self.people.len();
        if count >= limits::PEOPLE {
            let most = limits::PEOPLE;
            return refuse(
                "too_many",
                format!("A club holds {most} people, former members included."),
            );
        }
        let token = secret(self.context, &format!("link {count}"));
        self.emit(Event::Joined { name, role, token, on: self.today })?;
        Ok(PersonId(count as u16))
    }

    /// Someone on the list already keeps her role.
    pub(super) fn list(&mut self, typed: &str, role: Role) -> Result<PersonId, Problem> {
        let name = names::clean(typed)?;
        let Some(known) = self.named(&name) else { return self.join(name, role) };
        if self.person(known)?.left {
            // A namesake would get her debts and her link.
            let advice = "An organizer can bring her back, under People. If this is someone else, add a last name.";
            return refuse("has_left", format!("{name} has left the club. {advice}"));
        }
        if !self.person(known)?.is_listed() {
            self.emit_for(known, PersonEvent::Became(role, self.today))?;
        }
        Ok(known)
    }

    pub(super) fn add_people(&mut self, people: Vec<NewPerson>) -> Result<(), Problem> {
        let members = self.members().count();
        for NewPerson { name, details: new } in people {
            let person = self.list(&name, if new.sub { Role::Sub } else { Role::Member })?;
            let old = self.details.get(&person).cloned().unwrap_or_default();
            let (phone, email) = (old.phone.or(new.phone), old.email.or(new.email));
            let note = old.note.or(new.note);
            self.set_details(person, GuestDetails { phone, email, note, ..old })?;
        }
        if self.members().count() > members { self.deal_hostesses_again() } else { Ok(()) }
    }

    pub(super) fn set_details(
        &mut self,
        person: PersonId,
        typed: GuestDetails,
    ) -> Result<(), Problem> {
        self.person(person)?;
        let kept =
            details::clean_one(GuestDetails { tickets: None, table: None, sub: false, ..typed })?;
        if kept == GuestDetails::default() {
            self.details.remove(&person);
        } else {
            self.details.insert(person, kept);
        }
        Ok(())
    }

    pub(super) fn edit_person(
        &mut self,
        id: PersonId,
        name: &str,
        role: Role,
        hosts: bool,
        details: GuestDetails,
    ) -> Result<(), Problem> {
        let (name, person) = (names::clean(name)?, self.person(id)?);
        if self.named(&name).is_some_and(|other| other != id) {
            return refuse(
                "name_taken",
                format!("The club already knows a {name}. Add a last name."),
            );
        }
        let joins_rotation =
            hosts && role == Role::Member && !(person.hosts && person.role == role);
        let changes = [
            (name != person.name).then_some(PersonEvent::Renamed(name)),
            (role != person.role).then_some(PersonEvent::Became(role, self.today)),
            (hosts != person.hosts).then_some(PersonEvent::Hosts(hosts)),
        ];
        changes.into_iter().flatten().try_for_each(|change| self.emit_for(id, change))?;
        self.set_details(id, details)?;
        if joins_rotation { self.deal_hostesses_again() } else { Ok(()) }
    }

    pub(super) fn set_left(&mut self, id: PersonId, left: bool) -> Result<(), Problem> {
        if left {
            // She holds the host's link of each game that she ran.
            let hers =
                self.nights.values().filter(|it| it.hostess == Some(id) && it.party.is_some());
            let played: Vec<_> = hers.filter(|it| it.results.is_some()).map(|it| it.id).collect();
            played
                .into_iter()
                .try_for_each(|night| self.emit_on(night, NightEvent::Party(None)))?;
            return self.emit_for(id, PersonEvent::Left);
        }
        let role = self.person(id)?.role;
        self.emit_for(id, PersonEvent::Became(role, self.today))?;
        if role == Role::Member { self.deal_hostesses_again() } else { Ok(()) }
    }

    pub(super) fn raise_sub(&mut self, id: PersonId) -> Result<(), Problem> {
        match self.subs().windows(2).find(|pair| pair[1] == id) {
            Some(pair) => self.emit(Event::SubsSwapped(pair[0], id)),
            None => Ok(()),
        }
    }
}
