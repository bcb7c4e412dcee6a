//! Writing on a sheet: at once, or when the host agrees.

use bunco_engine::{HandCommand, Refusal, Sheet, Table};

use super::{Amendment, Author, DeskEvent, SheetId};
use crate::allowance::allow;
use crate::commands::{not_allowed, too_late};
use crate::event::Event;
use crate::limits;
use crate::protocol::{HostRole, Problem, SheetChange};
use crate::{Credentials, Party, Role};

impl Role {
    /// None for someone who may write on no sheet.
    pub(crate) fn author(self, who: &Credentials) -> Option<Author> {
        match (self.host, self.guest) {
            (Some(HostRole::Host), _) => Some(Author::Host),
            (None, _) if self.keeps.is_none() => None,
            (_, Some(guest)) => Some(Author::Guest(guest)),
            (_, None) => Some(Author::Phone(who.device)),
        }
    }
}

impl Party {
    pub(crate) fn score(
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
        let by = by.ok_or_else(|| {
            not_allowed("This is not the phone that keeps that table’s score sheet.")
        })?;
        let amendment = Amendment::try_from(change)?;
        let state = self.sheet(sheet).ok_or_else(too_late)?;
        // A host's own phone can be a table's too, and its taps can have waited offline like any other's.
        let is_tap =
            matches!(amendment, Amendment::Tap { .. } | Amendment::Add { .. } | Amendment::Undo(_));
        let may_be_stale = is_tap && role.keeps.is_some() && self.has_guests();
        if (role.host.is_some() && !may_be_stale) || !self.is_late(sheet, state, &amendment) {
            return self.amend(sheet, by, id, &amendment);
        }
        let held = self.desk.margins.get(&sheet).map_or(0, |margin| margin.held.len());
        allow(held < limits::HELD_CHANGES, "Too many late changes are waiting for the host.")?;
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
        let is_latest =
            round + 1 == self.night.rounds_begun() && !self.is_practising() && !self.picking;
        let host_reported = margin
            .and_then(|margin| margin.history.last())
            .is_some_and(|&(_, by, _)| self.is_a_host(by));
        sheet.winner().is_some()
            && match amendment {
                Amendment::Reopen | Amendment::Report { .. } => !is_latest || host_reported,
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

    pub(super) fn amend(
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
        let is_over = sheet.round.is_some_and(|round| round < self.night.results().len());
        let is_history = is_over
            || before.winner().is_some()
            || !(is_mark || matches!(amendment, Amendment::Undo(_)));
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
}
