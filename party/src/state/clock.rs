//! The time that a party's timers go by.

use super::Party;
use crate::time::{Millis, Pace};

/// The wall clock, less the time spent paused.
#[derive(Clone)]
pub struct PlayClock {
    pace: Pace,
    wall: Millis,
    /// The time of the latest batch.
    logged: Millis,
    paused_for: Millis,
    paused_at: Option<Millis>,
    /// The pause is for an empty room, and not the host's.
    deserted: bool,
    /// On the wall clock: when the log last shows that somebody was there.
    attended_at: Millis,
    /// No timer fires before this.
    resting_until: Millis,
    /// When the phase, or the prize on show, began.
    phase_began: Millis,
}

impl PlayClock {
    pub fn new(pace: Pace, wall: Millis) -> Self {
        Self {
            pace,
            wall,
            logged: wall,
            paused_for: 0,
            paused_at: None,
            deserted: false,
            attended_at: wall,
            resting_until: 0,
            phase_began: wall,
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn phase_began(&self) -> Millis {
        self.phase_began
    }

    pub fn begin_phase(&mut self, at: Millis) {
        self.phase_began = at;
    }

    pub fn resting_until(&self) -> Millis {
        self.resting_until
    }

    /// Never backwards, whatever the system clock does.
    fn set(&mut self, wall: Millis) {
        self.wall = self.wall.max(wall);
    }

    /// To a batch's own time, even backwards, so that all servers work out the same deadlines.
    pub fn set_to_batch(&mut self, at: Millis) {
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
        self.deserted = false;
    }

    pub fn is_deserted(&self) -> bool {
        self.deserted
    }

    pub fn desert(&mut self, on: bool) {
        self.pause(on);
        self.deserted = on;
        if !on {
            self.mark_attended();
        }
    }

    pub fn attended_at(&self) -> Millis {
        self.attended_at
    }

    pub fn mark_attended(&mut self) {
        self.attended_at = self.wall;
    }
}

impl Party {
    pub(crate) fn set_time(&mut self, wall: Millis) {
        self.clock.set(wall);
    }

    /// No timer fires for this long.
    pub(crate) fn rest_timers(&mut self, span: Millis) {
        self.clock.resting_until = self.clock.now() + span;
    }
}
