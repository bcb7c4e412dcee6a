//! What the pot holds and each prize is worth, to the cent.

use std::cmp::Reverse;

use crate::rules::Reward;
use crate::{Cents, Rules};

/// The money of a night, before anyone has won it.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// let purse = Rules::from_toml("stake = 5").unwrap().purse(12);
    /// assert_eq!(purse.prizes, [2100, 1800, 1200, 900].map(Cents));
    /// ```
    pub fn purse(&self, people: usize) -> Purse {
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
pub(super) fn divide(cents: u64, weights: &[u64]) -> Vec<Cents> {
    let whole: u128 = weights.iter().copied().map(u128::from).sum();
    if whole == 0 {
        return vec![Cents::ZERO; weights.len()];
    }
    let scaled = |i: usize| u128::from(cents) * u128::from(weights[i]);
    let mut order: Vec<_> = (0..weights.len()).collect();
    let mut parts: Vec<_> = order.iter().map(|&i| Cents((scaled(i) / whole) as u64)).collect();
    let odd = cents - parts.iter().copied().sum::<Cents>().0;
    order.sort_by_key(|&i| Reverse(scaled(i) % whole));
    for &i in &order[..odd as usize] {
        parts[i] += Cents(1);
    }
    parts
}
