//! The party's luck. People and computers draw on it alike, and neither timing nor a restart can
//! steer it.

use std::collections::HashSet;

use bunco_engine::{DiceCup, DiceProof, Entropy, Face, Rules, Seed, odds};
use sha2::{Digest, Sha256};

use super::commands::{not_allowed, too_late};
use super::event::Event;
use super::{Credentials, Party, Role};
use crate::keys::Key;
use crate::limits;
use crate::protocol::{Luck, Problem};

/// The cup, and what has been stirred into it.
#[derive(Clone)]
pub struct Shaker {
    pub cup: DiceCup,
    seed: Seed,
    entropy: Vec<Entropy>,
    stirrers: HashSet<Key>,
    /// The first roll has been made, so nothing more may go in.
    pub closed: bool,
}

impl Shaker {
    pub fn new(seed: [u8; 32]) -> Self {
        let seed = Seed(seed);
        Self {
            cup: DiceCup::new(seed, &[]),
            seed,
            entropy: Vec::new(),
            stirrers: HashSet::new(),
            closed: false,
        }
    }

    pub fn stir(&mut self, by: Key, entropy: Entropy) {
        self.stirrers.insert(by);
        self.entropy.push(entropy);
        self.cup = DiceCup::new(self.seed, &self.entropy);
    }
}

/// What one player's own rolls came to.
#[derive(Clone, Debug, Default)]
pub struct Throws {
    by_target: [u32; 6],
    points: u32,
}

impl Throws {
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

impl Party {
    pub(crate) fn commitment(&self) -> Option<String> {
        (!self.has_real_dice()).then(|| hex::encode(self.shaker.seed.commitment().0))
    }

    /// Only once play can never resume. With real dice it could, and the seed guards the signs.
    pub(crate) fn proof(&self) -> Option<DiceProof> {
        let Shaker { seed, entropy, .. } = &self.shaker;
        let is_over = self.finished_at.is_some() && !self.has_real_dice();
        is_over.then(|| DiceProof {
            commitment: seed.commitment(),
            seed: *seed,
            entropy: entropy.clone(),
        })
    }

    pub(crate) fn can_stir(&self, who: &Credentials, role: Role) -> bool {
        let Shaker { closed, stirrers, .. } = &self.shaker;
        let has_room =
            stirrers.len() < limits::SOCKETS_PER_PARTY && !stirrers.contains(&who.device);
        has_room && !closed && !self.has_real_dice() && !role.is_watcher()
    }

    pub(crate) fn stir(
        &mut self,
        who: &Credentials,
        role: Role,
        entropy: &str,
    ) -> Result<(), Problem> {
        if role.is_watcher() {
            return Err(not_allowed("Join the party first."));
        }
        let bytes = hex::FromHex::from_hex(entropy);
        let entropy =
            Entropy(bytes.map_err(|_| Problem::new("bad_message", "Entropy is 32 hex digits."))?);
        if !self.can_stir(who, role) {
            return Err(too_late());
        }
        self.emit(Event::Stirred { by: who.device, entropy })
    }

    /// One of `count`, for what is not a die. Reducing 128 bits leaves no bias that could be seen.
    pub(crate) fn pick(&self, occasion: &str, count: usize) -> usize {
        let hash = self.hash(occasion);
        (u128::from_be_bytes(std::array::from_fn(|i| hash[i])) % count as u128) as usize
    }

    /// The prefix keeps these apart from the dice's key, which is the seed hashed with players' bytes.
    pub(crate) fn hash(&self, occasion: &str) -> [u8; 32] {
        Sha256::new()
            .chain_update("party ")
            .chain_update(self.header.seed)
            .chain_update(occasion)
            .finalize()
            .into()
    }
}
