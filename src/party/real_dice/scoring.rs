//! Writing on a sheet: at once, or when the host agrees.

use bunco_engine::{HandCommand, Phase as NightPhase, Refusal, Sheet, Table};

use super::{Amendment, Author, DeskEvent, SheetId};
use crate::limits;
use crate::party::commands::{not_allowed, too_late};
use crate::party::event::Event;
use crate::party::{Credentials, Party, Role};
use crate::protocol::{HostRole, Problem, SheetChange};

impl Role {
    /// None for someone who may write on no sheet.
    pub(in crate::party) fn author(self, who: &Credentials) -> Option<Author> {
        match (self.host, self.guest) {
            (Some(HostRole::Host), _) => Some(Author::Host),
            (None, _) if self.keeps.is_none() => None,
            (_, Some(guest)) => Some(Author::Guest(guest)),
            (_, None) => Some(Author::Phone(who.device)),
        }
    }
}

impl Party {
    pub(in crate::party) fn score(
        &mut self,
        who: &Credentials,
        role: Role,
        id: &str,
        (round, table): (Option<usize>, usize),
        change: SheetChange,
    ) -> Result<(), Problem> {
        let sheet = SheetId { round, table: Table::new(table) };
        let is_hers = role.host.is_some() || role.keeps == Some(sheet.table);
        let by = role.author(who).filter(|_| is_hers && !self.desk.cards_only);
        let by = by.ok_or_else(|| not_allowed("This device does not keep that table’s score."))?;
        let amendment = Amendment::try_from(change)?;
        let state = self.sheet(sheet).ok_or_else(too_late)?;
        if role.host.is_some() || !self.is_late(sheet, state, &amendment) {
            return self.amend(sheet, by, id, &amendment);
        }
        if self
            .desk
            .margins
            .get(&sheet)
            .is_some_and(|margin| margin.held.len() >= limits::HELD_CHANGES)
        {
            return Err(Problem::new(
                "too_many",
                "Too many late changes are waiting for the host.",
            ));
        }
        self.emit(Event::Desk(DeskEvent::Held { sheet, by, id: id.into(), amendment }))
    }

    /// Whether a table's own phone must ask the host first.
    fn is_late(&self, id: SheetId, sheet: &Sheet, amendment: &Amendment) -> bool {
        let Some(round) = id.round else { return false };
        let margin = self.desk.margins.get(&id);
        // Behind what is already held, so that the order of its taps is kept.
        if self.desk.prizes_asked || margin.is_some_and(|margin| !margin.held.is_empty()) {
            return true;
        }
        let is_latest = round + 1 == self.night.rounds_begun() && !self.is_practising();
        let host_reported = margin
            .and_then(|margin| margin.history.last())
            .is_some_and(|&(_, by, _)| self.is_a_host(by));
        sheet.winner().is_some()
            && match amendment {
                Amendment::Reopen => !is_latest,
                Amendment::Report { .. } => !is_latest || host_reported,
                _ => true,
            }
    }

    fn is_a_host(&self, author: Author) -> bool {
        match author {
            Author::Host => true,
            Author::Guest(guest) => self.guests.get(guest).is_some_and(|guest| guest.cohost),
            Author::Phone(_) => false,
        }
    }

    fn amend(
        &mut self,
        sheet: SheetId,
        by: Author,
        id: &str,
        amendment: &Amendment,
    ) -> Result<(), Problem> {
        let ((_, round), before) =
            self.locate(sheet).zip(self.sheet(sheet)).ok_or(Refusal::NoSuchRound)?;
        let is_mark = matches!(amendment, Amendment::Tap { .. } | Amendment::Add { .. });
        let marked = is_mark.then(|| DeskEvent::Marked {
            sheet,
            by,
            mark: before.next_mark(),
            tap: id.into(),
        });
        // Taps are listed with the score. Anything else, or after the report, is history.
        let is_history =
            before.winner().is_some() || !(is_mark || matches!(amendment, Amendment::Undo(_)));
        let signed = is_history.then(|| DeskEvent::Signed {
            sheet,
            by,
            what: self.describe(sheet, amendment),
        });

        let change = amendment.to_change(self.desk.margins.get(&sheet))?;
        let command = HandCommand::Change { round, table: sheet.table, change };
        if sheet.round.is_none() { self.by_hand_on_show(command) } else { self.by_hand(command) }?;
        marked.into_iter().chain(signed).try_for_each(|event| self.emit(Event::Desk(event)))
    }

    pub(super) fn answer_late(
        &mut self,
        sheet: SheetId,
        allow: bool,
        by: Author,
    ) -> Result<(), Problem> {
        let held = self.desk.margins.get(&sheet).map(|margin| margin.held.clone());
        let held = held.filter(|held| !held.is_empty()).ok_or_else(too_late)?;
        self.emit(Event::Desk(DeskEvent::Released(sheet)))?;
        let mut what = format!("{} what came late", if allow { "Accepted" } else { "Turned down" });
        for mut change in held.into_iter().filter(|_| allow) {
            if let Amendment::Report { sure, .. } = &mut change.amendment {
                *sure = true;
            }
            if let Err(problem) = self.amend(sheet, change.by, &change.id, &change.amendment) {
                what = format!(
                    "Accepted what came late, but one change did not fit: {}",
                    problem.message
                );
            }
        }
        self.emit(Event::Desk(DeskEvent::Signed { sheet, by, what }))
    }

    /// Asks the engine. Prizes already given are taken back, and follow again by themselves.
    pub(in crate::party) fn by_hand(&mut self, command: HandCommand) -> Result<(), Problem> {
        let mut events = Vec::new();
        if self.night.phase() == NightPhase::Settled {
            // On a copy, so that a refusal leaves the prizes alone.
            let mut trial = self.night.clone();
            trial.play_by_hand(HandCommand::Unsettle, &mut events)?;
            trial.decide_by_hand(command, &mut events)?;
        } else {
            self.night.decide_by_hand(command, &mut events)?;
        }
        events.into_iter().try_for_each(|event| self.emit(Event::Night(event)))
    }

    /// The same, for the practice round if there is one.
    pub(in crate::party) fn by_hand_on_show(
        &mut self,
        command: HandCommand,
    ) -> Result<(), Problem> {
        let Some(practice) = &self.desk.practice else { return self.by_hand(command) };
        let mut events = Vec::new();
        practice.decide_by_hand(command, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(Event::Desk(DeskEvent::Practised(event))))
    }
}
