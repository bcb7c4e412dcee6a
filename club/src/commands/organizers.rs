//! The club's settings, and who runs it.

use bunco_engine::rules::StoredRules;
use bunco_party::protocol::{Problem, RulesDraft};
use bunco_party::{house_rules, key_of, names};

use super::refuse;
use crate::limits;
use crate::log::Event;
use crate::protocol::Settings;
use crate::state::{Club, Context};

pub(super) fn checked(settings: Settings, context: Context) -> Result<Settings, Problem> {
    let name = names::line(&settings.name, "A club’s name", limits::CLUB_NAME_CHARS)?;
    if name.is_empty() {
        return refuse("bad_name", "Type a name for your club.");
    }
    if (context.zones)(&settings.zone, 0).is_none() {
        return refuse(
            "bad_zone",
            "We don’t know that time zone. Choose one like America/Chicago.",
        );
    }
    if settings.offer_hours.is_some_and(|hours| !limits::OFFER_HOURS.contains(&hours)) {
        let most = limits::OFFER_HOURS.end();
        return refuse("bad_request", format!("A sub can have 1 to {most} hours to answer."));
    }
    Ok(Settings { name, ..settings })
}

impl Club {
    pub(super) fn set_settings(&mut self, settings: Settings) -> Result<(), Problem> {
        self.emit(Event::Settings(checked(settings, self.context)?))?;
        self.set_today();
        Ok(())
    }

    pub(super) fn set_rules(&mut self, rules: RulesDraft) -> Result<(), Problem> {
        let (rules, currency) = (house_rules::from_draft(rules)?, &self.rules.currency);
        if rules.currency != *currency && !self.ledger.entries().is_empty() {
            return refuse(
                "bad_rules",
                format!("The ledger is in {currency}, so that cannot change."),
            );
        }
        self.emit(Event::Rules(Box::new(StoredRules(rules))))
    }

    pub(super) fn add_organizer(&mut self, name: &str, token: &str) -> Result<(), Problem> {
        if self.organizers().count() >= limits::ORGANIZERS {
            return refuse(
                "too_many",
                format!("A club can have {} organizers.", limits::ORGANIZERS),
            );
        }
        if self.caller(token).is_ok() {
            return refuse("bad_token", "That link is already in use.");
        }
        self.emit(Event::OrganizerAdded { name: names::clean(name)?, key: key_of(token)? })
    }

    pub(super) fn remove_organizer(&mut self, organizer: usize) -> Result<(), Problem> {
        if !self.can_do_without(organizer) {
            return refuse("last_organizer", "Another organizer must save her link first.");
        }
        self.emit(Event::OrganizerRemoved(organizer))
    }
}
