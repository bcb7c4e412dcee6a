//! What each link is shown. Details, debts and tokens leave a club only through here.

mod calendar;
mod ledger;
mod messages;
mod night;
mod season;

use bunco_device::{Answer, json};
use bunco_party::keys::Key;
use bunco_party::protocol::Problem;

use crate::log::Status;
use crate::protocol::{ClubView, OrganizerView, PersonId, PersonView, Private, Question};
use crate::state::ledger::debts;
use crate::state::{Caller, Club, Organizer, Person, require};
use crate::words;

impl Club {
    pub fn view(&self, token: &str) -> Result<ClubView, Problem> {
        let (caller, debts) = (self.caller(token)?, debts(&self.ledger));
        let person = |(id, it): (PersonId, &Person)| PersonView {
            person: id,
            name: it.name.clone(),
            role: it.role,
            left: it.left,
            hosts: it.hosts,
            owes: caller.speaks_for(id).then(|| debts.get(&id).copied().unwrap_or(0)),
            private: caller.is_organizer().then(|| Private {
                details: self.details.get(&id).cloned().unwrap_or_default(),
                token: it.token.clone(),
                needs_link: !it.has_link,
            }),
        };
        let organizer = |(index, it): (usize, &Organizer)| OrganizerView {
            organizer: index,
            name: it.name.clone(),
            is_me: caller == Caller::Organizer(index),
            saved_link: it.saved_link,
            can_remove: self.can_do_without(index),
        };
        let nights = self.nights_in_order().into_iter().filter(|it| it.status != Status::Dropped);
        Ok(ClubView {
            version: self.log.len(),
            settings: self.settings.clone(),
            rules: self.rules.clone(),
            schedule: self.schedule,
            meets: self.schedule.and_then(words::schedule),
            today: self.today,
            me: caller.person(),
            feed: Key::of(token).map(calendar::feed_token).unwrap_or_default(),
            people: self.people().map(person).collect(),
            subs: self.subs(),
            next: self.open_nights().first().map(|night| night.id),
            nights: nights.map(|night| self.night_view(caller, night)).collect(),
            seasons: (0..=self.seasons.len()).map(|season| self.season_name(season)).collect(),
            organizers: caller.is_organizer().then(|| self.organizers().map(organizer).collect()),
        })
    }

    pub fn ask(self, token: &str, question: Question) -> Answer {
        let caller = self.caller(token)?;
        let organizers_only = || require(caller.is_organizer());
        match question {
            Question::Season { season, sorting } => json(self.season(season, sorting)),
            Question::Person { person } => json(self.person_page(caller, person)?),
            Question::Results { night } => json(self.night_results(caller, self.night(night)?)?),
            Question::Calendar { night } => json(self.calendar([self.night(night)?])),
            Question::Message { topic, page } => {
                json(organizers_only().and_then(|()| self.message(topic, page.as_deref()))?)
            }
            Question::Ledger { most } => json(organizers_only().map(|()| self.ledger_view(most))?),
            Question::LedgerCsv => json(organizers_only().map(|()| self.ledger_csv())?),
            Question::File => json(organizers_only().map(|()| self.into_file())?),
        }
    }
}
