//! Dates in a club's own time zone.

use bunco_party::time::Millis;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Weekday};
use jiff::tz::Offset;

use crate::protocol::Schedule;

pub const HOUR: Millis = 60 * 60 * 1_000;
pub const DAY: Millis = 24 * HOUR;

/// How many seconds a named zone is ahead of UTC at an instant, or None if there is no such zone.
/// A home supplies it, so that a browser need not download the database of zones.
pub type Zones = fn(zone: &str, at: i64) -> Option<i32>;

#[derive(Clone, Copy)]
pub struct Zone<'a>(pub &'a str, pub Zones);

impl Zone<'_> {
    /// A zone that another home knew and this one does not counts as UTC.
    fn offset(self, at: i64) -> i64 {
        i64::from(self.1(self.0, at).unwrap_or(0)) * 1_000
    }

    pub fn local(self, at: Millis) -> DateTime {
        let at = i64::try_from(at).unwrap_or(0);
        utc(at.saturating_add(self.offset(at)))
    }

    /// A time that comes twice is the first, and one that the clocks skip is an hour later.
    pub fn instant(self, local: DateTime) -> i64 {
        let as_utc = Offset::UTC.to_timestamp(local).map_or(0, Timestamp::as_millisecond);
        let day = DAY.cast_signed();
        let offsets = [as_utc - day, as_utc + day].map(|near| self.offset(near));
        let fits = offsets.into_iter().find(|&offset| self.offset(as_utc - offset) == offset);
        as_utc - fits.unwrap_or(offsets[0])
    }
}

pub fn utc(at: i64) -> DateTime {
    Offset::UTC.to_datetime(Timestamp::from_millisecond(at).unwrap_or_default())
}

impl Schedule {
    pub(crate) fn day(self) -> Option<Weekday> {
        Weekday::from_monday_one_offset(self.weekday).ok()
    }

    pub(crate) fn in_month_of(self, date: Date) -> Option<DateTime> {
        Some(date.nth_weekday_of_month(self.week, self.day()?).ok()?.to_datetime(self.time))
    }
}
