//! Deciding what a command does. Each consumes the club, so a refusal leaves nothing half done.

mod dates;
mod money;
mod organizers;
mod people;
mod results;
mod seats;

use bunco_engine::rules::StoredRules;
use bunco_party::keys::CommandId;
use bunco_party::limits::COMMAND_ID_BYTES;
use bunco_party::protocol::Problem;
use bunco_party::{house_rules, key_of};
use sha2::{Digest, Sha256};

use crate::limits;
use crate::log::{Batch, Event, FORMAT, NightEvent, PersonEvent, Stored};
use crate::protocol::{Action, ClubView, Command, NewClub, NightId, PersonId, Settings};
use crate::state::{Caller, Club, Context, require};
use crate::time::DAY;

/// What a home must store, all or none, unless the log has moved on from `seq` batches.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Change {
    pub seq: usize,
    pub batch: String,
    /// In place of the stored ones, if they have changed.
    pub details: Option<String>,
}

fn refuse<T>(code: &'static str, message: impl Into<String>) -> Result<T, Problem> {
    Err(Problem::new(code, message))
}

pub(crate) fn secret(context: Context, purpose: &str) -> String {
    hex::encode(&Sha256::new().chain_update(context.seed).chain_update(purpose).finalize()[..16])
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it has no keys but numbers and strings")
}

pub fn found(new: NewClub, context: Context) -> Result<Stored, Problem> {
    let NewClub { token, name, zone, rules } = new;
    let settings = Settings { name, zone, assume_yes: false, offer_hours: Some(48) };
    let founded = Event::Founded {
        uid: secret(context, "calendars"),
        key: key_of(&token)?,
        settings: organizers::checked(settings, context)?,
        rules: Box::new(StoredRules(house_rules::from_draft(rules.unwrap_or_default())?)),
    };
    let mut club = Club::founded(&founded, context)?;
    club.unsaved.push(founded);
    club.seal(None, None);
    Ok(club.into_stored())
}

impl Club {
    /// The nights that the schedule gives by now are planned, and are saved with the next change.
    pub fn open(stored: Stored, context: Context) -> Result<Self, Problem> {
        let mut club = Self::replay(stored, context)?;
        club.plan_ahead()?;
        Ok(club)
    }

    /// The view is to be shown only once the change is stored. It is null for an organizer who
    /// has removed herself. A command that was done before has no change.
    pub fn command(
        mut self,
        token: &str,
        Command { id, action }: Command,
    ) -> Result<(Option<Change>, Option<ClubView>), Problem> {
        let caller = self.caller(token)?;
        if id.is_empty() || id.len() > COMMAND_ID_BYTES {
            return refuse("bad_request", format!("An id has 1 to {COMMAND_ID_BYTES} bytes."));
        }
        let id = key_of(token)?.command(&id);
        if self.commands.contains(&id) {
            return Ok((None, self.view(token).ok()));
        }
        let details = self.details.clone();
        let is_erasure = matches!(action, Action::EraseDetails { .. });
        let shuts_out = matches!(
            action,
            Action::ReplaceLink { .. }
                | Action::SetLeft { left: true, .. }
                | Action::RemoveOrganizer { .. }
        );
        self.check_allowance(caller)?;
        self.decide(caller, action)?;
        self.plan_ahead()?;
        self.fill_seats()?;
        let details = (details != self.details).then(|| json(&self.details));
        let change = Change { details, ..self.seal(Some(id), caller.person()) };
        if !(is_erasure && change.details.is_some()) {
            self.check_room(if shuts_out { limits::SPARE_BYTES / 2 } else { 0 })?;
        }
        Ok((Some(change), self.view(token).ok()))
    }

    pub(crate) fn seal(&mut self, command: Option<CommandId>, by: Option<PersonId>) -> Change {
        let events = std::mem::take(&mut self.unsaved);
        let batch = Batch { format: FORMAT, at: self.context.now, command, by, events };
        self.note(&batch);
        let change = Change { seq: self.log.len(), batch: json(&batch), details: None };
        self.log.push(change.batch.clone());
        change
    }

    pub(crate) fn into_stored(self) -> Stored {
        Stored { details: json(&self.details), log: self.log }
    }

    fn check_room(&self, spare: usize) -> Result<(), Problem> {
        if self.log.iter().map(String::len).sum::<usize>() > limits::LOG_BYTES + spare {
            let megabytes = limits::LOG_BYTES >> 20;
            let advice = "It can still be read and saved as a file. Start a new club to go on.";
            return refuse("club_full", format!("This club’s {megabytes} MB are full. {advice}"));
        }
        Ok(())
    }

    fn check_allowance(&self, caller: Caller) -> Result<(), Problem> {
        let Some(person) = caller.person() else { return Ok(()) };
        let ((day, count), most) = (self.person(person)?.changes, limits::CHANGES_A_DAY);
        if day == self.context.now / DAY && count >= most {
            return refuse(
                "too_many",
                format!("Your link can make {most} changes a day. Try tomorrow."),
            );
        }
        Ok(())
    }

    fn may(&self, caller: Caller, action: &Action) -> Result<bool, Problem> {
        Ok(match *action {
            Action::Reply { person, .. }
            | Action::Vote { person, .. }
            | Action::NameSub { person, .. } => caller.speaks_for(person),
            Action::Describe { night, .. } | Action::LinkParty { night, .. } => {
                caller.can_host(self.night(night)?)
            }
            _ => caller.is_organizer(),
        })
    }

    fn decide(&mut self, caller: Caller, action: Action) -> Result<(), Problem> {
        require(self.may(caller, &action)?)?;
        match action {
            Action::SetSettings { settings } => self.set_settings(settings),
            Action::SetRules { rules } => self.set_rules(rules),
            Action::AddOrganizer { name, token } => self.add_organizer(&name, &token),
            Action::RemoveOrganizer { organizer } => self.remove_organizer(organizer),
            Action::SavedLink => match caller {
                Caller::Organizer(index) => self.emit(Event::LinkSaved(index)),
                Caller::Person(_) => require(false),
            },

            Action::AddPeople { people } => self.add_people(people),
            Action::EditPerson { person, name, role, hosts, details } => {
                self.edit_person(person, &name, role, hosts, details)
            }
            Action::EraseDetails { person } => self.set_details(person, Default::default()),
            Action::SetLeft { person, left } => self.set_left(person, left),
            Action::RaiseSub { person } => self.raise_sub(person),
            Action::ReplaceLink { person } => {
                self.emit_for(person, PersonEvent::Linked(secret(self.context, "link")))
            }
            Action::SentLink { person } => self.emit_for(person, PersonEvent::LinkSent),

            Action::SetSchedule { schedule } => self.set_schedule(schedule),
            Action::AddNight { when } => self.add_night(when),
            Action::MoveNight { night, when, ask_again } => self.move_night(night, when, ask_again),
            Action::SkipNight { night, skipped } => self.skip_night(night, skipped),
            Action::SetHostess { night, person } => self.set_hostess(night, person),
            Action::SwapHostesses { a, b } => self.swap_hostesses(a, b),
            Action::Describe { night, place, note } => self.describe(night, place, note),
            Action::SetTables { night, tables } => self.set_tables(night, tables),
            Action::SentInvitation { night } => self.emit_on(night, NightEvent::Invited),
            Action::OpenVote { night, dates } => self.open_vote(night, dates),
            Action::Vote { night, person, date, can } => self.vote(night, person, date, can),
            Action::CloseVote { night, date } => self.close_vote(night, date),

            Action::Reply { night, person, reply } => self.answer(caller, night, person, reply),
            Action::Ask { night, people } => self.ask_subs(night, people),
            Action::TakeBackOffer { night, person } => self.take_back_offer(night, person),
            Action::Seat { night, person } => self.seat(night, person),
            Action::Told { night, person } => self.emit_on(night, NightEvent::Told(person)),
            Action::NameSub { night, person, name } => self.name_sub(caller, night, person, &name),

            Action::LinkParty { night, party, code, token } => {
                self.link_party(caller, night, &party, code, token)
            }
            Action::SetResults { night, outcome } => self.set_results(night, outcome),
            Action::Identify { night, name, person } => self.identify(night, name, person),
            Action::EndSeason { sorting } => self.end_season(sorting),
            Action::ReopenSeason { season } => self.reopen_season(season),

            Action::Enter { kind, person, cents, note } => self.enter(kind, person, cents, note),
            Action::Reverse { entry } => self.reverse(entry),
        }
    }

    fn emit_on(&mut self, night: NightId, event: NightEvent) -> Result<(), Problem> {
        self.night(night)?;
        self.emit(Event::Night(night, event))
    }

    fn emit_for(&mut self, person: PersonId, event: PersonEvent) -> Result<(), Problem> {
        self.person(person)?;
        self.emit(Event::Person(person, event))
    }
}
