//! The host's answer to what a table's phone sent after the table had reported.

use bunco_engine::{Button, HandCommand, Report, Seat, Sheet, SheetChange};

use super::{Amendment, Author, DeskEvent, Held, SheetId};
use crate::Party;
use crate::commands::too_late;
use crate::event::Event;
use crate::protocol::Problem;

impl Party {
    pub(super) fn answer_late(
        &mut self,
        sheet: SheetId,
        allow: bool,
        by: Author,
    ) -> Result<(), Problem> {
        let held = self.desk.margins.get(&sheet).map(|margin| margin.held.clone());
        let held = held.filter(|held| !held.is_empty()).ok_or_else(too_late)?;
        self.emit(Event::Desk(DeskEvent::Released(sheet)))?;
        // Once the held changes are released, nothing more may be refused.
        let mut misfit = None;
        let restates = |change: &Held| {
            matches!(
                change.amendment,
                Amendment::Report { points: Some(_), .. }
                    | Amendment::Report { tallies: Some(_), .. }
            )
        };
        let reported = self.sheet(sheet).filter(|_| allow && !held.iter().any(restates)).cloned();
        for mut change in held.into_iter().filter(|_| allow) {
            if let Amendment::Report { sure, .. } = &mut change.amendment {
                *sure = true;
            }
            let outcome = self.amend(sheet, change.by, &change.id, &change.amendment);
            misfit = outcome.err().or(misfit);
        }
        if let Some((round, report)) =
            sheet.round.zip(reported.and_then(|before| counted_once(&before, self.sheet(sheet)?)))
        {
            let change = SheetChange::Report(report);
            let outcome = self.by_hand(HandCommand::Change { round, table: sheet.table, change });
            misfit = outcome.err().or(misfit);
        }
        let what = match misfit {
            Some(Problem { message, .. }) => {
                format!("Accepted what came late, but one change did not fit. {message}")
            }
            None => format!("{} what came late", if allow { "Accepted" } else { "Turned down" }),
        };
        self.emit(Event::Desk(DeskEvent::Signed { sheet, by, what }))
    }
}

/// Late taps tell of the same round as a report from paper. This is the report that counts it once:
/// points that were given stand, and a tapped Bunco takes the place of the same one from paper.
fn counted_once(before: &Sheet, after: &Sheet) -> Option<Report> {
    let winners = after.sides().get(after.winner()?.index())?.clone();
    let seats = (0..before.seats().len()).map(Seat::new);
    // By the sides as they are now, since what came late may have changed the partners.
    let points = before
        .has_reported_scores()
        .then(|| seats.map(|seat| before.scores()[after.side(seat).index()]).collect());
    let kinds = |sheet: &Sheet, from_paper| -> Vec<_> {
        let tallies = sheet.tallies().iter().filter(|tally| tally.is_from_paper() == from_paper);
        tallies.map(|tally| (tally.seat, tally.button)).collect()
    };
    let without = |mut all: Vec<(Seat, Button)>, some: &[(Seat, Button)]| {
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
    is_needed.then(|| Report {
        winners,
        points,
        tallies: Some([tapped, only_on_paper].concat()),
        sure: true,
    })
}
