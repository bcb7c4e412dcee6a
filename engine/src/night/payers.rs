//! Who paid in, and who may win.

use std::collections::{BTreeMap, BTreeSet};

use super::Night;
use crate::room::{Kind, Player};

/// The host's corrections to "everyone who played paid in, and can win on merit".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Entrants {
    pub paid: BTreeMap<Player, bool>,
    pub barred: BTreeSet<Player>,
    pub out_of_draws: BTreeSet<Player>,
    /// The winners that she has named, by the prize's position in the rules.
    pub named: BTreeMap<usize, Vec<Player>>,
}

impl Night {
    /// Whether a player's stake is in the pot. Unless the host has said, it is if she is a person
    /// who has played or is waiting to, and is not barred.
    pub fn pays(&self, player: Player) -> bool {
        let said = self.progress.entrants.paid.get(&player).copied();
        said.unwrap_or_else(|| self.pays_by_default(player) && !self.is_barred(player))
    }

    /// Those whose stakes make the pot, by player number.
    pub fn payers(&self) -> impl Iterator<Item = Player> + '_ {
        self.roster().all().map(|(player, _)| player).filter(|&player| self.pays(player))
    }

    /// How many people have played, which decides the prizes on offer.
    pub fn head_count(&self) -> usize {
        let counts = |&(player, kind): &_| kind == Kind::Person && self.has_played(player);
        self.roster().all().filter(counts).count()
    }

    /// The positions in the rules of the prizes on offer to those who have played.
    pub fn offered_prizes(&self) -> impl Iterator<Item = usize> + '_ {
        let (prizes, people) = (&self.rules().prizes, self.head_count());
        (0..prizes.len()).filter(move |&index| prizes[index].is_offered(people))
    }

    /// Whether the host has taken a player out of the running for every prize.
    pub fn is_barred(&self, player: Player) -> bool {
        self.progress.entrants.barred.contains(&player)
    }

    /// Those who can win no `draw` prize, by player number.
    pub fn left_out_of_draws(&self) -> impl Iterator<Item = Player> + '_ {
        self.progress.entrants.out_of_draws.iter().copied()
    }

    /// Whether her stake would be in the pot if the host had said nothing and barred nobody.
    pub fn pays_by_default(&self, player: Player) -> bool {
        let is_seated = || self.seating().is_some_and(|seats| seats.seat_of(player).is_some());
        let is_playing = self.phase() == super::Phase::Playing && is_seated();
        let will_play = self.roster().is_present(player) && !self.progress.is_over();
        self.roster().kind(player) == Some(Kind::Person)
            && (self.has_played(player) || is_playing || will_play)
    }
}
