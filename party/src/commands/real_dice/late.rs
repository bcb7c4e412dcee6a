//! The host's answer to what a table's phone sent after the table had reported.

use bunco_engine::Seat;
use bunco_engine::real_dice::{RealDiceCommand, Report, ScoreSheet, SeatTally, SheetChange};

use super::scoring::mark_late;
use crate::commands::too_late;
use crate::log::{Author, RealDiceEvent, SheetId};
use crate::protocol::Problem;
use crate::state::{Held, Party};

impl Party {
    pub(super) fn answer_late(
        &mut self,
        sheet: SheetId,
        accepted: bool,
        by: Author,
    ) -> Result<(), Problem> {
        let held = self.sheet_notes(sheet).held.clone();
        if held.is_empty() {
            return Err(too_late());
        }
        // After this first event the command cannot be refused, so a refusal goes in the history.
        self.emit(RealDiceEvent::Released(sheet))?;
        let refused = if accepted { self.accept_late(sheet, held) } else { None };
        let refused = refused.map(|problem| problem.code.into());
        self.emit(RealDiceEvent::LateAnswered { sheet, by, accepted, refused })
    }

    /// Makes every change that it can, and returns the last refusal.
    fn accept_late(&mut self, sheet: SheetId, held: Vec<Held>) -> Option<Problem> {
        let restates = |held: &Held| matches!(&held.change, SheetChange::Report(it) if it.points.is_some() || it.tallies.is_some());
        let before = self.sheet(sheet).filter(|_| !held.iter().any(restates)).cloned();
        let mut refused = None;
        for Held { by, id, mut change, .. } in held {
            if let SheetChange::Report(report) = &mut change {
                report.sure = Some(true);
            }
            mark_late(&mut change);
            refused = self.change_sheet(sheet, by, &id, change).err().or(refused);
        }
        let report = before.and_then(|before| counted_once(&before, self.sheet(sheet)?));
        if let Some((round, report)) = sheet.round.zip(report) {
            let change = SheetChange::Report(report);
            let command = RealDiceCommand::Change { round, table: sheet.table, change };
            refused = self.decide_real_dice(command).err().or(refused);
        }
        refused
    }
}

/// A report that keeps late taps from doubling what was already reported from paper: the reported
/// points stand, and a tapped Bunco replaces the same one from paper.
fn counted_once(before: &ScoreSheet, after: &ScoreSheet) -> Option<Report> {
    let winners = after.sides().get(after.winner()?.index())?.clone();
    let seats = (0..before.seats().len()).map(Seat::new);
    // By the sides as they are now, since what came late may have changed the partners.
    let points = before
        .has_reported_scores()
        .then(|| seats.map(|seat| before.scores()[after.side(seat).index()]).collect());
    let kinds = |sheet: &ScoreSheet, from_paper| -> Vec<_> {
        let tallies = sheet.tallies().iter().filter(|tally| tally.is_from_paper() == from_paper);
        tallies.map(|tally| SeatTally { seat: tally.seat, button: tally.button }).collect()
    };
    let without = |mut all: Vec<SeatTally>, some: &[SeatTally]| {
        for one in some {
            if let Some(index) = all.iter().position(|other| other == one) {
                all.remove(index);
            }
        }
        all
    };
    let (tapped, on_paper) = (kinds(after, false), kinds(after, true));
    let only_on_paper = without(on_paper.clone(), &without(tapped.clone(), &kinds(before, false)));
    let is_needed = points.is_some() || only_on_paper != on_paper;
    let mut report = Report::won_by(winners);
    (report.points, report.sure) = (points, Some(true));
    report.tallies = Some([tapped, only_on_paper].concat());
    is_needed.then_some(report)
}
