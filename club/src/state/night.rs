//! One date on the calendar, and who has a seat at it.

use std::collections::{BTreeMap, BTreeSet};

use bunco_party::time::Millis;
use jiff::civil::{Date, DateTime};

use super::Club;
use crate::log::{LinkedParty, NightEvent, Results, Status};
use crate::protocol::{NightId, PersonId, Reply, Role};

pub struct Night {
    pub id: NightId,
    pub when: DateTime,
    pub moved_by_hand: bool,
    pub status: Status,
    pub hostess: Option<PersonId>,
    pub hostess_by_hand: bool,
    pub place: String,
    pub note: String,
    pub tables: Option<u16>,
    pub invited: bool,
    pub seats: Seats,
    pub vote: Option<Vote>,
    pub party: Option<LinkedParty>,
    /// Who played under a name that the club would not know her by.
    pub aliases: BTreeMap<String, PersonId>,
    pub results: Option<Results>,
    /// Its money has been in the ledger, though its results may have been removed since.
    pub was_posted: bool,
    /// How often its calendar entry has changed, and when it last did.
    pub revision: u32,
    pub revised_at: Millis,
}

#[derive(Default)]
pub struct Seats {
    pub replies: BTreeMap<PersonId, Reply>,
    /// Each sub who has been asked, and when her offer lapses.
    pub offers: BTreeMap<PersonId, Option<Millis>>,
    /// Subs who said yes and have no seat, with each one's turn.
    pub line: BTreeMap<PersonId, u32>,
    turns: u32,
    pub to_tell: BTreeSet<PersonId>,
    /// Each member's own sub.
    pub stand_ins: BTreeMap<PersonId, PersonId>,
}

pub struct Vote {
    pub dates: Vec<DateTime>,
    pub can: BTreeMap<(DateTime, PersonId), bool>,
}

impl Night {
    pub(super) fn new(id: NightId, when: DateTime, at: Millis) -> Self {
        Self {
            id,
            when,
            moved_by_hand: false,
            status: Status::On,
            hostess: None,
            hostess_by_hand: false,
            place: String::new(),
            note: String::new(),
            tables: None,
            invited: false,
            seats: Seats::default(),
            vote: None,
            party: None,
            aliases: BTreeMap::new(),
            results: None,
            was_posted: false,
            revision: 0,
            revised_at: at,
        }
    }

    /// A party that runs past midnight is still tonight's.
    pub fn is_past(&self, today: Date) -> bool {
        let runs_on =
            self.party.is_some() && self.when.date().tomorrow().is_ok_and(|it| it == today);
        self.results.is_some() || self.when.date() < today && !runs_on && self.vote.is_none()
    }

    pub fn is_open(&self, today: Date) -> bool {
        self.status == Status::On && !self.is_past(today)
    }

    /// People may be counting on its date and its hostess.
    pub fn is_announced(&self) -> bool {
        self.invited
            || !self.seats.replies.is_empty()
            || self.vote.is_some()
            || self.party.is_some()
    }

    pub(super) fn apply(&mut self, event: NightEvent, at: Millis) {
        use NightEvent::*;
        if matches!(event, Moved { .. } | Status(_) | Hostess { .. } | Described { .. }) {
            (self.revision, self.revised_at) = (self.revision + 1, at);
        }
        let seats = &mut self.seats;
        match event {
            Moved { when, by_hand } => (self.when, self.moved_by_hand) = (when, by_hand),
            Status(status) => self.status = status,
            Hostess { person, by_hand } => (self.hostess, self.hostess_by_hand) = (person, by_hand),
            Described { place, note } => (self.place, self.note) = (place, note),
            Tables(tables) => self.tables = Some(tables),
            Invited => self.invited = true,
            RepliesCleared => (*seats, self.invited) = (Seats::default(), false),
            Replied(person, reply) => seats.replied(person, reply),
            Asked(person, until) => drop(seats.offers.insert(person, until)),
            OfferTakenBack(person) => drop(seats.offers.remove(&person)),
            Waits(person) => {
                seats.turns += 1;
                seats.line.insert(person, seats.turns);
            }
            Seated(person) => {
                seats.line.remove(&person);
                seats.to_tell.insert(person);
            }
            Told(person) => drop(seats.to_tell.remove(&person)),
            StandsIn { member, sub } => drop(seats.stand_ins.insert(member, sub)),
            VoteOpened(dates) => self.vote = Some(Vote { dates, can: BTreeMap::new() }),
            Voted(person, date, can) => {
                self.vote.iter_mut().for_each(|vote| vote.can.extend([((date, person), can)]));
            }
            VoteClosed => self.vote = None,
            Party(party) => self.party = party,
            Identified(name, person) => drop(self.aliases.insert(name, person)),
        }
    }
}

impl Seats {
    fn replied(&mut self, person: PersonId, reply: Option<Reply>) {
        match reply {
            Some(reply) => self.replies.insert(person, reply),
            None => self.replies.remove(&person),
        };
        if reply != Some(Reply::Yes) {
            self.line.remove(&person);
            self.to_tell.remove(&person);
            self.stand_ins.retain(|_, sub| *sub != person);
        }
    }
}

impl Club {
    /// What she said, or is taken to have said. Nothing for someone who is off the list.
    pub(crate) fn reply(&self, night: &Night, id: PersonId) -> Option<Reply> {
        let person = self.person(id).ok().filter(|it| it.is_listed())?;
        let assumed = (self.settings.assume_yes && person.is(Role::Member)).then_some(Reply::Yes);
        night.seats.replies.get(&id).copied().or(assumed)
    }

    pub(crate) fn who_said(&self, night: &Night, reply: Reply) -> Vec<PersonId> {
        self.people().map(|(id, _)| id).filter(|&id| self.reply(night, id) == Some(reply)).collect()
    }

    pub(crate) fn silent(&self, night: &Night) -> Vec<PersonId> {
        self.members().filter(|&id| self.reply(night, id).is_none()).collect()
    }

    pub(crate) fn coming(&self, night: &Night) -> Vec<PersonId> {
        let mut coming = self.who_said(night, Reply::Yes);
        coming.retain(|id| !night.seats.line.contains_key(id));
        coming
    }

    pub(crate) fn waiting(&self, night: &Night) -> Vec<PersonId> {
        let mut line: Vec<_> = night.seats.line.keys().copied().collect();
        line.retain(|&id| self.reply(night, id).is_some());
        line.sort_by_key(|id| night.seats.line[id]);
        line
    }

    pub(crate) fn table_size(&self) -> usize {
        self.rules.table_size
    }

    /// Unless an organizer says, as many as the members nearly fill, and enough for those coming.
    pub(crate) fn tables(&self, night: &Night) -> usize {
        let size = self.table_size();
        let coming = self.members().filter(|&id| self.reply(night, id) == Some(Reply::Yes)).count();
        let usual = ((self.members().count() + size / 2) / size).max(coming.div_ceil(size));
        night.tables.map_or(usual, usize::from).max(1)
    }

    pub(crate) fn open_seats(&self, night: &Night) -> usize {
        (self.tables(night) * self.table_size()).saturating_sub(self.coming(night).len())
    }

    pub(crate) fn has_open_offer(&self, night: &Night, id: PersonId) -> bool {
        let offer = night.seats.offers.get(&id);
        offer.is_some_and(|until| until.is_none_or(|until| self.context.now < until))
    }

    /// She has an open offer, and has said neither yes nor no.
    pub(crate) fn is_deciding(&self, night: &Night, id: PersonId) -> bool {
        self.has_open_offer(night, id) && matches!(self.reply(night, id), None | Some(Reply::Maybe))
    }

    pub(crate) fn expected_subs(&self, night: &Night) -> Vec<PersonId> {
        let mut subs = self.subs();
        subs.retain(|&id| self.reply(night, id) == Some(Reply::Yes) || self.is_deciding(night, id));
        subs
    }

    pub(crate) fn can_accept(&self, night: &Night, id: PersonId) -> bool {
        self.is(id, Role::Member) || self.has_open_offer(night, id)
    }
}
