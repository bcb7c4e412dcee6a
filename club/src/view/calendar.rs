//! Nights as iCalendar events. A night keeps its UID, so a change updates the same event.

use bunco_party::keys::Key;
use bunco_party::names::one_line;
use bunco_party::protocol::Problem;
use chrono::TimeDelta;
use icalendar::{Alarm, Calendar, Component, Event, EventLike, EventStatus};

use crate::log::Status;
use crate::state::night::Night;
use crate::state::{Club, no_club};
use crate::time::{HOUR, utc};

const LENGTH: i64 = 3 * HOUR.cast_signed();

/// A calendar service gets this, and so cannot answer for her. It stops working with her link.
pub(super) fn feed_token(link: Key) -> String {
    link.token_for("calendar feed")
}

/// In UTC, which needs no description of the zone and shows right in any other.
fn stamp(at: i64) -> String {
    let at = utc(at);
    let (date, time) = ((at.year(), at.month(), at.day()), (at.hour(), at.minute(), at.second()));
    format!("{:04}{:02}{:02}T{:02}{:02}{:02}Z", date.0, date.1, date.2, time.0, time.1, time.2)
}

impl Club {
    pub fn feed(&self, token: &str) -> Result<String, Problem> {
        let people =
            self.people.iter().filter(|it| it.is_listed()).filter_map(|it| Key::of(&it.token));
        let mut links = self.organizers().map(|(_, it)| it.key).chain(people);
        let asked = Key::of(token).ok_or_else(no_club)?;
        links.find(|&link| Key::of(&feed_token(link)) == Some(asked)).ok_or_else(no_club)?;
        Ok(self.calendar(self.nights_in_order()))
    }

    pub(super) fn calendar<'a>(&self, nights: impl IntoIterator<Item = &'a Night>) -> String {
        let mut calendar = Calendar::new();
        calendar.name(&one_line(&self.settings.name));
        calendar.extend(nights.into_iter().map(|night| self.event(night)));
        calendar.to_string()
    }

    fn event(&self, night: &Night) -> Event {
        let uid = format!("{}-{}@bunco", one_line(&self.uid), night.id.0);
        let (starts, revised) =
            (self.zone().instant(night.when), stamp(night.revised_at.cast_signed()));
        let is_on = night.status == Status::On;
        // Some calendars show a canceled event as they do any other.
        let title = format!("{}{}", if is_on { "" } else { "Canceled: " }, self.settings.name);
        let hostess = night.hostess.map(|id| format!("{} is hosting.", self.name(id)));
        let mut event = Event::new();
        event
            .uid(&uid)
            .sequence(night.revision + self.revision)
            .add_property("DTSTAMP", &revised)
            .add_property("DTSTART", stamp(starts))
            .add_property("DTEND", stamp(starts + LENGTH))
            .summary(&one_line(&title))
            .location(&one_line(&night.place))
            .description(&one_line(&format!("{} {}", hostess.unwrap_or_default(), night.note)))
            .status(if is_on { EventStatus::Confirmed } else { EventStatus::Cancelled });
        if is_on {
            // Given no UID and stamp, the library would ask for random bytes and the time.
            let mut alarm = Alarm::display("Bunco is tomorrow", -TimeDelta::days(1));
            event.alarm(
                alarm.uid(&format!("reminder-{uid}")).add_property("DTSTAMP", revised).done(),
            );
        }
        event.done()
    }
}
