//! The race that settles first place or a prize.

use serde::{Deserialize, Serialize};

use crate::dice::{Dice, Face};
use crate::room::Player;
use crate::rules::{ROLL_OFF_GOAL, Rules};

/// Players take turns at the last round's target, and the first to [`RollOff::GOAL`] wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RollOff {
    /// Who took part, in playing order.
    pub players: Vec<Player>,
    /// Every roll, or none if it was rolled with real dice. They change no tally.
    pub rolls: Vec<RollOffRoll>,
    /// Who won.
    pub winner: Player,
}

/// One roll of a [`RollOff`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RollOffRoll {
    /// Whose it was.
    pub player: Player,
    /// What the dice showed.
    pub dice: Dice,
    /// The player's points after it.
    pub total: u32,
}

impl RollOff {
    /// The points that win.
    pub const GOAL: u32 = ROLL_OFF_GOAL;

    pub(crate) fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        let rollers = self.rolls.iter_mut().map(|roll| &mut roll.player);
        self.players.iter_mut().chain(rollers).chain([&mut self.winner])
    }

    /// Plays it out, unless the dice run out first.
    pub(crate) fn play(
        rules: &Rules,
        target: Face,
        players: Vec<Player>,
        dice: impl Iterator<Item = Dice>,
    ) -> Option<Self> {
        let mut totals = vec![0; players.len()];
        let (mut rolls, mut turn) = (Vec::new(), 0);
        for dice in dice {
            let player = *players.get(turn)?;
            let scored = rules.score(target, dice);
            let total = scored.added_to(totals[turn]);
            totals[turn] = total;
            rolls.push(RollOffRoll { player, dice, total });
            if total >= Self::GOAL {
                return Some(Self { players, rolls, winner: player });
            }
            if !scored.again {
                turn = (turn + 1) % players.len();
            }
        }
        None
    }
}
