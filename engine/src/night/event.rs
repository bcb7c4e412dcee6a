//! The facts that a night is made of.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, Face};
use crate::finals::FinalEvent;
use crate::prizes::Settlement;
use crate::real_dice::RealDiceEvent;
use crate::room::{Kind, Player, Ringer, Side, Table};
use crate::seating::TableRules;

/// Something that happened. Applying a night's events in order rebuilds it, without drawing lots
/// or working out seats again.
///
/// Events are stored, so their serde form only ever grows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Someone joined, or the seating needed a new ghost.
    Arrived {
        /// Their number.
        player: Player,
        /// What they are.
        kind: Kind,
    },
    /// Someone went.
    Left {
        /// Who.
        player: Player,
    },
    /// Someone came back.
    Returned {
        /// Who.
        player: Player,
    },
    /// Seats were given for the next round.
    Seated {
        /// Each table's players, from whoever opens.
        tables: Vec<Vec<Player>>,
        /// How each table plays. The first release stored none, and its own layout stands in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        plan: Option<Vec<TableRules>>,
    },
    /// The host had two players change seats.
    Swapped {
        /// One of them.
        a: Player,
        /// The other.
        b: Player,
    },
    /// A round began.
    RoundStarted {
        /// The face that scores.
        target: Face,
    },
    /// Dice were rolled.
    Rolled {
        /// Where.
        table: Table,
        /// The owner of the seat, even a ghost.
        player: Player,
        /// What they showed.
        dice: Dice,
    },
    /// A waiting Bunco was called.
    Called {
        /// Its position among the room's rolls in the round.
        roll: u32,
    },
    /// A waiting Bunco was not called in time.
    CallMissed {
        /// Its position among the room's rolls in the round.
        roll: u32,
    },
    /// The bell rang.
    BellRung {
        /// What rang it.
        by: Ringer,
    },
    /// A table closed.
    TableWon {
        /// Which.
        table: Table,
        /// Its winner.
        side: Side,
    },
    /// Every table had closed and no call was waiting, so the round's results count.
    RoundEnded,
    /// The night grew by a set.
    SetAdded,
    /// The night was cut short.
    EndedEarly,
    /// The host said whether someone paid in, and any prizes were taken back.
    PaidSet {
        /// Who.
        player: Player,
        /// Whether she paid.
        paid: bool,
    },
    /// The host took someone out of the running or put her back, and any prizes were taken back.
    Barred {
        /// Who.
        player: Player,
        /// Whether she is out.
        barred: bool,
    },
    /// The host named a prize's winners or left it to the rules, and any prizes were taken back.
    WinnersNamed {
        /// Its position in the rules.
        prize: usize,
        /// Who, by player number; perhaps nobody. `None` leaves it to the rules.
        winners: Option<Vec<Player>>,
    },
    /// The prizes were given.
    Settled(Box<Settlement>),
    /// Something happened that only a night with real dice has.
    #[serde(rename = "by_hand")]
    RealDice(RealDiceEvent),
    /// Something happened in the final.
    Final(FinalEvent),
    /// These players, and no others, can win no `draw` prize, since nobody would know who was meant.
    LeftOutOfDraws(Vec<Player>),
}
