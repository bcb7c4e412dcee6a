//! What can be asked of a night.

use crate::dice::{Dice, Face, Seed};
use crate::room::{Kind, Player, Ringer, Table};

/// A request to [`Night::decide`](super::Night::decide). Whether the sender may make it is for the
/// caller to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Someone joins, as [`Roster::next_player`](crate::Roster::next_player), and plays from the
    /// next round.
    Arrive {
        /// A person or a computer.
        kind: Kind,
    },
    /// Someone goes, and keeps their results. In mid-round their seat plays on to its end.
    Leave {
        /// Who.
        player: Player,
    },
    /// Someone who left comes back.
    Return {
        /// Who.
        player: Player,
    },
    /// Gives seats for the next round. It is due in [`Phase::Seating`](super::Phase::Seating):
    /// after each round, and whenever someone comes or goes before the next one starts.
    ///
    /// Until the first round starts, asking again when nobody has come or gone draws afresh.
    Seat {
        /// Draws the first round's seats. Without it they go in order of arrival.
        draw: Option<Seed>,
    },
    /// The host has two players change seats for the next round.
    Swap {
        /// One of them.
        a: Player,
        /// The other.
        b: Player,
    },
    /// Starts the next round.
    StartRound {
        /// The target, if the round is wild.
        wild: Option<Face>,
    },
    /// Whoever holds the dice at a table rolls them.
    Roll {
        /// Where.
        table: Table,
        /// What they show.
        dice: Dice,
    },
    /// A waiting Bunco is called in time.
    Call {
        /// Its [`WaitingCall::roll`](crate::WaitingCall::roll).
        roll: u32,
    },
    /// The time to call a waiting Bunco runs out.
    MissCall {
        /// Its [`WaitingCall::roll`](crate::WaitingCall::roll).
        roll: u32,
    },
    /// Rings the bell.
    RingBell {
        /// The timer or the host. A table rings it only by rolling.
        by: Ringer,
    },
    /// Makes the night one set longer, even after its last round.
    AddSet,
    /// Plays no more rounds. One that is in play is dropped whole, unless it has real dice and
    /// either every table has reported, or it is the first and none has, as with cards only.
    EndEarly,
    /// Makes the final roll-offs and draws, and gives the prizes.
    Settle {
        /// Their luck.
        seed: Seed,
    },
    /// Says whether a person's stake is in the pot, whether or not she played. Prizes already given
    /// are taken back, to be settled again.
    SetPaid {
        /// Who.
        player: Player,
        /// Whether she paid.
        paid: bool,
    },
    /// Takes a player out of the standings and every prize, and out of the pot unless she is said to
    /// have paid; or puts her back. Prizes already given are taken back, to be settled again.
    Bar {
        /// Who.
        player: Player,
        /// Whether she is out.
        barred: bool,
    },
}
