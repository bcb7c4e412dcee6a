//! The end of the night: first place, the prizes and the pot.

mod judge;
mod purse;
mod roll_off;

use serde::{Deserialize, Serialize};

pub(crate) use self::judge::{Claim, Judge};
pub use self::purse::Purse;
pub use self::roll_off::{RollOff, RollOffRoll};
use crate::chance::Chance;
use crate::rules::PrizeKind;
use crate::{Cents, Face, Player, Rules, Seed};

/// How the night was settled.
///
/// Its luck comes from one [`Seed`], used in order: first place, then each prize. Those in a
/// roll-off are listed by player number and shuffled into playing order, then each roll takes three
/// dice. A draw is one pick among those in it, listed by player number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        for race in races {
            players.extend(&mut race.players);
            players.extend(race.rolls.iter_mut().map(|roll| &mut roll.player));
            players.push(&mut race.winner);
        }
        players
    }
}

/// What became of one prize.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    /// What it is won for.
    #[serde(rename = "for")]
    pub kind: PrizeKind,
    /// Who won it or share it; perhaps nobody.
    pub winners: Vec<Winner>,
    /// Those who had an equal claim before any tie was broken, or who were in the draw. Empty
    /// unless there were several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tied: Vec<Player>,
    /// The roll-off that broke the tie, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll_off: Option<RollOff>,
}

/// Someone who won a prize or part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winner {
    /// Who.
    pub player: Player,
    /// What it pays them.
    pub cents: Cents,
}

/// The night's money. What the prizes pay, plus `kept` and `unawarded`, is `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pot {
    /// What was paid in, by every person who played a round.
    pub total: Cents,
    /// What `keep_percent` held back.
    pub kept: Cents,
    /// What no prize claimed, or nobody won.
    pub unawarded: Cents,
}

pub(crate) fn settle(rules: &Rules, mut judge: Judge<'_>, target: Face, seed: Seed) -> Settlement {
    let mut chance = Chance::new(seed);
    let roll_off = |chance: &mut Chance, mut players: Vec<Player>| {
        chance.shuffle(&mut players);
        RollOff::play(rules, target, players, std::iter::repeat_with(|| chance.dice()))
    };

    let first_place = judge.tied_for_first().and_then(|leaders| roll_off(&mut chance, leaders));
    if let Some(race) = &first_place {
        judge.crown(race.winner);
    }

    let purse = rules.purse(judge.people());
    let mut prizes = Vec::with_capacity(rules.prizes.len());
    for (prize, worth) in rules.prizes.iter().zip(&purse.prizes) {
        let mut tied = judge.contenders(prize);
        let (players, race) = match judge.claim(prize, tied.clone()) {
            Claim::Shared(players) => (players, None),
            Claim::Drawn(players) => (vec![players[chance.pick(players.len())]], None),
            Claim::RolledFor(players) => {
                let race = roll_off(&mut chance, players);
                (race.iter().map(|race| race.winner).collect(), race)
            }
        };
        judge.award(prize, &players);
        let parts = purse::divide(worth.0, &vec![1; players.len()]);
        let winners =
            players.into_iter().zip(parts).map(|(player, cents)| Winner { player, cents });
        if tied.len() == 1 {
            tied.clear();
        }
        prizes.push(Award { kind: prize.kind, winners: winners.collect(), tied, roll_off: race });
    }

    let paid = prizes.iter().flat_map(|award| &award.winners).map(|winner| winner.cents).sum();
    let Purse { total, kept, .. } = purse;
    Settlement { first_place, prizes, pot: Pot { total, kept, unawarded: total - kept - paid } }
}
