//! Replies, and filling the tables with subs. A member always has a seat, and nobody loses one.

use bunco_party::names;
use bunco_party::protocol::Problem;
use bunco_party::time::Millis;

use super::refuse;
use crate::limits;
use crate::log::{NightEvent, PersonEvent, Status};
use crate::protocol::{NightId, PersonId, Reply, Role};
use crate::state::night::Night;
use crate::state::{Caller, Club};
use crate::time::HOUR;

impl Club {
    pub(super) fn open_night(&self, id: NightId) -> Result<&Night, Problem> {
        match self.night(id)? {
            night if night.is_open(self.today) => Ok(night),
            night if night.status == Status::On => refuse("night_over", "That night is over."),
            _ => refuse("night_over", "That night has been called off."),
        }
    }

    pub(super) fn check_listed(&self, id: PersonId) -> Result<(), Problem> {
        let person = self.person(id)?;
        if person.is_listed() {
            return Ok(());
        }
        refuse("no_such_person", format!("{} is not on the club’s list.", person.name))
    }

    pub(super) fn answer(
        &mut self,
        caller: Caller,
        id: NightId,
        person: PersonId,
        reply: Option<Reply>,
    ) -> Result<(), Problem> {
        self.check_listed(person)?;
        let night = self.open_night(id)?;
        let wants_seat = matches!(reply, Some(Reply::Yes | Reply::Maybe));
        if wants_seat && !caller.is_organizer() && !self.can_accept(night, person) {
            return match night.seats.offers.get(&person) {
                Some(_) => refuse("lapsed", "That offer has expired. Ask if a seat is still open."),
                None => refuse("not_asked", "Your organizer will ask you when a seat opens up."),
            };
        }
        self.record_reply(id, person, reply)
    }

    pub(super) fn record_reply(
        &mut self,
        id: NightId,
        person: PersonId,
        reply: Option<Reply>,
    ) -> Result<(), Problem> {
        let night = self.night(id)?;
        if night.seats.replies.get(&person).copied() == reply {
            return Ok(());
        }
        let is_sub_accepting = reply == Some(Reply::Yes) && self.is(person, Role::Sub);
        let must_wait = is_sub_accepting && self.open_seats(night) == 0;
        self.release_stand_in(id, person)?;
        self.emit_on(id, NightEvent::Replied(person, reply))?;
        if is_sub_accepting {
            // Her offer no longer lapses, so a slip of the thumb can be put right.
            self.emit_on(id, NightEvent::Asked(person, None))?;
        }
        if must_wait { self.emit_on(id, NightEvent::Waits(person)) } else { Ok(()) }
    }

    fn release_stand_in(&mut self, id: NightId, member: PersonId) -> Result<(), Problem> {
        let Some(&sub) = self.night(id)?.seats.stand_ins.get(&member) else { return Ok(()) };
        self.emit_on(id, NightEvent::Replied(sub, None))?;
        self.emit_on(id, NightEvent::OfferTakenBack(sub))
    }

    /// After any command: seats that have opened go to those in line.
    pub(super) fn fill_seats(&mut self) -> Result<(), Problem> {
        let open = self.open_nights().into_iter();
        for (id, line) in open.map(|night| (night.id, self.waiting(night))).collect::<Vec<_>>() {
            for person in line {
                if self.is(person, Role::Member) || self.open_seats(self.night(id)?) > 0 {
                    self.emit_on(id, NightEvent::Seated(person))?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn set_tables(&mut self, night: NightId, tables: u16) -> Result<(), Problem> {
        if !limits::TABLES.contains(&tables) {
            let most = limits::TABLES.end();
            return refuse("bad_request", format!("A night can have 1 to {most} tables."));
        }
        self.emit_on(night, NightEvent::Tables(tables))
    }

    pub(super) fn ask_subs(
        &mut self,
        id: NightId,
        mut people: Vec<PersonId>,
    ) -> Result<(), Problem> {
        // An offer that would outlast the night has no need of a deadline.
        let starts = self.zone().instant(self.open_night(id)?.when);
        let until = self.settings.offer_hours.map(|it| self.context.now + Millis::from(it) * HOUR);
        let until = until.filter(|until| until.cast_signed() < starts);
        people.sort();
        people.dedup();
        for person in people {
            if !self.is(person, Role::Sub) {
                return refuse("not_a_sub", format!("{} is not a sub.", self.person(person)?.name));
            }
            if self.reply(self.night(id)?, person) != Some(Reply::Yes) {
                self.record_reply(id, person, None)?;
                self.emit_on(id, NightEvent::Asked(person, until))?;
            }
        }
        Ok(())
    }

    pub(super) fn take_back_offer(&mut self, id: NightId, person: PersonId) -> Result<(), Problem> {
        if self.reply(self.open_night(id)?, person) == Some(Reply::Yes) {
            return refuse("accepted", format!("{} has already said yes.", self.name(person)));
        }
        self.record_reply(id, person, None)?;
        self.emit_on(id, NightEvent::OfferTakenBack(person))
    }

    pub(super) fn seat(&mut self, id: NightId, person: PersonId) -> Result<(), Problem> {
        if !self.waiting(self.open_night(id)?).contains(&person) {
            return refuse("not_waiting", format!("{} is no longer in line.", self.name(person)));
        }
        self.emit_on(id, NightEvent::Seated(person))
    }

    /// Her sub takes her seat ahead of the line, unless she has given it up already.
    pub(super) fn name_sub(
        &mut self,
        caller: Caller,
        id: NightId,
        member: PersonId,
        name: &str,
    ) -> Result<(), Problem> {
        if !self.is(member, Role::Member) {
            return refuse("not_allowed", "Only a member can send a sub in her place.");
        }
        if !caller.is_organizer() {
            self.note_sub_brought(member, name)?;
        }
        let sub = self.list(name, Role::Sub)?;
        let night = self.open_night(id)?;
        if night.seats.stand_ins.get(&member) == Some(&sub) {
            return Ok(());
        }
        let is_spoken_for = night.seats.stand_ins.values().any(|&it| it == sub);
        if !self.is(sub, Role::Sub) || is_spoken_for || self.coming(night).contains(&sub) {
            let name = self.name(sub);
            return refuse("has_seat", format!("{name} has her own seat. Name someone else."));
        }
        if !caller.is_organizer() && matches!(self.reply(night, sub), Some(Reply::Yes | Reply::No))
        {
            let name = self.name(sub);
            return refuse(
                "answered",
                format!("{name} has answered for herself. Ask your organizer."),
            );
        }
        let was_waiting = night.seats.line.contains_key(&sub);
        self.release_stand_in(id, member)?;
        self.record_reply(id, member, Some(Reply::No))?;
        if was_waiting && self.open_seats(self.night(id)?) > 0 {
            self.emit_on(id, NightEvent::Seated(sub))?;
        }
        self.record_reply(id, sub, Some(Reply::Yes))?;
        self.emit_on(id, NightEvent::StandsIn { member, sub })
    }

    fn note_sub_brought(&mut self, member: PersonId, name: &str) -> Result<(), Problem> {
        let most = limits::SUBS_BROUGHT;
        match self.named(&names::clean(name)?).map(|id| self.person(id)).transpose()? {
            Some(known) if known.is_listed() => Ok(()),
            _ if self.person(member)?.subs_brought >= most => {
                refuse("too_many", format!("You have added {most} subs. Ask your organizer."))
            }
            _ => self.emit_for(member, PersonEvent::BroughtSub),
        }
    }
}
