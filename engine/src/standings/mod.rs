//! Finished rounds, what they add up to, and the order that puts the players in.

mod result;
mod totals;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use self::result::{RoundResult, TableResult, Tally};
pub use self::totals::Totals;
use crate::room::Player;
use crate::rules::{Count, Ranking, Rules};

/// A row of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Whose row it is.
    pub player: Player,
    /// From 1. Equal players share a place: 1, 1, 3.
    pub place: u32,
    /// What they have done.
    #[serde(flatten)]
    pub totals: Totals,
}

/// Each player's sum of the finished rounds, or `None` if she has had no seat in one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunningTotals(Vec<Option<Totals>>);

impl RunningTotals {
    pub fn of(&self, player: Player) -> Option<Totals> {
        *self.0.get(player.index())?
    }

    pub fn add_round(&mut self, tables: &[TableResult]) {
        tables.iter().for_each(|table| self.count(table, u32::saturating_add));
    }

    /// Follows a correction to a round that was already added.
    pub fn correct(&mut self, was: &[TableResult], now: &[TableResult]) {
        for (was, now) in was.iter().zip(now).filter(|(was, now)| was != now) {
            self.count(was, u32::saturating_sub);
            self.count(now, u32::saturating_add);
        }
    }

    /// Adds a table to the sums, or takes it off, as `change` does with each figure.
    fn count(&mut self, table: &TableResult, change: fn(u32, u32) -> u32) {
        for (seat, player) in table.players() {
            if self.0.len() <= player.index() {
                self.0.resize(player.index() + 1, None);
            }
            let sum = self.0[player.index()].get_or_insert_default();
            let result = [
                (Count::Wins, u32::from(table.won(seat))),
                (Count::Losses, u32::from(table.lost(seat))),
                (Count::Points, table.points(seat)),
            ];
            let tallies = table.tallies.iter().filter(|tally| tally.player == player);
            for (count, number) in result.into_iter().chain(tallies.map(|tally| (tally.count, 1))) {
                sum[count] = change(sum[count], number);
            }
        }
    }
}

/// Orders `players` as `ranking` says, best first and equals as given.
pub(crate) fn rank(
    rules: &Rules,
    players: impl Iterator<Item = (Player, Totals)>,
) -> Vec<Standing> {
    let key = |row: &Standing| -> [u32; Ranking::ALL.len()] {
        let mut counts = rules.ranking_counts();
        std::array::from_fn(|_| counts.next().map_or(0, |count| row.totals[count]))
    };
    let mut rows: Vec<_> =
        players.map(|(player, totals)| Standing { player, place: 1, totals }).collect();
    rows.sort_by_cached_key(|row| Reverse(key(row)));
    for i in 1..rows.len() {
        let level = key(&rows[i]) == key(&rows[i - 1]);
        rows[i].place = if level { rows[i - 1].place } else { i as u32 + 1 };
    }
    rows
}

/// Leaves `winner` alone in first place, and the other leaders sharing second.
pub(crate) fn crown(standings: &mut [Standing], winner: Player) {
    for row in standings.iter_mut().filter(|row| row.player != winner) {
        row.place = row.place.max(2);
    }
    standings.sort_by_key(|row| row.place);
}
