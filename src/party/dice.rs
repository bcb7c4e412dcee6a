//! The party's luck. It follows from the secret seed alone, so neither timing nor a restart can
//! steer it, and people and computers draw on it alike.

use bunco_engine::{Dice, Face, Seed, Table};
use sha2::{Digest, Sha256};

use super::Party;

impl Party {
    pub(super) fn dice(&self, table: Table, turn: u32) -> Dice {
        Dice::from_index(self.pick(&format!("roll {} {} {turn}", self.round(), table.index()), 216))
    }

    /// For a head table that does not choose.
    pub(super) fn wild_target(&self) -> Face {
        Face::ALL[self.pick(&format!("wild {}", self.round()), Face::ALL.len())]
    }

    pub(super) fn prize_seed(&self) -> Seed {
        Seed(self.hash("prizes"))
    }

    /// One of `count`. Reducing 128 bits leaves a bias below one part in 10^34.
    pub(super) fn pick(&self, occasion: &str, count: usize) -> usize {
        let hash = self.hash(occasion);
        (u128::from_be_bytes(std::array::from_fn(|i| hash[i])) % count as u128) as usize
    }

    pub(super) fn hash(&self, occasion: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.header.seed).chain_update(occasion).finalize().into()
    }
}
