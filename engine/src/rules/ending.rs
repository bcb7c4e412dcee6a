//! How a table's round ends: what wins it outright, and what rings the bell. Rolled dice, score
//! sheets, the odds and the size of a night all ask here.

use super::{RoundEnds, Rules};
use crate::room::Table;

/// What ends the round at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    goal: u32,
    races: bool,
    bunco_wins: bool,
    bunco_rings: bool,
    /// Winning a race rings the bell for the room.
    race_rings: bool,
}

impl Ending {
    /// Whether reaching the goal wins.
    pub const fn races(self) -> bool {
        self.races
    }

    /// Whether a side's score has won the race.
    pub const fn wins_race(self, total: u32) -> bool {
        self.races && total >= self.goal
    }

    /// Whether a Bunco wins whatever the scores are.
    pub const fn bunco_wins(self) -> bool {
        self.bunco_wins
    }

    /// Whether a roll that brings its side to `total` closes the table.
    pub const fn closes(self, total: u32, is_bunco: bool) -> bool {
        self.wins_race(total) || (is_bunco && self.bunco_wins)
    }

    /// Whether the bell rings, given that a Bunco was rolled here and that the table has closed.
    pub const fn rings(self, is_bunco: bool, closed: bool) -> bool {
        (is_bunco && self.bunco_rings) || (closed && self.races && self.race_rings)
    }

    /// Whether anything that happens at this table can ring the bell.
    pub const fn can_ring(self) -> bool {
        self.rings(true, true)
    }

    /// Once the bell has rung the goal no longer matters, though a Bunco can still win.
    pub const fn after_bell(self) -> Self {
        Self { races: false, bunco_rings: false, ..self }
    }

    /// The same table racing to its goal, whatever ends the round in the room.
    pub(crate) const fn racing(self) -> Self {
        Self { races: true, ..self }
    }
}

impl Rules {
    /// Whether reaching its goal closes `table`.
    pub fn races(&self, table: Table) -> bool {
        match self.round_ends {
            RoundEnds::HeadTable => table == Table::HEAD,
            RoundEnds::AnyTable | RoundEnds::EachTable => true,
            RoundEnds::Timer => false,
        }
    }

    /// What ends the round at `table` before the bell, when it plays to `goal`.
    pub fn ending(&self, table: Table, goal: u32) -> Ending {
        Ending {
            goal,
            races: self.races(table),
            bunco_wins: self.bunco_wins,
            bunco_rings: self.bunco_rings,
            race_rings: self.round_ends != RoundEnds::EachTable,
        }
    }
}
