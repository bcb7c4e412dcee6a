//! One roll.

use super::WAYS;
use crate::dice::{Dice, Face};
use crate::rules::{Rules, Score, Scored};

/// What the 216 rolls are worth for one target. Points are those scored, ignoring what a wipeout
/// takes away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    /// Sorted, so that targets with the same odds compare equal.
    ways: Vec<(Scored, u32)>,
}

impl Roll {
    /// Scores every roll.
    pub fn new(rules: &Rules, target: Face) -> Self {
        let mut all: Vec<_> =
            (0..WAYS as usize).map(|index| rules.score(target, Dice::from_index(index))).collect();
        all.sort_by_key(|scored| (scored.score as u8, scored.points));
        let alike = all.chunk_by(|a, b| a == b);
        Self { ways: alike.map(|alike| (alike[0], alike.len() as u32)).collect() }
    }

    /// How many rolls are of this kind.
    pub fn ways(&self, score: Score) -> u32 {
        self.ways.iter().filter(|(scored, _)| scored.score == score).map(|(_, ways)| ways).sum()
    }

    /// The mean of the points.
    pub fn points(&self) -> f64 {
        self.mean(|scored| scored.points)
    }

    /// The variance of the points.
    pub fn variance(&self) -> f64 {
        self.mean(|scored| scored.points.pow(2)) - self.points().powi(2)
    }

    pub(super) fn chance(&self, of: impl Fn(Scored) -> bool) -> f64 {
        self.mean(|scored| of(scored).into())
    }

    /// Each different thing a roll can do, with its chance.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (Scored, f64)> + '_ {
        self.ways.iter().map(|&(scored, ways)| (scored, f64::from(ways) / f64::from(WAYS)))
    }

    fn mean(&self, value: impl Fn(Scored) -> u32) -> f64 {
        let total: u32 = self.ways.iter().map(|&(scored, ways)| value(scored) * ways).sum();
        f64::from(total) / f64::from(WAYS)
    }
}
