//! Running totals, and the order they put the players in.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::Ranking;
use crate::{Player, Rules, Score, TableResult};

/// One player's night so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Rounds won.
    pub wins: u32,
    /// Rounds lost.
    pub losses: u32,
    /// Their side's scores, summed over rounds won and lost.
    pub points: u32,
    /// Buncos tallied.
    pub buncos: u32,
    /// Triples tallied.
    pub triples: u32,
    /// Wipeouts tallied.
    pub wipeouts: u32,
}

impl Totals {
    /// How many rounds the player has finished.
    pub fn rounds(&self) -> u32 {
        self.wins + self.losses
    }

    pub(crate) fn tally(&mut self, score: Score) {
        match score {
            Score::Bunco => self.buncos += 1,
            Score::Triple => self.triples += 1,
            Score::Wipeout => self.wipeouts += 1,
            Score::Miss | Score::One | Score::Two => {}
        }
    }

    /// Compares as `ranking` says: the higher, the better.
    fn rank(&self, rules: &Rules) -> [u32; 3] {
        std::array::from_fn(|step| match rules.ranking.get(step) {
            Some(Ranking::Wins) => self.wins,
            Some(Ranking::Buncos) => self.buncos,
            Some(Ranking::Points) => self.points,
            Some(Ranking::RollOff) | None => 0,
        })
    }
}

/// A row of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Whose row it is.
    pub player: Player,
    /// From 1. Equal players share a place: 1, 1, 3.
    pub place: u32,
    /// What they have done.
    #[serde(flatten)]
    pub totals: Totals,
}

/// The sum of every finished round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    totals: Vec<Totals>,
    pub traveler: Option<Player>,
    pub first_bunco: Option<Player>,
}

impl Ledger {
    pub fn totals(&self, player: Player) -> Totals {
        self.totals.get(player.index()).copied().unwrap_or_default()
    }

    fn entry(&mut self, player: Player) -> &mut Totals {
        if self.totals.len() <= player.index() {
            self.totals.resize(player.index() + 1, Totals::default());
        }
        &mut self.totals[player.index()]
    }

    pub fn add_round(&mut self, tables: &[TableResult]) {
        for table in tables {
            for (seat, player) in table.players() {
                let totals = self.entry(player);
                totals.wins += u32::from(table.won(seat));
                totals.losses += u32::from(!table.won(seat));
                totals.points = totals.points.saturating_add(table.points(seat));
            }
            for tally in &table.tallies {
                self.entry(tally.player).tally(tally.score);
            }
        }
        let tallies = || tables.iter().flat_map(|table| &table.tallies);
        let travels = tallies().filter(|tally| tally.traveler);
        if let Some(last) = travels.max_by_key(|tally| tally.order) {
            self.traveler = Some(last.player);
        }
        if self.first_bunco.is_none() {
            let buncos = tallies().filter(|tally| tally.score == Score::Bunco);
            self.first_bunco = buncos.min_by_key(|tally| tally.order).map(|tally| tally.player);
        }
    }

    /// Orders `players`, best first and equals as given.
    pub fn standings(&self, rules: &Rules, players: impl Iterator<Item = Player>) -> Vec<Standing> {
        let mut rows: Vec<_> = players
            .map(|player| Standing { player, place: 1, totals: self.totals(player) })
            .collect();
        rows.sort_by_cached_key(|row| Reverse(row.totals.rank(rules)));
        for i in 1..rows.len() {
            let level = rows[i].totals.rank(rules) == rows[i - 1].totals.rank(rules);
            rows[i].place = if level { rows[i - 1].place } else { i as u32 + 1 };
        }
        rows
    }
}

/// Leaves `winner` alone in first place, and the other leaders sharing second.
pub(crate) fn crown(standings: &mut [Standing], winner: Player) {
    for row in standings.iter_mut().filter(|row| row.player != winner) {
        row.place = row.place.max(2);
    }
    standings.sort_by_key(|row| row.place);
}
