//! The old casino form: stake on a number, and roll three dice. Its true payouts are lost, so ours
//! are a reconstruction: 1, 2 or 3 to 1 for as many matches.

use super::WAYS;
use crate::dice::{Dice, Face};

/// The rolls with some number of dice on the number staked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// How many dice show it.
    pub matches: usize,
    /// How many such rolls there are.
    pub ways: u32,
    /// What each chip staked gains: -1 when the stake is lost.
    pub pays: i32,
}

/// From no match to three.
pub fn outcomes() -> [Outcome; 4] {
    let matches_in =
        |index| Dice::from_index(index).0.iter().filter(|&&face| face == Face::ONE).count();
    std::array::from_fn(|matches| Outcome {
        matches,
        ways: (0..WAYS as usize).filter(|&index| matches_in(index) == matches).count() as u32,
        pays: if matches == 0 { -1 } else { matches as i32 },
    })
}

/// The house's edge in 216ths: the chips it keeps when one is staked on every roll.
///
/// ```
/// assert_eq!(bunco_engine::odds::casino::edge(), 17);
/// ```
pub fn edge() -> i32 {
    -outcomes().iter().map(|outcome| outcome.pays * outcome.ways as i32).sum::<i32>()
}
