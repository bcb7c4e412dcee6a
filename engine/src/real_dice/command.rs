//! What can be asked of a night with real dice.

use serde::{Deserialize, Serialize};

use super::{Button, RungBy};
use crate::dice::Face;
use crate::room::{Player, Seat, Side, Table};
use crate::standings::Totals;

/// A request to [`Night::decide_real_dice`](crate::night::Night::decide_real_dice). Arrivals, seats, added
/// sets and an early end are the same [`Command`](crate::Command)s as on any night.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RealDiceCommand {
    /// Starts the next round, with a blank sheet at each table.
    Begin {
        /// The target, if the round is wild.
        wild: Option<Face>,
    },
    /// Takes back the start of the round in play, while its sheets are blank.
    Unbegin,
    /// Changes one sheet of any round that has begun.
    Change {
        /// The round, from 0.
        round: usize,
        /// The table.
        table: Table,
        /// What changes.
        change: SheetChange,
    },
    /// Rings the bell.
    RingBell {
        /// The host, the timer or a table.
        by: RungBy,
    },
    /// Takes the bell back. A round that has ended goes back in play, until the next one begins,
    /// and its reports stand.
    UndoBell,
    /// Ends the round without the tables that have not reported.
    Close,
    /// Two players change seats in the round in play, at tables that have not reported. Points
    /// stay with the side, and tallies go with the player.
    Exchange {
        /// One of them.
        a: Player,
        /// The other.
        b: Player,
    },
    /// Says who holds the traveler now.
    HandTraveler {
        /// Who, if anyone.
        player: Option<Player>,
    },
    /// Replaces a player's totals with those on her paper card. While any card is entered, only
    /// players with one have a standing.
    EnterCard {
        /// Anyone but a ghost, even if she was never given a seat.
        player: Player,
        /// What the card says, or `None` to take it out again.
        totals: Option<Totals>,
    },
    /// Takes the prizes back, so that the night can be corrected and settled again.
    Unsettle,
}

/// A change to a [`ScoreSheet`](super::ScoreSheet), in the form that a phone sends and a log keeps.
/// `M` names a mark: the engine goes by its number, and a caller may have ids of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(M = String)))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SheetChange<M = u32> {
    /// A scoring roll, which becomes the sheet's next mark.
    Tap {
        /// Who gets its points.
        side: Side,
        /// What was rolled.
        button: Button,
        /// Who rolled it. Without one, nothing is tallied.
        #[cfg_attr(feature = "typescript", ts(optional))]
        roller: Option<Seat>,
        /// True if it was not entered as it was rolled, as when it waited on an offline phone.
        #[cfg_attr(feature = "typescript", ts(optional))]
        #[serde(default, skip_serializing_if = "Option::is_none")]
        late: Option<bool>,
    },
    /// Any other amount, which is a mark too. No score goes below 0.
    Add {
        /// Who gets it.
        side: Side,
        /// At most 999 either way.
        points: i32,
    },
    /// Takes back a mark, with its points, its tally and the traveler it earned. A score that was
    /// reported since stands.
    Undo {
        /// Which one.
        #[serde(rename = "tap")]
        mark: M,
    },
    /// People sat otherwise than they were told.
    Pair {
        /// The partner of seat 0.
        partner: Seat,
    },
    /// The table's result, or a correction of it.
    Report(Report),
    /// Takes back the winner. A round that has just ended goes back in play.
    Reopen,
}

impl<M> SheetChange<M> {
    /// The same change with its mark, if it has one, named another way.
    ///
    /// # Errors
    /// Those of `rename`.
    pub fn rename_mark<N, E>(
        self,
        rename: impl FnOnce(M) -> Result<N, E>,
    ) -> Result<SheetChange<N>, E> {
        Ok(match self {
            Self::Tap { side, button, roller, late } => {
                SheetChange::Tap { side, button, roller, late }
            }
            Self::Add { side, points } => SheetChange::Add { side, points },
            Self::Undo { mark } => SheetChange::Undo { mark: rename(mark)? },
            Self::Pair { partner } => SheetChange::Pair { partner },
            Self::Report(report) => SheetChange::Report(report),
            Self::Reopen => SheetChange::Reopen,
        })
    }
}

/// A table's result. What it leaves out stays as the sheet has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Report {
    /// One seat, or at a table of partners any two.
    pub winners: Vec<Seat>,
    /// The score of each seat's side.
    pub points: Option<Vec<u32>>,
    /// Every tallied roll at the table, with those already tapped.
    pub tallies: Option<Vec<SeatTally>>,
    /// If true, accepts winners who are tied or behind.
    pub sure: Option<bool>,
}

impl Report {
    /// A report of the winners alone.
    pub fn won_by(winners: Vec<Seat>) -> Self {
        Self { winners, ..Self::default() }
    }
}

/// A tallied roll in a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeatTally {
    /// Whose roll it was, even a ghost's.
    pub seat: Seat,
    /// What was rolled.
    pub button: Button,
}
