//! Giving out the prizes, one at a time.

use bunco_engine::standings::Standing;

use crate::log::Announcement;
use crate::time::Millis;

#[derive(Clone, Default)]
pub struct Ceremony {
    /// Sorted once, when the prizes are settled.
    standings: Vec<Standing>,
    /// Each once, in the order that the room first heard them.
    announced: Vec<Announcement>,
    /// None at the opening.
    on_stage: Option<Announcement>,
    /// On the wall clock, which runs on through a pause.
    moved_at: Millis,
    /// How long `results.prizes` is, which keeps to the order of the rules.
    prizes_shown: usize,
    finished_at: Option<Millis>,
}

impl Ceremony {
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn announced(&self) -> &[Announcement] {
        &self.announced
    }

    pub fn on_stage(&self) -> Option<Announcement> {
        self.on_stage
    }

    pub fn moved_at(&self) -> Millis {
        self.moved_at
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

    pub fn announce(&mut self, what: Option<Announcement>, at: Millis) {
        (self.on_stage, self.moved_at) = (what, at);
        self.announced.extend(what.filter(|it| !self.announced.contains(it)));
        self.prizes_shown = self.prizes_shown.max(self.announced.len());
    }

    /// `prize` is the next in the order of the rules.
    pub fn show_prize(&mut self, prize: Option<usize>, at: Millis) {
        self.prizes_shown += 1;
        self.announce(prize.map(Announcement::Prize), at);
    }

    pub fn finish(&mut self, prize_count: usize, at: Millis) {
        (self.prizes_shown, self.finished_at) = (prize_count, Some(at));
    }
}
