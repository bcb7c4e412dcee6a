//! Adding nights up.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::Club;
use super::night::Night;
use crate::log::Line;
use crate::protocol::{Measure, PersonId, Role, Sorting, Totals};

pub struct Ranked {
    pub place: usize,
    pub person: PersonId,
    pub totals: Totals,
}

impl Totals {
    pub(crate) fn of(self, measure: Measure) -> u64 {
        match measure {
            Measure::Wins => self.wins,
            Measure::Buncos => self.buncos,
            Measure::Nights => self.nights,
            Measure::Winnings => self.winnings,
        }
    }

    pub(crate) fn plus(self, line: &Line) -> Self {
        Self {
            nights: self.nights + 1,
            wins: self.wins + u64::from(line.wins),
            buncos: self.buncos + u64::from(line.buncos),
            winnings: self.winnings + u64::from(line.won),
        }
    }
}

impl Sorting {
    pub(crate) fn is_average(self) -> bool {
        self.per_night && self.by != Measure::Nights
    }

    /// Averages are compared exactly, as fractions.
    fn compare(self, a: Totals, b: Totals) -> Ordering {
        let times = |own: Totals, other: Totals| {
            u128::from(own.of(self.by))
                * u128::from(if self.is_average() { other.nights } else { 1 })
        };
        times(b, a).cmp(&times(a, b))
    }
}

impl Night {
    /// Each person of the club who played.
    pub fn players(&self) -> impl Iterator<Item = (PersonId, &Line)> {
        let lines = self.results.iter().flat_map(|results| &results.lines);
        lines.filter(|line| line.played).filter_map(|line| Some((line.person?, line)))
    }
}

impl Club {
    /// The nights with results, in order: of one season, or with None of them all.
    pub(crate) fn played(&self, season: Option<usize>) -> Vec<&Night> {
        let season_of = |it: &Night| self.seasons.partition_point(|s| s.through < it.when.date());
        let mut nights = self.nights_in_order();
        nights.retain(|it| it.results.is_some() && season.is_none_or(|own| season_of(it) == own));
        nights
    }

    pub(crate) fn standings(&self, nights: &[&Night], sorting: Sorting) -> Vec<Ranked> {
        let mut all = BTreeMap::<PersonId, Totals>::new();
        for (person, line) in nights.iter().flat_map(|night| night.players()) {
            let totals = all.entry(person).or_default();
            *totals = totals.plus(line);
        }
        let counts =
            |id| self.person(id).is_ok_and(|it| sorting.with_subs || it.role == Role::Member);
        let mut rows: Vec<_> = all.into_iter().filter(|&(id, _)| counts(id)).collect();
        rows.sort_by(|a, b| sorting.compare(a.1, b.1));
        let ranked = |&(person, totals): &(PersonId, Totals)| {
            let place = 1 + rows.partition_point(|other| sorting.compare(other.1, totals).is_lt());
            Ranked { place, person, totals }
        };
        rows.iter().map(ranked).collect()
    }
}
