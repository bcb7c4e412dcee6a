//! What the pot holds and each prize is worth.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Reward, Rules};
use crate::money::Cents;

/// The currencies that have no cents.
const WITHOUT_CENTS: [&str; 5] = ["JPY", "KRW", "CLP", "ISK", "VND"];

/// The money of a night, before anyone has won it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purse {
    /// What everyone chips in.
    pub total: Cents,
    /// What `keep_each` and `keep_percent` hold back.
    pub kept: Cents,
    /// What each prize in the rules pays, in order, if every one has a single winner.
    pub prizes: Vec<Cents>,
    /// Whether the pot cannot cover the fixed amounts, so that they are scaled down.
    pub scaled_down: bool,
}

impl Rules {
    /// The money when this many people pay in and play.
    ///
    /// ```
    /// use bunco_engine::{Cents, Rules};
    ///
    /// let purse = Rules::read(b"stake = 5").unwrap().purse(12);
    /// assert_eq!(purse.prizes, [2100, 1800, 1200, 900].map(Cents));
    /// ```
    pub fn purse(&self, people: usize) -> Purse {
        let budget = self.budget(people, people);
        let one_each = self.prizes.iter().map(|prize| usize::from(prize.is_offered(people)));
        let prizes = budget.rounded(&one_each.collect::<Vec<_>>());
        let Budget { total, kept, .. } = budget;
        let scaled_down = budget.is_scaled_down();
        Purse { total, kept, prizes: prizes.unwrap_or_else(|| budget.to_the_cent()), scaled_down }
    }

    /// Whether money is counted in cents, and not in whole yen or the like.
    pub fn counts_cents(&self) -> bool {
        self.round_to.is_none() || !WITHOUT_CENTS.contains(&self.currency.as_str())
    }

    /// A stored night's rules, for another night. Only a currency without cents makes a
    /// difference: it is no longer paid to the cent.
    #[must_use]
    pub fn for_new_night(mut self) -> Self {
        if WITHOUT_CENTS.contains(&self.currency.as_str()) {
            self.0.round_to.get_or_insert(Cents::ZERO);
        } else {
            // With cents, 0 means what no key means, so the two compare equal.
            self.0.round_to.take_if(|unit| *unit == Cents::ZERO);
        }
        self
    }

    /// What prizes are paid in multiples of, unless they are paid to the cent.
    pub fn rounding(&self) -> Option<Cents> {
        let least = if self.counts_cents() { Cents::ZERO } else { Cents(self.coin()) };
        Some(self.round_to?.max(least)).filter(|&unit| unit > Cents::ZERO)
    }

    /// The smallest coin, in cents.
    fn coin(&self) -> u64 {
        if self.counts_cents() { 1 } else { 100 }
    }

    pub(crate) fn budget(&self, payers: usize, people: usize) -> Budget {
        let total = self.stake.0.saturating_mul(payers as u64);
        let mut kept = self.keep_each.0.saturating_mul(payers as u64);
        kept += (u128::from(total - kept) * u128::from(self.keep_percent) / 100) as u64;
        kept -= kept % self.coin();
        let claims = self.prizes.iter().map(|prize| match prize.reward {
            _ if !prize.is_offered(people) => (0, 0),
            Some(Reward::Amount(cents)) => (cents.0, 0),
            Some(Reward::Share(weight)) => (0, u64::from(weight)),
            _ => (0, 0),
        });
        let (amounts, shares) = claims.unzip();
        Budget { total: Cents(total), kept: Cents(kept), amounts, shares, unit: self.rounding() }
    }
}

/// A pot and the claims on it, before any rounding.
pub(crate) struct Budget {
    pub total: Cents,
    pub kept: Cents,
    /// For each prize, its fixed amount or 0.
    amounts: Vec<u64>,
    /// For each prize, its share or 0.
    shares: Vec<u64>,
    unit: Option<Cents>,
}

impl Budget {
    /// What each winner of each prize gets, given how many share it.
    pub fn pay(&self, winners: &[usize]) -> Vec<Vec<Cents>> {
        let (rounded, exact) = (self.rounded(winners), self.to_the_cent());
        let split = |(prize, &count): (usize, &usize)| match &rounded {
            Some(each) => vec![each[prize]; count],
            None => divide(exact[prize].0, &vec![1; count]),
        };
        winners.iter().enumerate().map(split).collect()
    }

    /// What one winner of each prize gets, if the rules round. Every part is rounded down, and
    /// what that frees goes back down the list, to each prize that lost some and can be evened up.
    pub fn rounded(&self, winners: &[usize]) -> Option<Vec<Cents>> {
        let unit = u128::from(self.unit?.0);
        let (worths, scale) = self.exact();
        let cut = |(worth, &count): (u128, &usize)| match count as u128 {
            0 => (0, 0),
            count => {
                let part = worth / scale / count / unit * unit;
                (part, worth - part * count * scale)
            }
        };
        let cuts: Vec<_> = worths.into_iter().zip(winners).map(cut).collect();
        let mut freed = cuts.iter().map(|&(_, lost)| lost).sum::<u128>() / scale;
        let top_up = |((mut part, lost), &count): ((u128, u128), &usize)| {
            if let Some(left) = freed.checked_sub(unit * count as u128).filter(|_| lost > 0) {
                (part, freed) = (part + unit, left);
            }
            Cents(part as u64)
        };
        Some(cuts.into_iter().zip(winners).map(top_up).collect())
    }

    /// The worth of each prize, with no cent lost.
    pub fn to_the_cent(&self) -> Vec<Cents> {
        let (fixed, shared) = self.fixed_and_shared();
        let parts = divide(fixed, &self.amounts).into_iter().zip(divide(shared, &self.shares));
        parts.map(|(amount, share)| amount + share).collect()
    }

    /// The least and the most that each prize can pay, and be within a cent of its exact part.
    pub fn bounds(&self) -> Vec<RangeInclusive<Cents>> {
        let (worths, scale) = self.exact();
        let near =
            |worth: u128| Cents((worth / scale) as u64)..=Cents(worth.div_ceil(scale) as u64);
        worths.into_iter().map(near).collect()
    }

    fn is_scaled_down(&self) -> bool {
        self.fixed_and_shared().0 < self.amounts.iter().sum()
    }

    /// The cents that go to the fixed amounts, and those left for the shares.
    fn fixed_and_shared(&self) -> (u64, u64) {
        let Cents(for_prizes) = self.total - self.kept;
        let fixed = for_prizes.min(self.amounts.iter().sum());
        (fixed, for_prizes - fixed)
    }

    /// Each prize's worth in cents, as numerators and their common denominator.
    fn exact(&self) -> (Vec<u128>, u128) {
        let (fixed, shared) = self.fixed_and_shared();
        let sum = |weights: &[u64]| weights.iter().sum::<u64>().max(1);
        // Amounts are scaled down only when nothing is left to share.
        let (scale, per_amount) = match self.is_scaled_down() {
            true => (sum(&self.amounts), fixed),
            false => (sum(&self.shares), sum(&self.shares)),
        };
        let times = |a: u64, b: u64| u128::from(a) * u128::from(b);
        let worth = |(&amount, &share)| times(amount, per_amount) + times(share, shared);
        (self.amounts.iter().zip(&self.shares).map(worth).collect(), scale.into())
    }
}

/// Divides `cents` by weight. Odd cents go to the parts that rounding cut most, earliest first.
fn divide(cents: u64, weights: &[u64]) -> Vec<Cents> {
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
