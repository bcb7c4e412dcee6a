//! What the pot holds and each prize is worth, to the cent.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Reward, Rules};
use crate::money::Cents;

/// The money of a night, before anyone has won it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purse {
    /// What everyone pays in.
    pub total: Cents,
    /// What `keep_percent` holds back.
    pub kept: Cents,
    /// The worth of each prize in the rules, in order.
    pub prizes: Vec<Cents>,
    /// Whether the pot cannot cover the fixed amounts, so that they are scaled down.
    pub scaled_down: bool,
}

impl Rules {
    /// The money when this many people pay in.
    ///
    /// ```
    /// use bunco_engine::{Cents, Rules};
    ///
    /// let purse = Rules::read(b"stake = 5").unwrap().purse(12);
    /// assert_eq!(purse.prizes, [2100, 1800, 1200, 900].map(Cents));
    /// ```
    pub fn purse(&self, people: usize) -> Purse {
        self.purse_with(people, divide)
    }

    /// The least and the most that each prize can pay, and be within a cent of its exact part.
    pub(crate) fn prize_bounds(&self, people: usize) -> Vec<RangeInclusive<Cents>> {
        let rounded = |round: fn(u128, u128) -> u128| {
            self.purse_with(people, |cents, weights| parts(cents, weights, round)).prizes
        };
        let bounds = rounded(u128::div_euclid).into_iter().zip(rounded(u128::div_ceil));
        bounds.map(|(least, most)| least..=most).collect()
    }

    fn purse_with(&self, people: usize, divide: impl Fn(u64, &[u64]) -> Vec<Cents>) -> Purse {
        let total = self.stake.0.saturating_mul(people as u64);
        let kept = (u128::from(total) * u128::from(self.keep_percent) / 100) as u64;
        let (amounts, shares): (Vec<u64>, Vec<u64>) = self
            .prizes
            .iter()
            .map(|prize| match prize.reward {
                Some(Reward::Amount(cents)) => (cents.0, 0),
                Some(Reward::Share(weight)) => (0, u64::from(weight)),
                _ => (0, 0),
            })
            .unzip();
        let promised: u64 = amounts.iter().sum();
        let fixed = promised.min(total - kept);
        let parts = divide(fixed, &amounts).into_iter().zip(divide(total - kept - fixed, &shares));
        Purse {
            total: Cents(total),
            kept: Cents(kept),
            prizes: parts.map(|(amount, share)| amount + share).collect(),
            scaled_down: fixed < promised,
        }
    }
}

/// Divides `cents` by weight. Odd cents go to the parts that rounding cut most, earliest first.
pub(crate) fn divide(cents: u64, weights: &[u64]) -> Vec<Cents> {
    let mut shares = parts(cents, weights, u128::div_euclid);
    let cuts = parts(cents, weights, u128::rem_euclid);
    let odd = cents - shares.iter().copied().sum::<Cents>().0;
    let mut cut: Vec<_> = (0..weights.len()).filter(|&i| cuts[i] > Cents::ZERO).collect();
    cut.sort_by_key(|&i| Reverse(cuts[i]));
    for i in cut.into_iter().take(odd as usize) {
        shares[i] += Cents(1);
    }
    shares
}

/// For each weight, `cents` times it, put to `division` with the sum of the weights.
fn parts(cents: u64, weights: &[u64], division: fn(u128, u128) -> u128) -> Vec<Cents> {
    let whole = u128::from(weights.iter().sum::<u64>().max(1));
    let part = |&weight| division(u128::from(cents) * u128::from(weight), whole);
    weights.iter().map(|weight| Cents(part(weight) as u64)).collect()
}
