//! The calendar: dates, hostesses, and votes on a date.

use std::collections::BTreeMap;

use bunco_party::names;
use bunco_party::protocol::Problem;
use jiff::ToSpan;
use jiff::civil::{Date, DateTime};

use super::refuse;
use crate::limits;
use crate::log::{Event, NightEvent, Status};
use crate::protocol::{NightId, PersonId, Reply, Role, Schedule};
use crate::state::Club;
use crate::state::night::Night;

fn check_date(when: DateTime) -> Result<(), Problem> {
    if !limits::YEARS.contains(&when.year()) {
        let (first, last) = limits::YEARS.into_inner();
        return refuse("bad_date", format!("Check the year. It can be from {first} to {last}."));
    }
    Ok(())
}

impl Club {
    /// Brings the coming nights into line with the schedule, and gives each a hostess.
    pub(super) fn plan_ahead(&mut self) -> Result<(), Problem> {
        let months = self.today.first_of_month().series(1.month());
        for month in months.take(limits::MONTHS_AHEAD as usize + 1) {
            self.plan_month(month)?;
        }
        self.fill_hostesses()
    }

    fn plan_month(&mut self, month: Date) -> Result<(), Problem> {
        let id = NightId(month.year() as u32 * 100 + month.month() as u32);
        let due = self.schedule.and_then(|it| it.in_month_of(month));
        let due = due.filter(|when| when.date() >= self.today);
        let Some(night) = self.nights.get(&id) else {
            let is_taken = |when: &DateTime| self.night_on(when.date(), None).is_some();
            return match due.filter(|when| !is_taken(when) && self.nights.len() < limits::NIGHTS) {
                Some(when) => self.emit(Event::Planned(id, when)),
                None => Ok(()),
            };
        };
        let (status, when) = (night.status, night.when);
        let is_over = night.is_past(self.today) && status != Status::Dropped;
        if is_over || status == Status::Skipped || night.moved_by_hand || night.is_announced() {
            return Ok(());
        }
        let due = due.filter(|when| self.night_on(when.date(), Some(id)).is_none());
        if let Some(when) = due.filter(|&due| due != when) {
            self.emit_on(id, NightEvent::Moved { when, by_hand: false })?;
        }
        match (due, status) {
            (Some(_), Status::Dropped) => self.emit_on(id, NightEvent::Status(Status::On)),
            (None, Status::On) => self.emit_on(id, NightEvent::Status(Status::Dropped)),
            _ => Ok(()),
        }
    }

    fn night_on(&self, date: Date, except: Option<NightId>) -> Option<&Night> {
        let mut nights = self.nights.values().filter(|it| Some(it.id) != except);
        nights.find(|it| it.status == Status::On && it.when.date() == date)
    }

    /// Each night that needs a hostess goes to whoever has waited longest for a turn.
    fn fill_hostesses(&mut self) -> Result<(), Problem> {
        let takes_turns = self.people().filter(|(_, it)| it.is(Role::Member) && it.hosts);
        let mut last: BTreeMap<_, _> = takes_turns.map(|(id, it)| (id, it.since)).collect();
        let is_covered = |night: &Night| {
            let is_listed = |id| self.person(id).is_ok_and(|it| it.is_listed());
            night
                .hostess
                .is_some_and(|id| last.contains_key(&id) || night.hostess_by_hand && is_listed(id))
        };
        let open = self.open_nights().into_iter().filter(|night| !is_covered(night));
        let uncovered: Vec<_> = open.map(|night| (night.id, night.when.date())).collect();
        for night in self.nights.values().filter(|night| night.status == Status::On) {
            if let Some(date) = night.hostess.and_then(|id| last.get_mut(&id)) {
                // The day after, so that tonight's hostess goes behind those who joined today.
                *date = night.when.date().saturating_add(1.day()).max(*date);
            }
        }
        for (night, date) in uncovered {
            let next = last.iter().min_by_key(|&(_, date)| date).map(|(&id, _)| id);
            last.extend(next.map(|id| (id, date.saturating_add(1.day()))));
            self.hand_to(night, next, false)?;
        }
        Ok(())
    }

    /// Makes room in the rotation for a newcomer. Nights that are settled keep their hostesses.
    pub(super) fn deal_hostesses_again(&mut self) -> Result<(), Problem> {
        let is_loose =
            |it: &&Night| !it.hostess_by_hand && !it.is_announced() && it.place.is_empty();
        let loose: Vec<_> =
            self.open_nights().into_iter().filter(is_loose).map(|it| it.id).collect();
        loose.into_iter().try_for_each(|night| self.hand_to(night, None, false))
    }

    /// The place was the last hostess's, so it goes with her.
    fn hand_to(
        &mut self,
        id: NightId,
        person: Option<PersonId>,
        by_hand: bool,
    ) -> Result<(), Problem> {
        let night = self.night(id)?;
        if (night.hostess, night.hostess_by_hand) == (person, by_hand) {
            return Ok(());
        }
        if night.hostess.is_some() && night.hostess != person && !night.place.is_empty() {
            self.describe(id, String::new(), night.note.clone())?;
        }
        self.emit_on(id, NightEvent::Hostess { person, by_hand })
    }

    pub(super) fn set_schedule(&mut self, schedule: Option<Schedule>) -> Result<(), Problem> {
        if schedule.is_some_and(|it| it.day().is_none() || !matches!(it.week, -1 | 1..=5)) {
            return refuse("bad_date", "Choose a week of the month and a day of the week.");
        }
        self.emit(Event::Schedule(schedule))?;
        // Other months may have nights now, so the turns are dealt afresh.
        self.deal_hostesses_again()
    }

    fn check_free(&self, when: DateTime, night: Option<NightId>) -> Result<(), Problem> {
        check_date(when)?;
        match self.night_on(when.date(), night) {
            Some(_) => refuse("date_taken", "The club already has a night on that day."),
            None => Ok(()),
        }
    }

    pub(super) fn add_night(&mut self, when: DateTime) -> Result<(), Problem> {
        self.check_free(when, None)?;
        let (all, coming) = (limits::NIGHTS, limits::COMING_NIGHTS);
        if self.nights.len() >= all
            || when.date() >= self.today && self.open_nights().len() >= coming
        {
            return refuse(
                "too_many",
                format!("A club holds {all} nights, {coming} of them to come."),
            );
        }
        // Below every month's id, and unused, since no night is ever removed.
        let id = NightId(self.nights.len() as u32);
        self.emit(Event::Planned(id, when))?;
        self.emit_on(id, NightEvent::Moved { when, by_hand: true })
    }

    pub(super) fn move_night(
        &mut self,
        id: NightId,
        when: DateTime,
        ask_again: bool,
    ) -> Result<(), Problem> {
        self.check_free(when, Some(id))?;
        self.emit_on(id, NightEvent::Moved { when, by_hand: true })?;
        if !ask_again {
            return Ok(());
        }
        // They keep an offer, so that they hear of the move and can answer again.
        let subs = self.expected_subs(self.night(id)?);
        self.emit_on(id, NightEvent::RepliesCleared)?;
        subs.into_iter().try_for_each(|sub| self.emit_on(id, NightEvent::Asked(sub, None)))
    }

    pub(super) fn skip_night(&mut self, id: NightId, skipped: bool) -> Result<(), Problem> {
        let night = self.night(id)?;
        if night.results.is_some() {
            return refuse("night_over", "That night has results. Remove them first.");
        }
        if !skipped {
            self.check_free(night.when, Some(id))?;
        } else if night.vote.is_some() {
            self.emit_on(id, NightEvent::VoteClosed)?;
        }
        self.emit_on(id, NightEvent::Status(if skipped { Status::Skipped } else { Status::On }))
    }

    pub(super) fn set_hostess(&mut self, night: NightId, person: PersonId) -> Result<(), Problem> {
        self.check_listed(person)?;
        self.hand_to(night, Some(person), true)
    }

    pub(super) fn swap_hostesses(&mut self, a: NightId, b: NightId) -> Result<(), Problem> {
        let home = |id| self.open_night(id).map(|it| (it.hostess, it.place.clone()));
        for (id, (person, place)) in [(a, home(b)?), (b, home(a)?)] {
            self.emit_on(id, NightEvent::Hostess { person, by_hand: true })?;
            self.describe(id, place, self.night(id)?.note.clone())?;
        }
        Ok(())
    }

    pub(super) fn describe(
        &mut self,
        night: NightId,
        place: String,
        note: String,
    ) -> Result<(), Problem> {
        let place = names::line(&place, "A place", limits::PLACE_CHARS)?;
        let note = names::line(&note, "A note", limits::NOTE_CHARS)?;
        self.emit_on(night, NightEvent::Described { place, note })
    }

    pub(super) fn open_vote(
        &mut self,
        night: NightId,
        mut dates: Vec<DateTime>,
    ) -> Result<(), Problem> {
        if self.open_night(night)?.vote.is_some() {
            return refuse("vote_open", "That night already has a vote.");
        }
        dates.sort();
        dates.dedup();
        if !limits::VOTE_DATES.contains(&dates.len()) || dates[0].date() < self.today {
            let (fewest, most) = limits::VOTE_DATES.into_inner();
            return refuse(
                "bad_date",
                format!("Offer {fewest} to {most} different dates, none in the past."),
            );
        }
        dates.iter().try_for_each(|&when| self.check_free(when, Some(night)))?;
        self.emit_on(night, NightEvent::VoteOpened(dates))
    }

    fn check_on_ballot(&self, night: NightId, date: DateTime) -> Result<(), Problem> {
        let is_offered =
            self.night(night)?.vote.as_ref().is_some_and(|it| it.dates.contains(&date));
        if is_offered { Ok(()) } else { refuse("vote_closed", "The vote on that date is over.") }
    }

    pub(super) fn vote(
        &mut self,
        night: NightId,
        person: PersonId,
        date: DateTime,
        can: bool,
    ) -> Result<(), Problem> {
        self.check_on_ballot(night, date)?;
        if !self.is(person, Role::Member) {
            return refuse("not_allowed", "Only members vote on a date.");
        }
        self.emit_on(night, NightEvent::Voted(person, date, can))
    }

    pub(super) fn close_vote(
        &mut self,
        id: NightId,
        chosen: Option<DateTime>,
    ) -> Result<(), Problem> {
        if let Some(when) = chosen {
            self.check_on_ballot(id, when)?;
            let night = self.night(id)?;
            let votes = night.vote.iter().flat_map(|vote| &vote.can).filter(|it| it.0.0 == when);
            let votes: Vec<_> = votes.map(|(&(_, person), &can)| (person, can)).collect();
            self.move_night(id, when, night.when.date() != when.date())?;
            for (person, can) in votes {
                self.record_reply(id, person, Some(if can { Reply::Yes } else { Reply::No }))?;
            }
        }
        self.emit_on(id, NightEvent::VoteClosed)
    }
}
