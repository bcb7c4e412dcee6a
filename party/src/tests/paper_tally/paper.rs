//! What really happened, as someone with a pencil would keep it. It uses nothing of the engine.

use std::collections::{BTreeMap, BTreeSet};

pub type Guest = u16;

/// One table in one round.
pub struct Game {
    /// None for a ghost.
    pub seats: Vec<Option<Guest>>,
    /// The side of each seat.
    pub sides: Vec<usize>,
    /// By side.
    pub points: Vec<u32>,
    /// The seat that rolled each.
    pub buncos: Vec<usize>,
    pub winner: usize,
}

#[derive(Default)]
pub struct Round {
    pub games: Vec<Game>,
    pub last_bunco: Option<Guest>,
}

#[derive(Default)]
pub struct Paper {
    pub rounds: Vec<Round>,
    pub marked_paid: BTreeSet<Guest>,
    pub removed: BTreeSet<Guest>,
    pub pot_corrections: BTreeMap<Guest, bool>,
}

/// The order of the numbers on a card.
pub const COUNTS: [&str; 4] = ["wins", "buncos", "losses", "points"];

impl Game {
    pub fn seats_of(&self, side: usize) -> Vec<usize> {
        (0..self.seats.len()).filter(|&seat| self.sides[seat] == side).collect()
    }
}

impl Paper {
    pub fn cards(&self) -> BTreeMap<Guest, [u32; 4]> {
        let mut cards = BTreeMap::<Guest, [u32; 4]>::new();
        for game in self.rounds.iter().flat_map(|round| &round.games) {
            for (seat, guest) in game.seats.iter().enumerate() {
                let Some(guest) = guest.filter(|it| !self.removed.contains(it)) else { continue };
                let [wins, buncos, losses, points] = cards.entry(guest).or_default();
                *(if game.sides[seat] == game.winner { wins } else { losses }) += 1;
                *buncos += game.buncos.iter().filter(|&&roller| roller == seat).count() as u32;
                *points += game.points[game.sides[seat]];
            }
        }
        cards
    }

    pub fn fuzzy_die(&self) -> Option<Guest> {
        self.rounds.iter().rev().find_map(|round| round.last_bunco)
    }

    pub fn payers(&self) -> BTreeSet<Guest> {
        let mut payers: BTreeSet<_> = self.cards().into_keys().collect();
        payers.extend(self.marked_paid.difference(&self.removed));
        for (&guest, &paid) in &self.pot_corrections {
            _ = if paid { payers.insert(guest) } else { payers.remove(&guest) };
        }
        payers
    }

    /// Of most wins, most Buncos, most losses and the fuzzy die, with ties shared.
    pub fn winners(&self) -> [BTreeSet<Guest>; 4] {
        let cards = self.cards();
        let most = |count: usize| {
            let best = cards.values().map(|card| card[count]).max().filter(|&best| best > 0);
            cards.iter().filter(|(_, card)| Some(card[count]) == best).map(|(&it, _)| it).collect()
        };
        let holder = self.fuzzy_die().filter(|it| !self.removed.contains(it));
        [most(0), most(1), most(2), holder.into_iter().collect()]
    }
}
