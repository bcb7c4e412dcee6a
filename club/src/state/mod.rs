//! A club as its log leaves it. Only this module changes one.

mod apply;
pub mod ledger;
pub mod night;
mod seasons;

use std::collections::{BTreeMap, HashSet};

use bunco_engine::Rules;
use bunco_party::keys::{CommandId, Key};
use bunco_party::names;
use bunco_party::protocol::Problem;
use bunco_party::time::Millis;
use jiff::civil::Date;

use self::ledger::Ledger;
use self::night::Night;
pub use self::seasons::Ranked;
use crate::log::{Details, Event, Season};
use crate::protocol::{NightId, PersonId, Role, Schedule, Settings};
use crate::time::{Zone, Zones};

/// What a home tells a club along with each request.
#[derive(Clone, Copy)]
pub struct Context {
    pub now: Millis,
    pub zones: Zones,
    /// Fresh random bytes, which new links are made from.
    pub seed: [u8; 32],
}

pub struct Club {
    pub(crate) context: Context,
    pub(crate) today: Date,
    pub(crate) uid: String,
    pub(crate) settings: Settings,
    pub(crate) rules: Rules,
    pub(crate) schedule: Option<Schedule>,
    /// One who was removed leaves her place empty.
    pub(crate) organizers: Vec<Option<Organizer>>,
    pub(crate) people: Vec<Person>,
    pub(crate) details: Details,
    pub(crate) nights: BTreeMap<NightId, Night>,
    /// Every party that a night has ever had.
    pub(crate) parties: HashSet<String>,
    pub(crate) seasons: Vec<Season>,
    pub(crate) ledger: Ledger,
    /// Counts changes that alter every night's calendar entry.
    pub(crate) revision: u32,
    pub(crate) commands: HashSet<CommandId>,
    pub(crate) log: Vec<String>,
    /// Applied, and not yet in a batch.
    pub(crate) unsaved: Vec<Event>,
}

pub struct Organizer {
    pub name: String,
    pub key: Key,
    pub saved_link: bool,
}

pub struct Person {
    pub name: String,
    pub former_names: Vec<String>,
    pub role: Role,
    /// When she took that role, which is her place in the hostesses' rotation until she hosts.
    pub since: Date,
    pub left: bool,
    pub hosts: bool,
    /// Subs are asked from the lowest up.
    pub rank: usize,
    pub token: String,
    pub has_link: bool,
    pub subs_brought: u32,
    /// The last day, counted from 1970, that her link changed anything, and how many times.
    pub changes: (Millis, u32),
}

impl Person {
    pub fn is(&self, role: Role) -> bool {
        self.role == role && !self.left
    }

    pub fn is_listed(&self) -> bool {
        self.is(Role::Member) || self.is(Role::Sub)
    }
}

/// Whose link a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Organizer(usize),
    Person(PersonId),
}

impl Caller {
    pub fn person(self) -> Option<PersonId> {
        match self {
            Self::Organizer(_) => None,
            Self::Person(person) => Some(person),
        }
    }

    pub fn is_organizer(self) -> bool {
        self.person().is_none()
    }

    pub fn speaks_for(self, person: PersonId) -> bool {
        self.person().is_none_or(|own| own == person)
    }

    pub fn can_host(self, night: &Night) -> bool {
        self.is_organizer() || night.hostess == self.person()
    }
}

/// A wrong token gets the same answer as a club that is not there.
pub fn no_club() -> Problem {
    Problem::new("not_found", "This link does not open a club. Ask your organizer for a new one.")
}

pub fn require(is_allowed: bool) -> Result<(), Problem> {
    let refusal = || Problem::new("not_allowed", "Only an organizer can do that.");
    is_allowed.then_some(()).ok_or_else(refusal)
}

impl Club {
    pub(crate) fn caller(&self, token: &str) -> Result<Caller, Problem> {
        let key = Key::of(token).ok_or_else(no_club)?;
        let organizer = self.organizers().find(|(_, it)| it.key == key);
        // Hashes are compared, so that the time taken says nothing of a token.
        let person =
            || self.people().find(|(_, it)| it.is_listed() && Key::of(&it.token) == Some(key));
        (organizer.map(|(index, _)| Caller::Organizer(index)))
            .or_else(|| person().map(|(id, _)| Caller::Person(id)))
            .ok_or_else(no_club)
    }

    pub fn check_organizer(&self, token: &str) -> Result<(), Problem> {
        require(self.caller(token)?.is_organizer())
    }

    pub(crate) fn zone(&self) -> Zone<'_> {
        Zone(&self.settings.zone, self.context.zones)
    }

    pub(crate) fn organizers(&self) -> impl Iterator<Item = (usize, &Organizer)> {
        self.organizers.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?)))
    }

    pub(crate) fn can_do_without(&self, organizer: usize) -> bool {
        self.organizers().any(|(other, it)| other != organizer && it.saved_link)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = (PersonId, &Person)> {
        (0..=u16::MAX).map(PersonId).zip(&self.people)
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = PersonId> {
        self.people().filter(|(_, it)| it.is(Role::Member)).map(|(id, _)| id)
    }

    pub(crate) fn subs(&self) -> Vec<PersonId> {
        let mut subs: Vec<_> = self.people().filter(|(_, it)| it.is(Role::Sub)).collect();
        subs.sort_by_key(|(_, it)| it.rank);
        subs.into_iter().map(|(id, _)| id).collect()
    }

    pub(crate) fn person(&self, id: PersonId) -> Result<&Person, Problem> {
        let missing = || Problem::new("no_such_person", "She is not in this club.");
        self.people.get(usize::from(id.0)).ok_or_else(missing)
    }

    pub(crate) fn is(&self, id: PersonId, role: Role) -> bool {
        self.person(id).is_ok_and(|it| it.is(role))
    }

    pub(crate) fn name(&self, id: PersonId) -> &str {
        self.person(id).map_or("", |it| &it.name)
    }

    pub(crate) fn named(&self, name: &str) -> Option<PersonId> {
        self.people().find(|(_, it)| names::same(&it.name, name)).map(|(id, _)| id)
    }

    pub(crate) fn night(&self, id: NightId) -> Result<&Night, Problem> {
        let missing = || Problem::new("no_such_night", "That night is not on the calendar.");
        self.nights.get(&id).ok_or_else(missing)
    }

    pub(crate) fn nights_in_order(&self) -> Vec<&Night> {
        let mut nights: Vec<_> = self.nights.values().collect();
        nights.sort_by_key(|night| night.when);
        nights
    }

    pub(crate) fn open_nights(&self) -> Vec<&Night> {
        self.nights_in_order().into_iter().filter(|night| night.is_open(self.today)).collect()
    }
}
