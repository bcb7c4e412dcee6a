//! What the finished rounds add up to for each player.

use super::{TableResult, Totals};
use crate::room::Player;
use crate::rules::{Count, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunningTotals {
    /// `None` for a player who has had no seat in a finished round.
    sums: Vec<Option<Totals>>,
    /// Each player's wins since her last loss, if the rules count them.
    streaks: Vec<u32>,
    /// Who last earned the traveler, if the rules count its travels.
    traveler: Option<Player>,
}

impl RunningTotals {
    pub fn of(&self, player: Player) -> Option<Totals> {
        *self.sums.get(player.index())?
    }

    pub fn add_round(&mut self, rules: &Rules, tables: &[TableResult]) {
        for (index, table) in tables.iter().enumerate() {
            self.count(rules, index, table, u32::saturating_add);
        }
        if rules.needs(Count::WinsInARow) {
            self.follow_streaks(tables);
        }
        if rules.needs(Count::Travels) {
            self.follow_traveler(tables);
        }
    }

    /// Whether [`correct`](Self::correct) is enough. It is not where later rounds build on a round.
    pub fn can_correct(rules: &Rules) -> bool {
        !rules.needs(Count::WinsInARow) && !rules.needs(Count::Travels)
    }

    /// Follows a correction to a round that was already added.
    pub fn correct(&mut self, rules: &Rules, was: &[TableResult], now: &[TableResult]) {
        for (index, (was, now)) in was.iter().zip(now).enumerate().filter(|(_, (a, b))| a != b) {
            self.count(rules, index, was, u32::saturating_sub);
            self.count(rules, index, now, u32::saturating_add);
        }
    }

    /// Adds a table to the sums, or takes it off, as `change` does with each figure.
    fn count(&mut self, rules: &Rules, index: usize, table: &TableResult, change: Change) {
        let is_head = index == 0 && table.winner.is_some() && rules.needs(Count::HeadTable);
        for (seat, player) in table.players() {
            let sum = self.sum(player);
            let result = [
                (Count::Wins, u32::from(table.won(seat))),
                (Count::Losses, u32::from(table.lost(seat))),
                (Count::Points, table.points(seat)),
                (Count::HeadTable, u32::from(is_head)),
            ];
            let tallies = table.tallies.iter().filter(|tally| tally.player == player);
            for (count, number) in result.into_iter().chain(tallies.map(|tally| (tally.count, 1))) {
                sum[count] = change(sum[count], number);
            }
        }
    }

    /// A table that never reported neither lengthens a streak nor ends it.
    fn follow_streaks(&mut self, tables: &[TableResult]) {
        self.streaks.resize(self.sums.len(), 0);
        for table in tables.iter().filter(|table| table.winner.is_some()) {
            for (seat, player) in table.players() {
                let streak = if table.won(seat) { self.streaks[player.index()] + 1 } else { 0 };
                self.streaks[player.index()] = streak;
                let best = &mut self.sum(player)[Count::WinsInARow];
                *best = streak.max(*best);
            }
        }
    }

    fn follow_traveler(&mut self, tables: &[TableResult]) {
        let tallies = tables.iter().flat_map(|table| &table.tallies);
        let mut earned: Vec<_> = tallies.filter(|tally| tally.traveler).collect();
        earned.sort_by_key(|tally| tally.order);
        for tally in earned {
            if self.traveler.replace(tally.player) != Some(tally.player) {
                self.sum(tally.player)[Count::Travels] += 1;
            }
        }
    }

    fn sum(&mut self, player: Player) -> &mut Totals {
        if self.sums.len() <= player.index() {
            self.sums.resize(player.index() + 1, None);
        }
        self.sums[player.index()].get_or_insert_default()
    }
}

type Change = fn(u32, u32) -> u32;
