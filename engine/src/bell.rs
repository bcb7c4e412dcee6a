//! The signal that ends a round for the room.

use serde::{Deserialize, Serialize};

use crate::rules::RoundEnds;
use crate::{Rules, Score, Table};

/// A bell that has rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bell {
    /// How many rolls the room had made in the round.
    pub after: u32,
    /// What rang it.
    pub by: Ringer,
}

/// What rings the bell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ringer {
    /// The roll just made.
    Table,
    /// The end of a timed round.
    Timer,
    /// The host, who may ring at any moment.
    Host,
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

    /// Whether a roll made before the bell rings it.
    pub(crate) fn rings(&self, score: Score, won_a_race: bool) -> bool {
        (won_a_race && self.round_ends != RoundEnds::EachTable)
            || (score == Score::Bunco && self.bunco_rings)
    }
}
