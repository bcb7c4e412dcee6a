//! How far one side is ahead on points.

use std::iter::repeat_n;

use super::{NEGLIGIBLE, add_scaled};

/// The chance of each lead in points, together with some event; so they may sum to less than 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Margins {
    lowest: isize,
    chances: Vec<f64>,
}

impl Margins {
    /// Certainly level, as before the first round.
    pub fn level() -> Self {
        Self { lowest: 0, chances: vec![1.0] }
    }

    /// How many margins it lists.
    pub fn width(&self) -> usize {
        self.chances.len()
    }

    pub fn chance(&self) -> f64 {
        self.chances.iter().sum()
    }

    pub fn chance_that(&self, holds: impl Fn(isize) -> bool) -> f64 {
        self.each().filter(|&(margin, _)| holds(margin)).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    pub fn each(&self) -> impl Iterator<Item = (isize, f64)> + '_ {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    pub fn add(&mut self, margin: isize, chance: f64) {
        self.span(margin, 1)[0] += chance;
    }

    /// Adds the chances of a lead `before` and then a further one in `round`.
    pub fn add_sum(&mut self, before: &Self, round: &Self) {
        if before.width() == 0 {
            return;
        }
        for (margin, chance) in round.each() {
            add_scaled(self.span(before.lowest + margin, before.width()), &before.chances, chance);
        }
    }

    /// Drops the far ends that cannot matter, so that width grows as the root of the rounds.
    pub fn trim(&mut self) {
        let matters = |&chance: &f64| chance > NEGLIGIBLE;
        self.chances.truncate(self.chances.iter().rposition(matters).map_or(0, |last| last + 1));
        let first = self.chances.iter().position(matters).unwrap_or(0);
        self.chances.drain(..first);
        self.lowest += first as isize;
    }

    /// The chances of `width` margins from `lowest`, making room for them.
    fn span(&mut self, lowest: isize, width: usize) -> &mut [f64] {
        if self.chances.is_empty() {
            self.lowest = lowest;
        } else if lowest < self.lowest {
            self.chances.splice(..0, repeat_n(0.0, self.lowest.abs_diff(lowest)));
            self.lowest = lowest;
        }
        let start = lowest.abs_diff(self.lowest);
        if self.chances.len() < start + width {
            self.chances.resize(start + width, 0.0);
        }
        &mut self.chances[start..start + width]
    }
}
