//! A night whose dice are rolled on screen, where the engine follows every roll.

mod round;
mod table;

pub use self::round::{Round, WaitingCall};
pub use self::table::{LastRoll, Stage, TablePlay};
use crate::room::Player;
use crate::standings::RoundResult;

/// What only a night with rolled dice has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rolled {
    /// The round in play, or the one just finished.
    pub(crate) round: Option<Round>,
    /// After the finished rounds.
    pub(crate) traveler: Option<Player>,
}

impl Rolled {
    pub(crate) fn add_result(&mut self, result: &RoundResult) {
        let tallies = result.tables.iter().flat_map(|table| &table.tallies);
        let travels = tallies.filter(|tally| tally.traveler);
        if let Some(last) = travels.max_by_key(|tally| tally.order) {
            self.traveler = Some(last.player);
        }
    }
}
