//! Changing a sheet: at once, or when the host agrees.

use bunco_engine::Refusal;
use bunco_engine::limits::{MAX_SEATS, MAX_TALLIES};
use bunco_engine::real_dice::{RealDiceCommand, ScoreSheet};

use crate::commands::{not_allowed, too_late};
use crate::limits;
use crate::log::{Author, RealDiceEvent, SheetId};
use crate::protocol::{Problem, SheetChange};
use crate::state::{Credentials, Party, Role, allow};

impl Party {
    pub(super) fn score(
        &mut self,
        who: &Credentials,
        role: Role,
        id: &str,
        sheet: SheetId,
        change: SheetChange,
        seen: Option<u32>,
    ) -> Result<(), Problem> {
        let by = role.author(who).filter(|_| role.may_score(sheet.table) && !self.is_cards_only());
        let by = by.ok_or_else(|| {
            not_allowed("This is not the phone that keeps that table’s score sheet.")
        })?;
        check_size(&change)?;
        let state = self.sheet(sheet).ok_or_else(too_late)?;
        if seen.is_some_and(|seen| seen != self.sheet_notes(sheet).revision)
            && overwrites(&change, state)
        {
            let message = "That table’s score has just changed. Check it, and try again.";
            return Err(Problem::new("sheet_changed", message));
        }
        // A host's own phone can be a table's too, and its taps can have waited offline like any other's.
        let may_be_stale = is_tap(&change) && role.keeps.is_some() && self.has_guests();
        if (role.host.is_some() && !may_be_stale) || !self.is_late(sheet, state, &change) {
            return self.change_sheet(sheet, by, id, change);
        }
        let held = self.sheet_notes(sheet).held.len();
        allow(held < limits::HELD_CHANGES, "Too many late changes are waiting for the host.")?;
        self.emit(RealDiceEvent::Held { sheet, by, id: id.into(), change })
    }

    /// Whether a table's own phone must ask the host first.
    fn is_late(&self, id: SheetId, sheet: &ScoreSheet, change: &SheetChange) -> bool {
        let Some(round) = id.round else { return false };
        let notes = self.sheet_notes(id);
        // Behind what is already held, so that the order of its taps is kept.
        if self.prizes_asked() || !notes.held.is_empty() {
            return true;
        }
        let is_latest = self.current_sheet_round() == Some(round)
            && !self.is_practising()
            && !self.is_picking();
        let host_reported = notes.history.last().is_some_and(|entry| self.is_a_host(entry.by));
        sheet.winner().is_some()
            && match change {
                SheetChange::Reopen | SheetChange::Report(_) => !is_latest || host_reported,
                _ => true,
            }
    }

    fn is_a_host(&self, author: Author) -> bool {
        match author {
            Author::Host => true,
            Author::Guest(guest) => self.guests().get(guest).is_some_and(|guest| guest.cohost),
            Author::Phone(_) => false,
        }
    }

    /// `id` is that of the command that asked for the change.
    pub(super) fn change_sheet(
        &mut self,
        sheet: SheetId,
        by: Author,
        id: &str,
        mut change: SheetChange,
    ) -> Result<(), Problem> {
        let ((_, round), before) =
            self.locate(sheet).zip(self.sheet(sheet)).ok_or(Refusal::NoSuchRound)?;
        let is_mark = matches!(change, SheetChange::Tap { .. } | SheetChange::Add { .. });
        let marked = is_mark.then(|| RealDiceEvent::Marked {
            sheet,
            by,
            mark: before.next_mark(),
            tap: id.into(),
        });
        // Taps are listed with the score. Anything else, or after the report, is history.
        let is_over = sheet.round.is_some_and(|round| round < self.night().results().len());
        let has_stopped = is_over || before.winner().is_some();
        if has_stopped {
            mark_late(&mut change);
        }
        let is_history = has_stopped || !is_tap(&change);
        let amended =
            is_history.then(|| RealDiceEvent::Amended { sheet, by, change: change.clone() });

        let change = change.rename_mark(|tap| {
            let made_by = self.sheet_notes(sheet).marks.iter().find(|(_, (id, _))| *id == tap);
            made_by.map(|(&mark, _)| mark).ok_or(Refusal::NoSuchMark)
        })?;
        let command = RealDiceCommand::Change { round, table: sheet.table, change };
        match sheet.round {
            Some(_) => self.decide_real_dice(command)?,
            None => self.decide_in_current_night(command)?,
        }
        marked.into_iter().chain(amended).try_for_each(|event| self.emit(event))
    }
}

/// A tap that was not entered as it was rolled cannot say who rolled last.
pub(super) fn mark_late(change: &mut SheetChange) {
    if let SheetChange::Tap { late, .. } = change {
        *late = Some(true);
    }
}

/// Naming the winners of a table that has none leaves all its taps as they are.
fn overwrites(change: &SheetChange, sheet: &ScoreSheet) -> bool {
    let SheetChange::Report(report) = change else { return false };
    report.points.is_some() || report.tallies.is_some() || sheet.winner().is_some()
}

fn is_tap(change: &SheetChange) -> bool {
    matches!(change, SheetChange::Tap { .. } | SheetChange::Add { .. } | SheetChange::Undo { .. })
}

/// A held change is logged before the engine has judged it, so its size is limited here.
fn check_size(change: &SheetChange) -> Result<(), Problem> {
    match change {
        SheetChange::Undo { mark } if mark.len() > limits::COMMAND_ID_BYTES => {
            Err(Refusal::NoSuchMark.into())
        }
        SheetChange::Report(report)
            if report.winners.len().max(report.points.as_ref().map_or(0, Vec::len)) > MAX_SEATS
                || report.tallies.as_ref().is_some_and(|all| all.len() > MAX_TALLIES) =>
        {
            Err(Problem::new("bad_message", "That is more than one table can report."))
        }
        _ => Ok(()),
    }
}
