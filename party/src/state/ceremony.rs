//! Giving out the prizes, one at a time.

use bunco_engine::standings::Standing;

use crate::time::Millis;

#[derive(Clone, Default)]
pub struct Ceremony {
    /// Sorted once, when the prizes are settled.
    standings: Vec<Standing>,
    prizes_shown: usize,
    finished_at: Option<Millis>,
}

impl Ceremony {
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn prizes_shown(&self) -> usize {
        self.prizes_shown
    }

    pub fn finished_at(&self) -> Option<Millis> {
        self.finished_at
    }

    /// Settling again after a correction keeps the prizes that were already shown.
    pub fn settle(&mut self, standings: Vec<Standing>) {
        self.standings = standings;
    }

    pub fn show_prize(&mut self) {
        self.prizes_shown += 1;
    }

    pub fn finish(&mut self, prize_count: usize, at: Millis) {
        (self.prizes_shown, self.finished_at) = (prize_count, Some(at));
    }
}
