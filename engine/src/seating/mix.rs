//! The schedule in which everyone partners everyone: a round robin by the circle method.

use super::{SeatPlanner, Tables};
use crate::dice::{Chance, Seed};
use crate::room::{Player, Table};
use crate::standings::TableResult;

impl SeatPlanner<'_> {
    /// The next step of the schedule. Its first step is the round since which the pods have had
    /// the same players, so it follows from results alone and restarts when people come or go.
    pub(super) fn mixed(&self) -> Tables {
        let (since, now) = (self.history.same_pods_since, self.played.len());
        let step = now / self.rules.move_every - since / self.rules.move_every;
        let start = &self.played[since].tables;
        // Without a shuffle, neighbors on the circle would be opponents all night.
        let mut chance = Chance::new(Seed::from(now as u64));

        let mut tables = Vec::with_capacity(start.len());
        while tables.len() < start.len() {
            let last = *self.rules.pod(Table::new(tables.len()), start.len()).end();
            let pod = &start[tables.len()..=last.index()];
            let (mut pairs, bye) = turn_circle(&in_pairs(pod), step);
            chance.shuffle(&mut pairs);
            let mut seated = deal(pod, pairs, bye);
            self.spread_ghosts(&mut seated);
            tables.append(&mut seated);
        }
        tables
    }

    /// Three ghosts at one table would make two of them partners.
    fn spread_ghosts(&self, tables: &mut Tables) {
        let ghosts = |seats: &[Player]| seats.iter().filter(|&&p| self.is_ghost(p)).count();
        if let Some(crowded) = tables.iter().position(|seats| ghosts(seats) > 2)
            && let Some(seat) = tables[crowded].iter().position(|&p| self.is_ghost(p))
        {
            let other = (crowded + 1) % tables.len();
            (tables[crowded][seat], tables[other][0]) = (tables[other][0], tables[crowded][seat]);
        }
    }
}

/// A pod's players, with partners side by side.
fn in_pairs(pod: &[TableResult]) -> Vec<Player> {
    let mut players = Vec::new();
    for table in pod {
        match table.seats[..] {
            [a, b, c, d] if table.partners => players.extend([a, c, b, d]),
            _ => players.extend(&table.seats),
        }
    }
    players
}

/// The pairs after `step` turns of the circle, and whoever an odd count leaves out. At step 0 the
/// pairs are the players two by two.
fn turn_circle(players: &[Player], step: usize) -> (Vec<[Player; 2]>, Option<Player>) {
    let pair_count = players.len().div_ceil(2);
    let around = 2 * pair_count - 1;
    // The first player stands in the middle. Pair `j` stands at `j` and `-j` on the circle.
    let at = |position: usize| {
        let position = (position + step) % around;
        let index = match position {
            0 => 1,
            _ if position < pair_count => 2 * position,
            _ => 2 * (around - position) + 1,
        };
        players.get(index).copied()
    };
    let (mut pairs, mut bye) = (Vec::with_capacity(pair_count), None);
    for j in 0..pair_count {
        let first = if j == 0 { players.first().copied() } else { at(j) };
        match (first, at(around - j)) {
            (Some(a), Some(b)) => pairs.push([a, b]),
            (a, b) => bye = a.or(b),
        }
    }
    (pairs, bye)
}

/// Fills tables of the pod's sizes with whole pairs, and odd seats with whoever is left.
fn deal(pod: &[TableResult], pairs: Vec<[Player; 2]>, bye: Option<Player>) -> Tables {
    let mut players = pairs.into_iter().flatten().chain(bye);
    let mut tables: Tables =
        pod.iter().map(|was| players.by_ref().take(was.seats.len() / 2 * 2).collect()).collect();
    for (seats, was) in tables.iter_mut().zip(pod) {
        seats.extend(players.by_ref().take(was.seats.len() % 2));
        if was.partners {
            seats.swap(1, 2);
        }
    }
    tables
}
