//! Which parts of the view are out of date.

use std::collections::HashSet;

use crate::protocol::GuestId;

/// Which parts the events since the last announcement may have changed.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub everything: bool,
    /// The night has moved on, so even the slow parts go at once.
    pub phase: bool,
    pub room: bool,
    /// The room's part changed only by a Bunco or the traveler, which can wait in a large hall.
    pub tally: bool,
    pub tables: HashSet<usize>,
    pub guests: HashSet<GuestId>,
}

impl Changes {
    pub(super) fn all() -> Self {
        Self { everything: true, phase: true, ..Self::default() }
    }

    pub fn any(&self) -> bool {
        self.everything
            || self.room
            || self.tally
            || !self.tables.is_empty()
            || !self.guests.is_empty()
    }
}
