//! The facts of a night with real dice. They are stored, so their serde form only ever grows.

use serde::{Deserialize, Serialize};

use super::Button;
use crate::dice::Face;
use crate::room::{Player, Ringer, Seat, Side, Table};
use crate::standings::Totals;

/// Something that happened on a night with real dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RealDiceEvent {
    /// A round began.
    Begun {
        /// The face that scores.
        target: Face,
    },
    /// The round that had just begun was taken back, and its seats wait again.
    Unbegun,
    /// A sheet changed.
    Changed {
        /// The round, from 0.
        round: usize,
        /// The table.
        table: Table,
        /// What was written, in order.
        entries: Vec<Entry>,
    },
    /// The bell rang.
    BellRung {
        /// What rang it.
        by: RungBy,
    },
    /// What rang the bell was taken back, but another table's sheet rings it too.
    BellPassed {
        /// That table.
        table: Table,
    },
    /// The bell was taken back.
    BellUndone,
    /// The round ended, and its results count.
    Ended,
    /// The round that had just ended went back in play, and the next one's seats were dropped.
    Resumed,
    /// A correction changed who moves, so the next round's seats must be given again.
    SeatsDropped,
    /// Two players changed seats in the round in play.
    Exchanged {
        /// One of them.
        a: Player,
        /// The other.
        b: Player,
    },
    /// The traveler was handed over.
    TravelerHanded {
        /// To whom, if anyone.
        player: Option<Player>,
    },
    /// A paper card was typed in, or taken out.
    CardEntered {
        /// Whose.
        player: Player,
        /// What it says.
        totals: Option<Totals>,
    },
    /// The prizes were taken back.
    Unsettled,
}

/// One thing written on a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry {
    /// A scoring roll, as the sheet's next mark.
    Tapped {
        /// Who got its points.
        side: Side,
        /// What was rolled.
        button: Button,
        /// Who rolled it, if that was said.
        roller: Option<Seat>,
        /// When it was rolled.
        #[serde(default, skip_serializing_if = "When::is_now")]
        when: When,
    },
    /// Any other amount, as the sheet's next mark.
    Added {
        /// Who got it.
        side: Side,
        /// How much.
        points: i32,
    },
    /// The mark with this number was taken back.
    Undone(u32),
    /// This seat is the partner of seat 0.
    Paired(Seat),
    /// The score of each side was reported.
    Scored(Vec<u32>),
    /// A tally was reported from paper.
    Noted(Seat, Button),
    /// A report left out a tally that the sheet had.
    Struck(Seat, Button),
    /// This side won.
    Won(Side),
    /// The winner was taken back.
    Reopened,
    /// A report gave a tally to another seat. It keeps its place in time.
    Recredited {
        /// What was rolled.
        button: Button,
        /// Who had it.
        from: Seat,
        /// Who has it now.
        to: Seat,
    },
}

/// When a tapped roll was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum When {
    /// As it was tapped.
    #[default]
    Now,
    /// At some time before, since the tap waited on a phone.
    Earlier,
    /// When the same roll that has just been undone was, since this corrects it.
    AsUndone,
}

impl When {
    fn is_now(&self) -> bool {
        *self == Self::Now
    }
}

/// What rang the bell on a night with real dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RungBy {
    /// The host.
    Host,
    /// The end of a timed round.
    Timer,
    /// Someone at this table.
    Table(Table),
    /// What is on this table's sheet. Taking that back takes the bell back.
    Sheet(Table),
}

impl RungBy {
    /// The kind of thing that rang it.
    pub const fn ringer(self) -> Ringer {
        match self {
            Self::Host => Ringer::Host,
            Self::Timer => Ringer::Timer,
            Self::Table(_) | Self::Sheet(_) => Ringer::Table,
        }
    }

    /// The table that rang it, if one did.
    pub const fn table(self) -> Option<Table> {
        match self {
            Self::Host | Self::Timer => None,
            Self::Table(table) | Self::Sheet(table) => Some(table),
        }
    }
}
