//! The parts about score sheets.

use bunco_engine::{Mark, ScoreButton, Seat, Sheet, Side, Table, Totals};

use crate::Party;
use crate::protocol::{
    BoardSide, BoardTable, ButtonView, CardTotals, Change, Desk, EnteredCard, LateChanges, Prompt,
    RoundTable, SeatTally, SheetSide, SheetView, Stage, TapView, TieView,
};
use crate::real_dice::{Author, Margin, SheetId};

/// More than anyone undoes in a row.
const TAPS_SHOWN: usize = 30;
const HISTORY_SHOWN: usize = 50;

impl Party {
    pub(super) fn sheet_on_show(&self, table: usize) -> Option<SheetView> {
        self.sheets_on_show().nth(table).map(|(id, sheet)| self.sheet_view(id, sheet))
    }

    /// For a host who is correcting it.
    pub fn round_sheets(&self, round: usize) -> Vec<SheetView> {
        let id = |table| SheetId { round: Some(round), table: Table::new(table) };
        self.night
            .sheets(round)
            .iter()
            .enumerate()
            .map(|(table, sheet)| self.sheet_view(id(table), sheet))
            .collect()
    }

    fn sheet_view(&self, id: SheetId, sheet: &Sheet) -> SheetView {
        let blank = Margin::default();
        let margin = self.desk.margins.get(&id).unwrap_or(&blank);
        let tap = |mark: &Mark| {
            let (tap, by) = margin.marks.get(&mark.number)?;
            Some(TapView {
                tap: tap.clone(),
                side: mark.side.index(),
                button: mark.button.map(Into::into),
                points: mark.points,
                roller: mark.roller.map(Seat::index),
                before: mark.before,
                by: self.author_name(*by, id.table),
            })
        };
        let change =
            |(at, by, what): &(u64, Author, String)| self.change(id, *at, *by, what.clone());
        SheetView {
            taps: last(sheet.marks(), TAPS_SHOWN).iter().filter_map(tap).collect(),
            history: last(&margin.history, HISTORY_SHOWN).iter().map(change).collect(),
            ..self.sheet_summary(id, sheet)
        }
    }

    fn sheet_summary(&self, id: SheetId, sheet: &Sheet) -> SheetView {
        let side = |(seats, &score): (Vec<Seat>, &u32)| SheetSide {
            seats: seats.into_iter().map(Seat::index).collect(),
            score,
        };
        let button = |ScoreButton { button, label, points, wipes, personal, needed, .. }| {
            ButtonView { button: button.into(), label, points, wipes, personal, needed }
        };
        let prompt = self.locate(id).and_then(|(night, round)| night.prompt(round, id.table));
        SheetView {
            round: id.round,
            table: id.table.index(),
            target: sheet.target().get(),
            seats: self.who_all(sheet.seats()),
            sides: sheet.sides().into_iter().zip(sheet.scores()).map(side).collect(),
            scored: sheet.is_scored(),
            goal: sheet.goal(),
            races: sheet.races(),
            buttons: self.night.rules().buttons(sheet.target()).into_iter().map(button).collect(),
            prompt: prompt.map(|prompt| Prompt {
                message: prompt.message,
                leader: prompt.leader.map(Side::index),
            }),
            winner: sheet.winner().map(Side::index),
            tallies: (sheet.tallies().iter())
                .map(|tally| SeatTally { seat: tally.seat.index(), button: tally.button.into() })
                .collect(),
            taps: Vec::new(),
            history: Vec::new(),
            held: (0..self.night.rounds_begun())
                .filter_map(|round| self.desk.margins.get(&SheetId { round: Some(round), ..id }))
                .map(|margin| margin.held.len())
                .sum(),
        }
    }

    fn change(&self, id: SheetId, at: u64, by: Author, what: String) -> Change {
        Change { at, by: self.author_name(by, id.table), what }
    }

    pub(super) fn desk_view(&self) -> Desk {
        let finished = self.night.results().iter().enumerate().filter(|_| !self.desk.cards_only);
        let missing = finished.flat_map(|(round, result)| {
            let silent =
                result.tables.iter().enumerate().filter(|(_, table)| table.winner.is_none());
            silent.map(move |(table, _)| RoundTable { round, table })
        });
        let late =
            self.desk.margins.iter().filter(|(_, margin)| !margin.held.is_empty()).filter_map(
                |(&id, margin)| {
                    let changes = margin.held.iter().map(|held| {
                        self.change(id, held.at, held.by, self.describe(id, &held.amendment))
                    });
                    Some(LateChanges {
                        round: id.round?,
                        table: id.table.index(),
                        changes: changes.collect(),
                    })
                },
            );
        let cards = self.night.cards().filter_map(|(player, totals)| {
            let Totals { wins, losses, points, buncos, triples, wipeouts } = totals;
            let totals = CardTotals { wins, losses, points, buncos, triples, wipeouts };
            Some(EnteredCard { guest: self.guests.playing(player)?.0, totals })
        });
        Desk {
            sheets: self
                .sheets_on_show()
                .map(|(id, sheet)| self.sheet_summary(id, sheet))
                .collect(),
            missing: missing.collect(),
            late: late.collect(),
            paid: self.guests.listed().filter(|(_, guest)| guest.paid).map(|(id, _)| id).collect(),
            cards: cards.collect(),
        }
    }

    pub(super) fn board_of_sheets(&self) -> Vec<BoardTable> {
        let rung = self.bell().is_some();
        let table = |(id, sheet): (SheetId, &Sheet)| {
            let side = |(seats, &score): (Vec<Seat>, &u32)| BoardSide {
                players: seats
                    .into_iter()
                    .map(|seat| self.who(sheet.seats()[seat.index()]))
                    .collect(),
                score,
            };
            BoardTable {
                table: id.table.index(),
                sides: sheet.sides().into_iter().zip(sheet.scores()).map(side).collect(),
                scored: sheet.is_scored(),
                goal: sheet.goal(),
                races: sheet.races(),
                stage: match sheet.winner() {
                    Some(side) => Stage::Won { side: side.index() },
                    None if rung => Stage::Finishing,
                    None => Stage::Open,
                },
            }
        };
        self.sheets_on_show().map(table).collect()
    }

    pub(super) fn tie_view(&self) -> Option<TieView> {
        self.prize_tie().map(|tie| TieView {
            tie: self.desk.rulings.len(),
            title: tie
                .prize
                .map_or(tie.title.into(), |index| self.night.rules().prize_title(index)),
            players: self.who_all(&tie.players),
            message: tie.message,
        })
    }
}

fn last<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}
