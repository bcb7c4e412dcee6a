//! The time that a party's timers go by.

use crate::time::Millis;

/// The wall clock, less the time spent paused.
#[derive(Clone)]
pub struct PlayClock {
    wall: Millis,
    /// The time of the latest batch.
    logged: Millis,
    paused_for: Millis,
    paused_at: Option<Millis>,
    /// No timer fires before this.
    pub resting_until: Millis,
}

impl PlayClock {
    pub fn new(wall: Millis) -> Self {
        Self { wall, logged: wall, paused_for: 0, paused_at: None, resting_until: 0 }
    }

    /// Never backwards, whatever the system clock does.
    pub fn set(&mut self, wall: Millis) {
        self.wall = self.wall.max(wall);
    }

    /// To a batch's own time, even backwards, so that all servers work out the same deadlines.
    pub fn turn_to(&mut self, at: Millis) {
        self.wall = self.logged.max(at);
        self.logged = self.wall;
    }

    /// Gives the time for a batch of our own.
    pub fn mark_logged(&mut self) -> Millis {
        self.logged = self.wall;
        self.logged
    }

    /// Counts a span that has just passed as a pause.
    pub fn skip(&mut self, span: Millis) {
        self.paused_for += span.min(self.now());
    }

    pub fn logged(&self) -> Millis {
        self.logged
    }

    pub fn wall(&self) -> Millis {
        self.wall
    }

    pub fn now(&self) -> Millis {
        self.paused_at.unwrap_or(self.wall) - self.paused_for
    }

    /// When the wall clock will show a time of this one. None while paused.
    pub fn on_wall(&self, time: Millis) -> Option<Millis> {
        self.paused_at.is_none().then_some(time + self.paused_for)
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    pub fn pause(&mut self, on: bool) {
        self.paused_for += self.paused_at.map_or(0, |at| self.wall - at);
        self.paused_at = on.then_some(self.wall);
    }
}
