//! Dice that can be checked: every roll follows from a seed that was sealed before play, and from
//! randomness that the players added afterward.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Dice, Face, Seed};
use crate::room::Table;

/// The largest multiple of six that a byte can count. Bytes from here up would favor low faces.
const FAIR_BYTES: u8 = 252;

/// The SHA-256 of a [`Seed`]. It gives nothing away, and fits no other seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(#[serde(with = "hex")] pub [u8; 32]);

/// Randomness from a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entropy(#[serde(with = "hex")] pub [u8; 16]);

impl Seed {
    /// What to publish before play.
    pub fn commitment(self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }
}

/// What a finished night reveals, so that anyone can make its dice again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DiceProof {
    /// As published before play.
    pub commitment: Commitment,
    /// Secret until the night was over.
    pub seed: Seed,
    /// In the order it arrived.
    pub entropy: Vec<Entropy>,
}

impl DiceProof {
    /// The proof for a night whose dice came from `seed` and `entropy`.
    pub fn new(seed: Seed, entropy: Vec<Entropy>) -> Self {
        Self { commitment: seed.commitment(), seed, entropy }
    }
}

/// All of one night's luck. Its key is the SHA-256 of the seed and then each piece of entropy.
///
/// ```
/// use bunco_engine::{DiceCup, Entropy, Seed, Table};
///
/// let cup = DiceCup::new(Seed([1; 32]), &[Entropy([2; 16])]);
/// assert_eq!(cup.roll(0, Table::HEAD, 0).pips(), [5, 2, 2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceCup([u8; 32]);

impl DiceCup {
    /// Shakes the seed together with what the players added.
    pub fn new(seed: Seed, entropy: &[Entropy]) -> Self {
        let mut key = Sha256::new().chain_update(seed.0);
        entropy.iter().for_each(|entropy| key.update(entropy.0));
        Self(key.finalize().into())
    }

    /// A table's roll in a round, after it has made `turn` others there; all count from 0.
    pub fn roll(&self, round: usize, table: Table, turn: u32) -> Dice {
        Dice(self.faces(&format!("roll {round} {} {turn}", table.index())))
    }

    /// A wild round's target, when nobody picks one.
    pub fn wild(&self, round: usize) -> Face {
        let [face] = self.faces(&format!("wild {round}"));
        face
    }

    /// For [`Command::Settle`](crate::Command::Settle).
    pub fn prizes(&self) -> Seed {
        Seed(self.hash("prizes"))
    }

    /// A roll at one of a final's tables, after it has made `turn` others. The last table is
    /// numbered after the rest.
    pub fn final_roll(&self, table: Table, turn: u32) -> Dice {
        Dice(self.faces(&format!("final {} {turn}", table.index())))
    }

    /// For [`Night::decide_final`](crate::night::Night::decide_final).
    pub fn final_seats(&self) -> Seed {
        Seed(self.hash("final seats"))
    }

    fn faces<const N: usize>(&self, occasion: &str) -> [Face; N] {
        let hashes = std::iter::successors(Some(self.hash(occasion)), |hash| {
            Some(Sha256::digest(hash).into())
        });
        let mut fair = hashes.flatten().filter(|&byte| byte < FAIR_BYTES);
        [(); N].map(|()| Face::ALL[usize::from(fair.next().unwrap_or_default() % 6)])
    }

    fn hash(&self, occasion: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.0).chain_update(occasion).finalize().into()
    }
}
