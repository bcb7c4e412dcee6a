//! What each person takes home.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Settlement;
use crate::money::Cents;
use crate::room::Player;

/// Cents in a whole unit of the currency.
const UNIT: u64 = 100;

/// All that one player has won in money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payout {
    /// Who.
    pub player: Player,
    /// The sum of her prizes.
    pub exact: Cents,
    /// The same, rounded up or down to a whole unit so that the payouts keep their total. If that
    /// total has odd cents, one payout carries them.
    pub rounded: Cents,
}

impl Settlement {
    /// Everyone who has won money, the largest sum first.
    pub fn payouts(&self) -> Vec<Payout> {
        let mut sums = BTreeMap::<Player, u64>::new();
        for winner in self.prizes.iter().flat_map(|award| &award.winners) {
            let sum = sums.entry(winner.player).or_default();
            *sum = sum.saturating_add(winner.cents.0);
        }
        let mut sums: Vec<_> = sums.into_iter().filter(|&(_, cents)| cents > 0).collect();
        // What rounding down cuts off goes back a unit at a time, to those it cut most.
        sums.sort_by_key(|&(_, cents)| Reverse((cents % UNIT, cents)));
        let mut spare: u64 = sums.iter().map(|(_, cents)| cents % UNIT).sum();
        let round = |(player, cents): (Player, u64)| {
            let extra = spare.min(UNIT);
            spare -= extra;
            let rounded = Cents((cents - cents % UNIT).saturating_add(extra));
            Payout { player, exact: Cents(cents), rounded }
        };
        let mut payouts: Vec<_> = sums.into_iter().map(round).collect();
        payouts.sort_by_key(|payout| Reverse(payout.exact));
        payouts
    }
}
