//! The end of the night: first place, the prizes and the pot.

mod judge;
mod luck;
mod payout;
mod roll_off;

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub(crate) use self::judge::{Claim, Judge};
pub(crate) use self::luck::{Kept, Luck, Rulings, Stream};
pub use self::luck::{PrizeTie, Ruling, Settling};
pub use self::payout::Payout;
pub use self::roll_off::{RollOff, RollOffRoll};
use crate::money::Cents;
use crate::room::Player;
use crate::rules::{PrizeFor, Rules};

/// How the night was settled.
///
/// Its luck comes from one [`Seed`](crate::Seed). With rolled dice that is used in order: first
/// place, then each prize. Those in a roll-off are listed by player number and shuffled into
/// playing order, then each roll takes three dice. A draw is one pick among those in it, listed by
/// player number. Where the host has named winners, the stream is used as if she had not, and its
/// results stand as far as they still apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settlement {
    /// The roll-off for a shared first place, where the ranking calls for one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_place: Option<RollOff>,
    /// One for each prize in the rules, in order.
    pub prizes: Vec<Award>,
    /// Where the money went.
    pub pot: Pot,
}

impl Settlement {
    /// Every mention of a player.
    pub(crate) fn players_mut(&mut self) -> Vec<&mut Player> {
        let (mut players, mut races) = (Vec::new(), Vec::from_iter(&mut self.first_place));
        for award in &mut self.prizes {
            players.extend(award.winners.iter_mut().map(|winner| &mut winner.player));
            players.extend(&mut award.tied);
            races.extend(&mut award.roll_off);
        }
        players.extend(races.into_iter().flat_map(RollOff::players_mut));
        players
    }
}

/// What became of one prize.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Award {
    /// What it is won for.
    #[serde(rename = "for")]
    pub won_for: PrizeFor,
    /// Who won it or share it; perhaps nobody.
    pub winners: Vec<Winner>,
    /// Those who had an equal claim before any tie was broken, or who were in the draw. Empty
    /// unless there were several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tied: Vec<Player>,
    /// The roll-off that broke the tie, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll_off: Option<RollOff>,
    /// Whether the host named its winners.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub named_by_host: bool,
}

/// Someone who won a prize or part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Winner {
    /// Who.
    pub player: Player,
    /// What it pays them.
    pub cents: Cents,
}

/// The night's money. What the prizes pay, plus `kept` and `unawarded`, is `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pot {
    /// The stake of each payer.
    pub total: Cents,
    /// What `keep_each` and `keep_percent` held back.
    pub kept: Cents,
    /// What no prize claimed, nobody won, or rounding left over.
    pub unawarded: Cents,
}

pub(crate) fn settle<L: Luck>(
    rules: &Rules,
    mut judge: Judge<'_>,
    payers: usize,
    luck: &mut L,
) -> Result<Settlement, L::Wait> {
    let first_place = match judge.tied_for_first() {
        Some(leaders) => luck.roll_off(None, leaders)?,
        None => None,
    };
    if let Some(race) = &first_place {
        judge.crown(race.winner);
    }

    let mut prizes = Vec::with_capacity(rules.prizes.len());
    for (index, prize) in rules.prizes.iter().enumerate() {
        let named = judge.named(index);
        let named_by_host = named.is_some();
        let mut tied = if named_by_host { Vec::new() } else { judge.contenders(prize) };
        let claim = named.map_or_else(|| judge.claim(prize, tied.clone()), Claim::Shared);
        let (players, race) = match claim {
            Claim::Shared(players) => (players, None),
            Claim::Drawn(players) => (Vec::from_iter(luck.draw(index, &players)), None),
            Claim::RolledFor(players) => {
                let race = luck.roll_off(Some(index), players)?;
                let winner = race.iter().map(|race| race.winner);
                (winner.filter(|&winner| judge.may_take(prize, winner)).collect(), race)
            }
        };
        judge.award(prize, &players);
        let winners = players.into_iter().map(|player| Winner { player, cents: Cents::ZERO });
        if tied.len() == 1 {
            tied.clear();
        }
        prizes.push(Award {
            won_for: prize.won_for,
            winners: winners.collect(),
            tied,
            roll_off: race,
            named_by_host,
        });
    }

    let budget = rules.budget(payers, judge.people());
    let counts: Vec<_> = prizes.iter().map(|award| award.winners.len()).collect();
    let mut paid = Cents::ZERO;
    let winners = prizes.iter_mut().flat_map(|award| &mut award.winners);
    for (winner, cents) in winners.zip(budget.pay(&counts).into_iter().flatten()) {
        winner.cents = cents;
        paid += cents;
    }
    let (total, kept) = (budget.total, budget.kept);
    let pot = Pot { total, kept, unawarded: total - kept - paid };
    Ok(Settlement { first_place, prizes, pot })
}
