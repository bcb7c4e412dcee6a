//! Finished rounds, what they add up to, and the order that puts the players in.

mod first_and_last;
mod result;
mod running;
mod totals;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub(crate) use self::first_and_last::at_end;
pub use self::result::{RoundResult, TableResult, Tally};
pub(crate) use self::running::RunningTotals;
pub use self::totals::Totals;
use crate::room::Player;
use crate::rules::{Ranking, Rules};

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
