//! Who changes tables between rounds.

use std::ops::RangeInclusive;

use super::{SeatPlanner, Tables};
use crate::room::Table;
use crate::rules::{Movement, Rules};
use crate::standings::{RoundResult, TableResult};

/// Where a table's players go when tables change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destinations {
    /// The winners' next table.
    pub winners: Table,
    /// The losers' next table.
    pub losers: Table,
}

impl Rules {
    /// The run of tables that movement from `table` stays within, in a room of `table_count`.
    pub fn pod(&self, table: Table, table_count: usize) -> RangeInclusive<Table> {
        let last_in_room = table_count.saturating_sub(1);
        let size = match self.pod_tables {
            0 => table_count.max(1),
            size => size,
        };
        // A last table on its own joins the pod before it.
        let first = table.index().min(last_in_room.saturating_sub(1)) / size * size;
        let next = first.saturating_add(size);
        Table::new(first)..=Table::new(if next < last_in_room { next - 1 } else { last_in_room })
    }

    /// Where the winners and losers of `table` go, or `None` if a schedule decides instead.
    pub fn destinations(&self, table: Table, table_count: usize) -> Option<Destinations> {
        let (head, last) = self.pod(table, table_count).into_inner();
        let up = (table > head).then(|| Table::new(table.index() - 1));
        let down = (table < last).then(|| Table::new(table.index() + 1));
        let (winners, losers) = match self.movement {
            Movement::WinnersUp => up.map_or((head, last), |up| (up, table)),
            Movement::Ladder => (up.unwrap_or(head), down.unwrap_or(last)),
            Movement::LosersMove => (table, down.unwrap_or(head)),
            Movement::WinnersMove => (up.unwrap_or(last), table),
            Movement::Stay => (table, table),
            Movement::Mix => return None,
        };
        Some(Destinations { winners, losers })
    }

    /// Whether tables change once this many rounds have been played.
    pub(crate) fn moves_after(&self, rounds_played: usize) -> bool {
        rounds_played.is_multiple_of(self.move_every)
    }
}

impl SeatPlanner<'_> {
    /// The last round's players at their next tables, which keep their sizes.
    pub(super) fn moved(&self, last: &RoundResult) -> Tables {
        let unmoved = || last.tables.iter().map(|table| table.seats.clone()).collect::<Tables>();
        if last.is_one_table_of_individuals() {
            let mut tables = unmoved();
            tables[0].rotate_left(1);
            tables
        } else if !self.rules.moves_after(self.played.len()) {
            unmoved()
        } else if self.rules.movement == Movement::Mix {
            self.mixed()
        } else {
            by_results(self.rules, &last.tables)
        }
    }
}

fn by_results(rules: &Rules, results: &[TableResult]) -> Tables {
    let mut next: Tables = results.iter().map(|r| Vec::with_capacity(r.seats.len())).collect();

    for (table, result) in (0..).map(Table::new).zip(results) {
        let stay = Destinations { winners: table, losers: table };
        let to = rules.destinations(table, results.len()).unwrap_or(stay);
        let rising = movers(rules, results, table, to.winners);
        let falling = movers(rules, results, table, to.losers);

        let placed = result.placed();
        for (place, &player) in placed.iter().enumerate() {
            let goes = if place < rising {
                to.winners
            } else if place + falling >= placed.len() {
                to.losers
            } else {
                table
            };
            next[goes.index()].push(player);
        }
    }
    next
}

/// How many players go `from` one table `to` another.
///
/// Sizes hold if every table in a circle of moves passes on as many as it takes in: two if any of
/// them has partners, else one. A ladder's circles are neighboring tables. Every other movement
/// makes one circle of the pod, where tables of partners come first.
fn movers(rules: &Rules, results: &[TableResult], from: Table, to: Table) -> usize {
    if from == to {
        return 0;
    }
    let first_in_circle = match rules.movement {
        Movement::Ladder => from.min(to),
        _ => *rules.pod(from, results.len()).start(),
    };
    if results[first_in_circle.index()].partners { 2 } else { 1 }
}
