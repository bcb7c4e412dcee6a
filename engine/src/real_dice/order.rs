//! The order in which things are entered.

use crate::standings::Tally;

/// Orders what is entered in a round. Whatever comes from paper, or arrives late, sorts before every
/// other tap and hand-over, since it was rolled some time before it was reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct EntryOrder(u32);

impl EntryOrder {
    const LIVE: u32 = 1 << 31;
    /// After everything in the round, however late it is entered.
    pub const AFTERWARDS: u32 = u32::MAX;

    pub fn on_paper(&mut self) -> u32 {
        self.0 = (self.0 + 1).min(Self::LIVE - 2);
        self.0
    }

    pub fn now(&mut self) -> u32 {
        Self::LIVE + self.on_paper()
    }

    pub fn is_paper(order: u32) -> bool {
        order < Self::LIVE
    }

    /// Whether a roll sorted at `order` may in truth have come after the one at `other`.
    pub fn may_follow(order: u32, other: u32) -> bool {
        // Its time is unknown, but it was rolled before it was entered.
        Self::is_paper(order) && order > other.saturating_sub(Self::LIVE)
    }
}

/// Whether the place in its round of a tally made with real dice is known.
pub(crate) fn is_timed(tally: &Tally) -> bool {
    !EntryOrder::is_paper(tally.order)
}
