//! What is left of a round once it is over. Movement, standings and prizes read nothing else.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::dice::Face;
use crate::room::{Player, Seat, Side};
use crate::rules::{Count, Score};

/// A finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundResult {
    /// The face that scored.
    pub target: Face,
    /// Each table's result, from the head table.
    pub tables: Vec<TableResult>,
}

/// How a round ended at one table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableResult {
    /// The players, from whoever opened.
    pub seats: Vec<Player>,
    /// Whether seats 0 and 2 played against 1 and 3.
    pub partners: bool,
    /// The winning side, or `None` for a table with real dice that has not reported.
    pub winner: Option<Side>,
    /// The score of each side, if it is known.
    pub scores: Option<Vec<u32>>,
    /// The rolls that were credited to someone.
    pub tallies: Vec<Tally>,
}

/// A roll that is credited to a player, such as a Bunco.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedTally")]
#[non_exhaustive]
pub struct Tally {
    /// Its position among all the room's rolls in the round. With real dice it only sorts them.
    pub order: u32,
    /// Who has the credit; never a ghost.
    pub player: Player,
    /// The kind of roll.
    pub score: Score,
    /// What it adds one to.
    pub count: Count,
    /// Whether it took the traveler.
    pub traveler: bool,
}

/// The first release saved no `count`.
#[derive(Deserialize)]
struct SavedTally {
    order: u32,
    player: Player,
    score: Score,
    count: Option<Count>,
    traveler: bool,
}

impl TryFrom<SavedTally> for Tally {
    type Error = &'static str;

    fn try_from(saved: SavedTally) -> Result<Self, Self::Error> {
        let SavedTally { order, player, score, count, traveler } = saved;
        let count = count.or(Count::of(score)).ok_or("that roll is not tallied")?;
        Ok(Self { order, player, score, count, traveler })
    }
}

impl RoundResult {
    /// Such a table keeps its seats, and only the opening moves on.
    pub(crate) fn is_one_table_of_individuals(&self) -> bool {
        matches!(&self.tables[..], [only] if !only.partners)
    }
}

impl TableResult {
    /// The side that `seat` played for.
    pub(crate) fn side(&self, seat: Seat) -> Side {
        Side::of(seat, self.partners)
    }

    /// Whether `seat` was on the winning side.
    pub fn won(&self, seat: Seat) -> bool {
        Some(self.side(seat)) == self.winner
    }

    /// Whether another side than that of `seat` won.
    pub(crate) fn lost(&self, seat: Seat) -> bool {
        self.winner.is_some() && !self.won(seat)
    }

    /// The players from best placed to worst, which decides who moves. Without a winner, side 0
    /// comes first.
    pub(crate) fn placed(&self) -> Vec<Player> {
        let first = self.winner.unwrap_or(Side::FIRST);
        let mut placed: Vec<_> = self.players().collect();
        placed.sort_by_key(|&(seat, _)| Reverse((self.side(seat) == first, self.points(seat))));
        placed.into_iter().map(|(_, player)| player).collect()
    }

    /// The score of the side that `seat` played for, or 0 if it is not known.
    pub fn points(&self, seat: Seat) -> u32 {
        let scores = self.scores.as_deref().unwrap_or_default();
        scores.get(self.side(seat).index()).copied().unwrap_or(0)
    }

    /// Each seat with its player.
    pub fn players(&self) -> impl Iterator<Item = (Seat, Player)> + '_ {
        (0..).map(Seat::new).zip(self.seats.iter().copied())
    }
}
