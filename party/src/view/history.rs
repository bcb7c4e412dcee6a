//! A sheet's history in words. The log holds only what was done, and the sentences are made here.

use bunco_engine::real_dice::{Button, Report, ScoreSheet};
use bunco_engine::text::list;
use bunco_engine::{Face, Refusal, Seat, Side, Table};

use crate::log::{Author, SheetId};
use crate::protocol::{Change, SheetChange};
use crate::state::{Held, HistoryEntry, Lineup, Party, RealDice, What};

/// The ways that a change to a sheet can be refused. The log names one by its code.
const REFUSALS: [Refusal; 12] = [
    Refusal::NoSuchMark,
    Refusal::NoSuchButton,
    Refusal::NoSuchSeat,
    Refusal::WrongPartner,
    Refusal::WrongWinners,
    Refusal::WrongPoints,
    Refusal::GhostPartners,
    Refusal::NotReported,
    Refusal::TooManyMarks,
    Refusal::TooManyTallies,
    Refusal::AmountTooLarge,
    Refusal::FigureTooLarge,
];

impl Party {
    pub(super) fn history_view(
        &self,
        real: &RealDice,
        table: Table,
        sheet: &ScoreSheet,
        entry: &HistoryEntry,
    ) -> Change {
        let what = match &entry.what {
            What::Change(change, lineup) => self.describe(change, lineup, sheet.target()),
            What::LateAnswered { accepted: false, .. } => "Turned down what came late".into(),
            What::LateAnswered { refused: None, .. } => "Accepted what came late".into(),
            What::LateAnswered { refused: Some(code), .. } => {
                let mut what = String::from("Accepted what came late, but one change did not fit.");
                let known = REFUSALS.iter().find(|refusal| refusal.code() == code);
                what.extend(known.map(|refusal| format!(" {refusal}")));
                what
            }
            What::Sentence(sentence) => sentence.clone(),
        };
        Change { at: entry.at, by: self.author_name(real, entry.by, table), what }
    }

    pub(super) fn held_view(&self, real: &RealDice, id: SheetId, held: &Held) -> Option<Change> {
        let sheet = self.sheet(id)?;
        let what = self.describe(&held.change, &Lineup::of(sheet), sheet.target());
        Some(Change { at: held.at, by: self.author_name(real, held.by, id.table), what })
    }

    pub(super) fn author_name(&self, real: &RealDice, author: Author, table: Table) -> String {
        match author {
            Author::Host => "The host".into(),
            Author::Guest(guest) => self.name_of(guest).into(),
            Author::Phone(key) => {
                let name = match table {
                    Table::HEAD => "The head table".into(),
                    _ => format!("Table {}", table.index() + 1),
                };
                match real.phone_number(table, key) {
                    0 => format!("{name}’s phone"),
                    earlier => format!("{name}’s phone {}", earlier + 1),
                }
            }
        }
    }

    fn describe(&self, change: &SheetChange, lineup: &Lineup, target: Face) -> String {
        let name = |seat: &Seat| {
            lineup.seats.get(seat.index()).map_or("someone".into(), |&p| self.who(p).name)
        };
        let side = |side: &Side| {
            list(lineup.sides.get(side.index()).into_iter().flatten().map(name), "and")
        };
        let buttons = self.night().rules().score_buttons(target);
        let roll = |wanted: Button, who: String| {
            let button = buttons.iter().find(|button| button.button == wanted);
            format!("{} for {who}", button.map_or("A roll", |it| it.label.trim_end_matches('!')))
        };
        match change {
            SheetChange::Tap { button, side: to, roller, .. } => {
                roll(*button, roller.as_ref().map_or_else(|| side(to), name))
            }
            SheetChange::Add { side: to, points } => format!("{points:+} for {}", side(to)),
            SheetChange::Undo { .. } => "Took back a tap".into(),
            SheetChange::Pair { partner } => {
                format!("{} and {} were partners", name(&Seat::new(0)), name(partner))
            }
            SheetChange::Report(Report { winners, points, tallies, .. }) => {
                let mut words = format!("{} won", list(winners.iter().map(name), "and"));
                let own = winners.first().and_then(|seat| points.as_ref()?.get(seat.index()));
                words.extend(own.map(|points| format!(" with {points}")));
                for tally in tallies.iter().flatten() {
                    words += &format!("; {}", roll(tally.button, name(&tally.seat)));
                }
                words
            }
            SheetChange::Reopen => "Took back the result".into(),
            _ => "Changed the sheet".into(),
        }
    }
}
