//! What a command can ask for.

use serde::Deserialize;
use ts_rs::TS;

use super::{Fill, GuestId, RulesJson, Settings};

/// `round` is always `room.round` as the sender saw it, so a late tap never lands in a later round.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Anyone: take a seat. A name in use is refused with `name_taken` unless `another` is set,
    /// which adds a number to it. A name on the guest list that no device holds is simply taken up.
    Join {
        name: String,
        #[ts(optional)]
        another: Option<bool>,
    },
    /// Anyone: "that's me". If another device holds the seat, a host must agree.
    Claim { guest: GuestId },

    /// A player: roll when `table.roller` is you. `turn` is `table.turn`.
    Roll { round: usize, turn: u32 },
    /// A player: call "Bunco!" while `me.call_by` is set.
    Call { round: usize },
    /// A player: ready for the next round, or for the prizes.
    Ready { round: usize },
    /// The head table or a host: choose a wild round's target.
    Pick { round: usize, target: u8 },
    /// A player: be rolled for, or take the dice back.
    AutoRoll { on: bool },
    /// Against the computer: rush the computers until the dice come back.
    Hurry { round: usize, turn: u32 },
    /// A player: go home. Results so far are kept.
    Leave,

    /// A host, in the lobby.
    SetRules { rules: RulesJson },
    /// A host, in the lobby: how to fill the empty seats.
    SetFill { fill: Fill },
    /// A host. Against the computer the player is the host.
    SetSettings { settings: Settings },
    /// A host: leave the lobby for the first round.
    Start,
    /// A host: start the next round, or the prizes, without waiting.
    Next { round: usize },
    /// A host.
    RingBell { round: usize },
    /// A host: stop every clock and all rolling, or go on.
    Pause { on: bool },
    /// A host: turn newcomers away, or let them in again.
    Lock { on: bool },
    /// A host, until the prizes begin.
    AddSet,
    /// A host: go to the prizes, dropping an unfinished round.
    EndEarly,
    /// A host: show the next prize. `shown` is the length of `results.prizes`.
    Reveal { shown: usize },
    /// A host, in the lobby or between rounds: two guests change places.
    Swap { a: GuestId, b: GuestId },
    /// A host, or a guest for herself.
    Rename { guest: GuestId, name: String },
    /// A host: put a guest out. Her device loses its seat, and results so far are kept.
    Remove { guest: GuestId },
    /// A host: tick someone in or out. The change takes effect from the next round.
    SetHere { guest: GuestId, here: bool },
    /// A host: answer one of `me.claims`.
    AnswerClaim { claim: u32, allow: bool },
    /// The host alone: let a guest do all that a host does, but for this and deleting the party.
    SetCohost { guest: GuestId, on: bool },
}
