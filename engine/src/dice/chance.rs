//! Draws that anyone can repeat from the seed.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Dice, Face};

/// All the luck that a draw of seats or a settling of prizes needs.
///
/// A seed gives a stream of numbers. Number `k`, from 0, is the first 8 bytes of
/// `SHA-256(seed ‖ k)`, with `k` as 8 bytes and both read big-endian. To pick one of `n`, take the
/// next number modulo `n`, skipping any at or above the largest multiple of `n` below 2⁶⁴.
///
/// A die is a pick of 6, plus 1. A list is shuffled from its last item down to its second, by
/// swapping the item at index `i` with a pick of `i + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

impl From<u64> for Seed {
    /// The number as 32 big-endian bytes.
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&number.to_be_bytes());
        Self(bytes)
    }
}

impl Seed {
    /// One of many seeds that follow from this one, and tell nothing of each other.
    pub(crate) fn branch(self, number: usize) -> Self {
        let hash = Sha256::new().chain_update(b"branch").chain_update(self.0);
        let hash = hash.chain_update((number as u64).to_be_bytes()).finalize();
        Self(std::array::from_fn(|i| hash[i]))
    }
}

/// The stream of a [`Seed`].
pub(crate) struct Chance {
    seed: Seed,
    taken: u64,
}

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self { seed, taken: 0 }
    }

    fn number(&mut self) -> u64 {
        let hash = Sha256::new()
            .chain_update(self.seed.0)
            .chain_update(self.taken.to_be_bytes())
            .finalize();
        self.taken += 1;
        u64::from_be_bytes(std::array::from_fn(|i| hash[i]))
    }

    /// One of `count`, which is at least 1.
    pub fn pick(&mut self, count: usize) -> usize {
        let count = count as u64;
        loop {
            let number = self.number();
            if number < u64::MAX / count * count {
                return (number % count) as usize;
            }
        }
    }

    pub fn dice(&mut self) -> Dice {
        Dice([(); 3].map(|()| Face::ALL[self.pick(6)]))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for i in (1..items.len()).rev() {
            items.swap(i, self.pick(i + 1));
        }
    }
}
