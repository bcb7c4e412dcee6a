//! Where rolled dice come from. People and computers draw on the same seed, and neither timing nor
//! a restart can change a roll.

use std::collections::HashSet;

use bunco_engine::dice::DiceProof;
use bunco_engine::{DiceCup, Entropy, Face, Rules, Seed, odds};

use crate::keys::Key;
use crate::limits;
use crate::protocol::Luck;

/// The party's seed, and the entropy that players added to it.
#[derive(Clone)]
pub struct DiceSource {
    cup: DiceCup,
    seed: Seed,
    entropy: Vec<Entropy>,
    stirred_by: HashSet<Key>,
    /// The first roll has been made, so no more entropy may be added.
    closed: bool,
}

impl DiceSource {
    pub fn new(seed: Seed) -> Self {
        let cup = DiceCup::new(seed, &[]);
        Self { cup, seed, entropy: Vec::new(), stirred_by: HashSet::new(), closed: false }
    }

    pub fn cup(&self) -> &DiceCup {
        &self.cup
    }

    pub fn commitment(&self) -> String {
        hex::encode(self.seed.commitment().0)
    }

    /// Reveals the seed, so it is only for a finished night.
    pub fn proof(&self) -> DiceProof {
        DiceProof::new(self.seed, self.entropy.clone())
    }

    pub fn can_stir(&self, device: Key) -> bool {
        let has_room = self.stirred_by.len() < limits::SOCKETS_PER_PARTY;
        has_room && !self.closed && !self.stirred_by.contains(&device)
    }

    pub fn stir(&mut self, by: Key, entropy: Entropy) {
        self.stirred_by.insert(by);
        self.entropy.push(entropy);
        self.cup = DiceCup::new(self.seed, &self.entropy);
    }

    /// Says whether it was open until now.
    pub fn close(&mut self) -> bool {
        !std::mem::replace(&mut self.closed, true)
    }
}

/// What one player's own rolls came to.
#[derive(Clone, Debug, Default)]
pub struct RollTotals {
    by_target: [u32; 6],
    points: u32,
}

impl RollTotals {
    pub fn add(&mut self, target: Face, points: u32) {
        self.by_target[usize::from(target.get()) - 1] += 1;
        self.points = self.points.saturating_add(points);
    }

    /// `odds` is what [`roll_odds`] gave.
    pub fn luck(&self, odds: &[odds::Roll; 6]) -> Luck {
        let sum = |each: fn(&odds::Roll) -> f64| -> f64 {
            self.by_target
                .iter()
                .zip(odds)
                .map(|(&rolls, roll)| f64::from(rolls) * each(roll))
                .sum()
        };
        Luck {
            rolls: self.by_target.iter().sum(),
            points: self.points,
            expected: sum(odds::Roll::points),
            spread: sum(odds::Roll::variance).sqrt(),
        }
    }
}

pub fn roll_odds(rules: &Rules) -> [odds::Roll; 6] {
    Face::ALL.map(|target| odds::Roll::new(rules, target))
}
