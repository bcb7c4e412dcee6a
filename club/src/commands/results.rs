//! A night's party and its results, and the end of a season.

use std::collections::{BTreeSet, HashMap};

use bunco_party::keys::Code;
use bunco_party::ledger::checked_cents;
use bunco_party::protocol::{NightOutcome, Problem};
use bunco_party::{key_of, names};

use super::{Change, refuse};
use crate::limits;
use crate::log::{Event, Line, LinkedParty, Medal, NightEvent, Results, Season, Status};
use crate::protocol::{NightId, PersonId, Role, Sorting};
use crate::state::{Caller, Club, Ranked};

fn check_party_id(party: &str) -> Result<(), Problem> {
    let is_id =
        party.len() == 16 && party.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'));
    if is_id { Ok(()) } else { Err(Problem::no_party()) }
}

impl Club {
    pub(super) fn link_party(
        &mut self,
        caller: Caller,
        id: NightId,
        party: &str,
        code: Option<String>,
        token: String,
    ) -> Result<(), Problem> {
        check_party_id(party)?;
        key_of(&token)?;
        if self.open_night(id)?.party.is_some() || self.has_had(party) {
            return refuse("has_party", "This night’s game has already been opened.");
        }
        if !caller.is_organizer() && self.open_nights().first().is_some_and(|next| next.id != id) {
            return refuse("too_early", "You can open this game once it is the club’s next night.");
        }
        let code = code.as_deref().and_then(Code::parse).map(|code| code.as_str().into());
        self.emit_on(id, NightEvent::Party(Some(LinkedParty { party: party.into(), code, token })))
    }

    pub fn has_had(&self, party: &str) -> bool {
        self.parties.contains(party)
    }

    /// The night that a party is being played for.
    pub fn night_of(&self, party: &str) -> Option<NightId> {
        let mut nights = self.nights.values();
        nights
            .find(|night| night.party.as_ref().is_some_and(|it| it.party == party))
            .map(|it| it.id)
    }

    /// For a home: one of the club's parties has this outcome, or with None has been deleted.
    /// The same outcome again changes nothing.
    pub fn take_in(
        mut self,
        party: &str,
        outcome: Option<NightOutcome>,
    ) -> Result<Option<Change>, Problem> {
        let (Some(night), planned) = (self.night_of(party), self.unsaved.len()) else {
            return Ok(None);
        };
        match outcome {
            Some(outcome) => self.post(night, outcome)?,
            None => self.emit_on(night, NightEvent::Party(None))?,
        }
        let change = (self.unsaved.len() > planned).then(|| self.seal(None, None));
        self.check_room(0)?;
        Ok(change)
    }

    /// Her word is the last, so the night's own party no longer reports.
    pub(super) fn set_results(
        &mut self,
        id: NightId,
        outcome: Option<NightOutcome>,
    ) -> Result<(), Problem> {
        let night = self.night(id)?;
        if outcome.is_some() && night.when.date() > self.today && night.results.is_none() {
            return refuse(
                "bad_date",
                "That night has not come yet. Move it to the day you played.",
            );
        }
        if night.party.is_some() {
            self.emit_on(id, NightEvent::Party(None))?;
        }
        let Some(outcome) = outcome else {
            return self.emit(Event::Results { night: id, results: None, on: self.today });
        };
        if let Some(party) = &outcome.party {
            check_party_id(party)?;
            let has_it = |results: &Results| results.party.as_ref() == Some(party);
            let is_elsewhere = self.night_of(party).is_some()
                || self
                    .nights
                    .values()
                    .any(|it| it.id != id && it.results.as_ref().is_some_and(has_it));
            if is_elsewhere {
                return refuse("counted", "That game already counts for another night.");
            }
        }
        if !outcome.lines.iter().any(|line| line.played) {
            return refuse("bad_request", "Check off at least one player.");
        }
        self.post(id, outcome)
    }

    fn post(&mut self, id: NightId, outcome: NightOutcome) -> Result<(), Problem> {
        let other_currency = outcome.currency != self.rules.currency;
        let money = |cents| if other_currency { Ok(0) } else { checked_cents(cents) };
        let mut lines = Vec::new();
        for line in &outcome.lines {
            if line.wins.max(line.buncos) > limits::COUNT {
                let most = limits::COUNT;
                return refuse("bad_request", format!("Wins and Buncos can be up to {most} each."));
            }
            // On paper, places go by wins.
            let ahead =
                || outcome.lines.iter().filter(|it| it.played && it.wins > line.wins).count();
            let by_wins = (line.played && outcome.party.is_none()).then(|| 1 + ahead() as u32);
            lines.push(Line {
                name: names::clean(&line.name)?,
                person: None,
                played: line.played,
                place: by_wins.or(line.place),
                wins: line.wins,
                buncos: line.buncos,
                won: money(line.won)?,
                in_pot: line.in_pot,
                owes: line.owes,
            });
        }
        self.recognize(id, &mut lines, |index| outcome.lines[index].unnamed)?;
        let (stake, unwon) = (money(outcome.stake)?, money(outcome.unwon)?);
        self.replace_results(
            id,
            Results { party: outcome.party, other_currency, stake, unwon, lines },
        )
    }

    fn replace_results(&mut self, id: NightId, results: Results) -> Result<(), Problem> {
        let night = self.night(id)?;
        let (status, has_vote) = (night.status, night.vote.is_some());
        if night.results.as_ref() == Some(&results) {
            return Ok(());
        }
        if status != Status::On {
            self.emit_on(id, NightEvent::Status(Status::On))?;
        }
        if has_vote {
            self.emit_on(id, NightEvent::VoteClosed)?;
        }
        self.emit(Event::Results { night: id, results: Some(Box::new(results)), on: self.today })
    }

    /// Finds each line's person by name, old names included. A stranger becomes a guest of the club.
    fn recognize(
        &mut self,
        id: NightId,
        lines: &mut [Line],
        is_unnamed: impl Fn(usize) -> bool,
    ) -> Result<(), Problem> {
        let night = self.night(id)?;
        let former =
            self.people().flat_map(|(id, it)| it.former_names.iter().map(move |name| (name, id)));
        let current = self.people().map(|(id, it)| (&it.name, id));
        let before = night.results.iter().flat_map(|results| &results.lines);
        let before = before.filter_map(|line| Some((&line.name, line.person?)));
        let aliases = night.aliases.iter().map(|(name, &id)| (name, id));
        let key = |name: &str| names::folded(name).collect::<String>();
        // Each of these overrides those before it.
        let known: HashMap<_, _> = former
            .chain(current)
            .chain(before)
            .chain(aliases)
            .map(|(name, id)| (key(name), id))
            .collect();
        let mut taken = BTreeSet::new();
        for (index, line) in lines.iter_mut().enumerate() {
            line.person = known.get(&key(&line.name)).copied().filter(|&id| taken.insert(id));
            let has_room = self.people.len() < limits::PEOPLE;
            if line.person.is_none()
                && !is_unnamed(index)
                && has_room
                && self.named(&line.name).is_none()
            {
                line.person = Some(self.join(line.name.clone(), Role::Guest)?);
            }
        }
        Ok(())
    }

    pub(super) fn identify(
        &mut self,
        id: NightId,
        name: String,
        person: PersonId,
    ) -> Result<(), Problem> {
        let own_name = &self.person(person)?.name;
        let missing = || Problem::bad_request("That name is not in the night’s results.");
        let mut results = self.night(id)?.results.clone().ok_or_else(missing)?;
        if results.lines.iter().any(|line| line.person == Some(person) && line.name != name) {
            return refuse("counted", format!("{own_name} is already in that night’s results."));
        }
        results.lines.iter_mut().find(|line| line.name == name).ok_or_else(missing)?.person =
            Some(person);
        self.emit_on(id, NightEvent::Identified(name, person))?;
        self.replace_results(id, results)
    }

    pub(super) fn end_season(&mut self, sorting: Sorting) -> Result<(), Problem> {
        let nights = self.played(Some(self.seasons.len()));
        let best = self.standings(&nights, sorting).into_iter().take_while(|row| row.place <= 3);
        let medal = |Ranked { place, person, totals }| Medal {
            place,
            person,
            total: totals.of(sorting.by),
            nights: totals.nights,
        };
        let podium: Vec<_> = best.map(medal).filter(|medal| medal.total > 0).collect();
        match nights.last().filter(|_| !podium.is_empty()) {
            // The season would take in every night until then.
            Some(last) if last.when.date() > self.today => refuse(
                "bad_date",
                "A night that has results has a date in the future. Move it to the day you played.",
            ),
            Some(last) => {
                self.emit(Event::SeasonEnded(Season { through: last.when.date(), sorting, podium }))
            }
            None => refuse("no_champion", "Nobody has any of those this season yet."),
        }
    }

    pub(super) fn reopen_season(&mut self, season: usize) -> Result<(), Problem> {
        if Some(season) != self.seasons.len().checked_sub(1) {
            return refuse("bad_request", "Only the last season can be opened again.");
        }
        self.emit(Event::SeasonReopened)
    }
}
