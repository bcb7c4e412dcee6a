//! Applying events. A log may come from a file, so nothing in one is trusted to be sound.

use bunco_party::protocol::Problem;
use bunco_party::time::Millis;

use super::ledger::{self, About};
use super::night::Night;
use super::{Club, Context, Organizer, Person};
use crate::limits;
use crate::log::{Batch, Event, FORMAT, NightEvent, PersonEvent, Stored};
use crate::protocol::PersonId;
use crate::time::{DAY, Zone};

/// It quotes nothing of the log, since a server logs it.
fn damaged() -> Problem {
    Problem::new("damaged", "This club’s records are damaged, and cannot be read.")
}

fn parse(text: &str) -> Result<Batch, Problem> {
    #[derive(serde::Deserialize)]
    struct Head {
        format: u32,
    }
    serde_json::from_str(text).ok().filter(|it: &Batch| it.format == FORMAT).ok_or_else(|| {
        match serde_json::from_str(text) {
            Ok(Head { format }) if format > FORMAT => Problem::new(
                "newer",
                "This club was saved by a newer Bunco. Update Bunco to open it.",
            ),
            _ => damaged(),
        }
    })
}

impl Club {
    pub(crate) fn replay(stored: Stored, context: Context) -> Result<Self, Problem> {
        let first = parse(stored.log.first().ok_or_else(damaged)?)?;
        let mut club = Self::founded(first.events.first().ok_or_else(damaged)?, context)?;
        club.commands.reserve(stored.log.len());
        for text in &stored.log[1..] {
            let batch = parse(text)?;
            club.note(&batch);
            let applied = batch.events.into_iter().try_for_each(|it| club.apply(it, batch.at));
            applied.ok_or_else(damaged)?;
        }
        club.details = serde_json::from_str(&stored.details).map_err(|_| damaged())?;
        club.log = stored.log;
        club.set_today();
        Ok(club)
    }

    pub(crate) fn founded(event: &Event, context: Context) -> Result<Self, Problem> {
        let Event::Founded { uid, key, settings, rules } = event.clone() else {
            return Err(damaged());
        };
        Ok(Self {
            context,
            today: Zone(&settings.zone, context.zones).local(context.now).date(),
            uid,
            settings,
            rules: rules.0,
            schedule: None,
            organizers: vec![Some(Organizer { name: String::new(), key, saved_link: false })],
            people: Vec::new(),
            details: Default::default(),
            nights: Default::default(),
            parties: Default::default(),
            seasons: Vec::new(),
            ledger: Default::default(),
            revision: 0,
            commands: Default::default(),
            log: Vec::new(),
            unsaved: Vec::new(),
        })
    }

    pub(crate) fn set_today(&mut self) {
        self.today = self.zone().local(self.context.now).date();
    }

    pub(crate) fn emit(&mut self, event: Event) -> Result<(), Problem> {
        self.unsaved.push(event.clone());
        let refusal = || Problem::bad_request("That cannot be done. Reload, and try again.");
        self.apply(event, self.context.now).ok_or_else(refusal)
    }

    pub(crate) fn note(&mut self, batch: &Batch) {
        self.commands.extend(batch.command);
        if let Some(person) = batch.by.and_then(|id| self.person_mut(id)) {
            let (day, count) = person.changes;
            let today = batch.at / DAY;
            person.changes = (today, if day == today { count + 1 } else { 1 });
            person.has_link = true;
        }
    }

    fn person_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.get_mut(usize::from(id.0))
    }

    fn apply(&mut self, event: Event, at: Millis) -> Option<()> {
        match event {
            Event::Founded { .. } => return None,
            Event::Reopened { key } => {
                self.organizers =
                    vec![Some(Organizer { name: String::new(), key, saved_link: false })];
                self.nights.values_mut().for_each(|night| night.party = None);
            }
            Event::Settings(settings) => {
                (self.settings, self.revision) = (settings, self.revision + 1)
            }
            Event::Rules(rules) => self.rules = rules.0,
            Event::Schedule(schedule) => self.schedule = schedule,
            Event::OrganizerAdded { name, key } => {
                self.organizers.push(Some(Organizer { name, key, saved_link: false }));
            }
            Event::OrganizerRemoved(index) => *self.organizers.get_mut(index)? = None,
            Event::LinkSaved(index) => self.organizers.get_mut(index)?.as_mut()?.saved_link = true,
            Event::Joined { name, role, token, on } => self.people.push(Person {
                name,
                former_names: Vec::new(),
                role,
                since: on,
                left: false,
                hosts: true,
                rank: self.people.len(),
                token,
                has_link: false,
                subs_brought: 0,
                changes: (0, 0),
            }),
            Event::Person(id, event) => {
                self.revision += u32::from(matches!(event, PersonEvent::Renamed(_)));
                self.person_mut(id)?.apply(event);
            }
            Event::SubsSwapped(a, b) => {
                let [a, b] = self.people.get_disjoint_mut([a.0.into(), usize::from(b.0)]).ok()?;
                std::mem::swap(&mut a.rank, &mut b.rank);
            }
            Event::Planned(id, when) => {
                limits::YEARS.contains(&when.year()).then_some(())?;
                self.nights.insert(id, Night::new(id, when, at));
            }
            Event::Night(id, event) => {
                if let NightEvent::Party(Some(linked)) = &event {
                    self.parties.insert(linked.party.clone());
                }
                self.nights.get_mut(&id)?.apply(event, at);
            }
            Event::Results { night, results, on } => {
                let night = self.nights.get_mut(&night)?;
                ledger::post(&mut self.ledger, night, results.as_deref(), on);
                night.was_posted |= results.is_some();
                night.results = results.map(|results| *results);
            }
            Event::Entered { on, kind, person, cents, note } => {
                self.ledger.enter(About { date: on, kind, person, night: None }, cents, note);
            }
            Event::Reversed { on, entry } => {
                self.ledger.reverse(entry, |about| About { date: on, ..about })?
            }
            Event::SeasonEnded(season) => self.seasons.push(season),
            Event::SeasonReopened => drop(self.seasons.pop()?),
        }
        // Some events go through all of these.
        (self.people.len() <= limits::PEOPLE && self.nights.len() <= limits::NIGHTS).then_some(())
    }
}

impl Person {
    fn apply(&mut self, event: PersonEvent) {
        match event {
            PersonEvent::Renamed(name) => {
                self.former_names.push(std::mem::replace(&mut self.name, name));
            }
            PersonEvent::Became(role, on) => {
                // Someone taken off the list by mistake keeps her turn to host.
                self.since = if role == self.role { self.since } else { on };
                (self.role, self.left) = (role, false);
            }
            PersonEvent::Left => self.left = true,
            PersonEvent::Hosts(hosts) => self.hosts = hosts,
            PersonEvent::Linked(token) => (self.token, self.has_link) = (token, false),
            PersonEvent::LinkSent => self.has_link = true,
            PersonEvent::BroughtSub => self.subs_brought += 1,
        }
    }
}
