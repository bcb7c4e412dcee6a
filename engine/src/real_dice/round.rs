//! The whole room through one round with real dice.

use super::order::EntryOrder;
use super::{Entry, RungBy, ScoreSheet, SheetTally};
use crate::dice::Face;
use crate::refusal::Refusal;
use crate::room::{Player, Roster, Seat, Table};
use crate::rules::Rules;
use crate::seating::Seating;
use crate::standings::RoundResult;

/// The whole room's sheets for one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SheetRound {
    pub target: Face,
    pub seating: Seating,
    pub sheets: Vec<ScoreSheet>,
    pub bell: Option<RungBy>,
    pub(super) order: EntryOrder,
    /// Who last earned the traveler, and when.
    pub(super) traveler: Option<(u32, Player)>,
}

impl SheetRound {
    pub fn new(rules: &Rules, seating: Seating, target: Face) -> Self {
        let blank = |(table, plan, seats)| ScoreSheet::new(rules, target, table, plan, seats);
        let sheets = seating.tables().map(blank).collect();
        Self { target, seating, sheets, bell: None, order: EntryOrder::default(), traveler: None }
    }

    pub fn sheet(&self, table: Table) -> Result<&ScoreSheet, Refusal> {
        self.sheets.get(table.index()).ok_or(Refusal::NoSuchTable)
    }

    /// The tables that have not reported.
    pub fn silent(&self) -> impl Iterator<Item = Table> + '_ {
        let tables = (0..).map(Table::new).zip(&self.sheets);
        tables.filter(|(_, sheet)| sheet.winner().is_none()).map(|(table, _)| table)
    }

    pub fn result(&self, rules: &Rules, roster: &Roster) -> RoundResult {
        let tables = self.sheets.iter().map(|sheet| sheet.result(rules, roster)).collect();
        RoundResult { target: self.target, tables }
    }

    /// The sheet and the order of entries as `entries` would leave them.
    pub fn amended(
        &self,
        rules: &Rules,
        roster: &Roster,
        table: Table,
        entries: &[Entry],
    ) -> Result<(ScoreSheet, EntryOrder), Refusal> {
        let (mut sheet, mut order) = (self.sheet(table)?.clone(), self.order);
        entries.iter().try_for_each(|entry| sheet.write(rules, &mut order, entry))?;
        sheet.check_partners(roster)?;
        Ok((sheet, order))
    }

    pub fn amend(
        &mut self,
        rules: &Rules,
        roster: &Roster,
        table: Table,
        entries: &[Entry],
    ) -> Result<(), Refusal> {
        let (sheet, order) = self.amended(rules, roster, table, entries)?;
        let before = std::mem::replace(&mut self.sheets[table.index()], sheet);
        self.order = order;
        if self.sheets[table.index()].tallies.len() > before.tallies.len() {
            self.sheets.iter_mut().for_each(|sheet| sheet.undo_is_stale = true);
        }
        // An undone mark's tally may have gone to another table with its player.
        for mark in before.marks.iter().filter(|m| entries.contains(&Entry::Undone(m.number))) {
            for sheet in &mut self.sheets {
                sheet.tallies.retain(|tally| tally.order != mark.order);
            }
        }
        self.find_traveler(rules, roster);
        Ok(())
    }

    /// The round once two players have changed seats, each taking her tallies along.
    pub fn exchanged(
        &self,
        rules: &Rules,
        roster: &Roster,
        [a, b]: [Player; 2],
    ) -> Result<Self, Refusal> {
        let place = |player| self.seating.seat_of(player).ok_or(Refusal::NoSeat);
        let (here, there) = (place(a)?, place(b)?);
        let mut round = self.clone();
        round.seating.exchange(roster, here, there);

        let moves = [(a, here, there), (b, there, here)].map(|(player, (table, seat), to)| {
            let tallies = &mut round.sheets[table.index()].tallies;
            let own: Vec<SheetTally> = tallies.extract_if(.., |t| t.seat == seat).collect();
            (player, own, to)
        });
        for (player, mut tallies, (table, seat)) in moves {
            let sheet = &mut round.sheets[table.index()];
            tallies.iter_mut().for_each(|tally| tally.seat = seat);
            sheet.seats[seat.index()] = player;
            sheet.tallies.extend(tallies);
        }
        let now_at = |table: Table, seat: Seat| match (table, seat) {
            place if place == here => (there.0 == table).then_some(there.1),
            place if place == there => (here.0 == table).then_some(here.1),
            _ => Some(seat),
        };
        for (table, sheet) in (0..).map(Table::new).zip(&mut round.sheets) {
            if table != here.0 && table != there.0 {
                continue;
            }
            if sheet.winner().is_some() {
                return Err(Refusal::TableClosed);
            }
            sheet.check_partners(roster)?;
            for mark in &mut sheet.marks {
                mark.roller = mark.roller.and_then(|seat| now_at(table, seat));
            }
        }
        round.find_traveler(rules, roster);
        Ok(round)
    }

    fn find_traveler(&mut self, rules: &Rules, roster: &Roster) {
        let credits = self.sheets.iter().flat_map(|sheet| sheet.credits(rules, roster));
        self.traveler = credits.filter(|t| t.traveler).map(|t| (t.order, t.player)).max();
    }
}
