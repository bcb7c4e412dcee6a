//! Dice, and the seeds that they and every draw follow from.

mod chance;
mod face;
mod fair;

use serde::{Deserialize, Serialize};

pub(crate) use self::chance::Chance;
pub use self::chance::Seed;
pub use self::face::Face;
pub use self::fair::{Commitment, DiceCup, DiceProof, Entropy};

/// The three dice of one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(pub [Face; 3]);

impl Dice {
    /// One of the 216 rolls, from 1-1-1 and 1-1-2 to 6-6-6. Higher numbers wrap around.
    pub const fn from_index(index: usize) -> Self {
        let faces = Face::ALL;
        Self([faces[index / 36 % 6], faces[index / 6 % 6], faces[index % 6]])
    }

    /// The pips on each die.
    pub fn pips(self) -> [u8; 3] {
        self.0.map(Face::get)
    }
}
