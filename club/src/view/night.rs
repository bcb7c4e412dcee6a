//! One night, and who is coming to it.

use crate::log::Status;
use crate::protocol::{
    Mine, NightView, OfferView, PartyView, PersonId, Replies, Reply, Role, SubsToAsk, VoteDate,
};
use crate::state::night::{Night, Vote};
use crate::state::{Caller, Club};
use crate::words;

impl Club {
    pub(super) fn night_view(&self, caller: Caller, night: &Night) -> NightView {
        let (can_host, is_open) = (caller.can_host(night), night.is_open(self.today));
        NightView {
            night: night.id,
            when: night.when,
            starts_at: self.zone().instant(night.when),
            day: words::day(night.when.date(), self.today),
            time: words::time(night.when.time()),
            skipped: night.status != Status::On,
            is_past: night.is_past(self.today),
            hostess: night.hostess,
            place: night.place.clone(),
            note: night.note.clone(),
            has_results: night.results.is_some(),
            can_host,
            usual_place: (can_host && is_open).then(|| self.usual_place(night)).flatten(),
            party: night.party.as_ref().filter(|_| can_host || is_open).map(|it| PartyView {
                party: it.party.clone(),
                code: it.code.clone(),
                token: can_host.then(|| it.token.clone()),
            }),
            replies: is_open.then(|| self.replies(caller, night)),
            vote: night.vote.as_ref().filter(|_| is_open).map(|vote| self.ballot(vote)),
        }
    }

    fn usual_place(&self, night: &Night) -> Option<String> {
        let earlier =
            self.nights.values().filter(|it| it.when < night.when && !it.place.is_empty());
        let hers = earlier.filter(|it| it.hostess == night.hostess);
        hers.max_by_key(|it| it.when).map(|it| it.place.clone())
    }

    fn ballot(&self, vote: &Vote) -> Vec<VoteDate> {
        let who = |date, can| {
            self.members().filter(|&id| vote.can.get(&(date, id)) == Some(&can)).collect()
        };
        let option = |&date| VoteDate {
            date,
            label: words::day_and_time(date, self.today),
            can: who(date, true),
            cannot: who(date, false),
        };
        vote.dates.iter().map(option).collect()
    }

    fn replies(&self, caller: Caller, night: &Night) -> Replies {
        let coming = self.coming(night);
        Replies {
            head_count: words::head_count(coming.len(), self.table_size()),
            tables: self.tables(night),
            open_seats: self.open_seats(night),
            invited: night.invited,
            coming,
            waiting: self.waiting(night),
            maybe: self.who_said(night, Reply::Maybe),
            not_coming: self.who_said(night, Reply::No),
            silent: self.silent(night),
            stand_ins: night.seats.stand_ins.iter().map(|(&member, &sub)| (member, sub)).collect(),
            mine: caller.person().map(|id| Mine {
                reply: self.reply(night, id),
                can_accept: self.can_accept(night, id),
                status: self.status(night, id),
            }),
            subs: caller.is_organizer().then(|| self.subs_to_ask(night)),
        }
    }

    pub(super) fn offer_ends(&self, night: &Night, id: PersonId) -> Option<String> {
        let until = (*night.seats.offers.get(&id)?)?;
        Some(words::day_and_time(self.zone().local(until), self.today))
    }

    fn status(&self, night: &Night, id: PersonId) -> String {
        let seats = &night.seats;
        if let Some(ahead) = self.waiting(night).iter().position(|&it| it == id) {
            let place = if ahead == 0 { "first".into() } else { format!("number {}", ahead + 1) };
            return format!("The tables are full. You’re {place} in line for a seat.");
        }
        if let Some(&sub) = seats.stand_ins.get(&id) {
            let verb = if seats.line.contains_key(&sub) { "is in line for" } else { "has" };
            return format!("You can’t make it. {} {verb} your seat.", self.name(sub));
        }
        match self.reply(night, id) {
            Some(Reply::Yes) if seats.replies.contains_key(&id) => "You’re coming!".into(),
            Some(Reply::Yes) => "You’re counted as coming, unless you say no.".into(),
            Some(Reply::No) => "You can’t make it.".into(),
            _ if !self.can_accept(night, id) && seats.offers.contains_key(&id) => {
                "The offer of a seat has expired. Ask if one is still open.".into()
            }
            _ if !self.can_accept(night, id) => "We’ll ask you if a seat opens up.".into(),
            Some(Reply::Maybe) => "You said maybe.".into(),
            None if self.is(id, Role::Member) => "Can you come?".into(),
            None if self.open_seats(night) == 0 => {
                "The seats are taken. Say yes to get in line.".into()
            }
            None => match self.offer_ends(night, id) {
                Some(until) => format!("Can you sub? Please answer by {until}."),
                None => "Can you sub?".into(),
            },
        }
    }

    fn subs_to_ask(&self, night: &Night) -> SubsToAsk {
        let is_undecided =
            |id: &PersonId| matches!(self.reply(night, *id), None | Some(Reply::Maybe));
        let undecided: Vec<_> = self.subs().into_iter().filter(is_undecided).collect();
        let (asked, unasked): (Vec<_>, Vec<_>) =
            undecided.into_iter().partition(|id| night.seats.offers.contains_key(id));
        let offer = |person| OfferView {
            person,
            lapsed: !self.has_open_offer(night, person),
            until: self.offer_ends(night, person),
        };
        let offers: Vec<_> = asked.into_iter().map(offer).collect();
        let may_come = self.members().filter(is_undecided).count()
            + offers.iter().filter(|it| !it.lapsed).count();
        let to_tell = night.seats.to_tell.iter().copied();
        SubsToAsk {
            next: unasked.first().copied().filter(|_| self.open_seats(night) > may_come),
            unasked,
            offers,
            to_tell: to_tell.filter(|&id| self.reply(night, id).is_some()).collect(),
        }
    }
}
