//! Running sums over simulated nights.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Planner, SimulatedNight};
use crate::rules::{Count, PrizeFor};

pub(super) struct Sums {
    pub nights: u64,
    pub rolls: u64,
    pub head_table_rolls: u64,
    pub buncos: u64,
    pub first_place_tied: u64,
    pub prizes: Vec<PrizeSums>,
    /// How many nights had each playing time. Those are whole beats, so the same few recur.
    playing_times: BTreeMap<Duration, u64>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct PrizeSums {
    pub tied: u64,
    pub shared: u64,
    pub unclaimed: u64,
}

impl Sums {
    pub fn new(planner: &Planner) -> Self {
        Self {
            nights: 0,
            rolls: 0,
            head_table_rolls: 0,
            buncos: 0,
            first_place_tied: 0,
            prizes: vec![PrizeSums::default(); planner.simulation.rules.prizes.len()],
            playing_times: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, played: &SimulatedNight, head_table_rolls: u64) {
        let standings = played.night.standings();
        let Some(settlement) = played.night.settlement() else { return };
        let shared_first = standings.get(1).is_some_and(|second| second.place == 1);

        self.nights += 1;
        self.rolls += played.rolls;
        self.head_table_rolls += head_table_rolls;
        self.buncos +=
            standings.iter().map(|row| u64::from(row.totals[Count::Buncos])).sum::<u64>();
        self.first_place_tied += u64::from(shared_first || settlement.first_place.is_some());
        *self.playing_times.entry(played.playing_time).or_default() += 1;
        for (prize, award) in self.prizes.iter_mut().zip(&settlement.prizes) {
            prize.tied += u64::from(award.tied.len() > 1 && award.won_for != PrizeFor::Draw);
            prize.shared += u64::from(award.winners.len() > 1);
            prize.unclaimed += u64::from(award.winners.is_empty());
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn merged(mut self, other: Self) -> Self {
        self.nights += other.nights;
        self.rolls += other.rolls;
        self.head_table_rolls += other.head_table_rolls;
        self.buncos += other.buncos;
        self.first_place_tied += other.first_place_tied;
        for (time, nights) in other.playing_times {
            *self.playing_times.entry(time).or_default() += nights;
        }
        for (prize, other) in self.prizes.iter_mut().zip(other.prizes) {
            prize.tied += other.tied;
            prize.shared += other.shared;
            prize.unclaimed += other.unclaimed;
        }
        self
    }

    /// The playing time that `percent` of the nights did not exceed.
    pub fn playing_time(&self, percent: u64) -> Duration {
        let mut so_far = 0;
        let reached = self.playing_times.iter().find(|&(_, nights)| {
            so_far += nights;
            so_far * 100 >= self.nights * percent
        });
        reached.map_or(Duration::ZERO, |(&time, _)| time)
    }
}
