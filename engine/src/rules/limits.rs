//! How large a rule set may be.

/// The version of the file format that this release reads and writes.
pub(crate) const FORMAT: u32 = 1;

/// The largest rules file. It holds the longest prize list, unless every character is escaped.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

/// The most sets in a night.
pub(crate) const MAX_SETS: u32 = 20;

/// The highest goal.
pub const MAX_GOAL: u32 = 100;

/// The most prizes: enough for a fundraiser's table of door prizes.
pub(crate) const MAX_PRIZES: usize = 100;

/// The most characters in a name, a gift or a forfeit.
pub(crate) const MAX_PRIZE_TEXT: usize = 200;

/// The most characters in a group's word for something, which must fit on a button.
pub(crate) const MAX_WORD: usize = 24;

/// The largest stake or fixed prize, in currency units. It keeps every sum exact in JavaScript.
pub(crate) const MAX_MONEY: u32 = 1_000_000;

/// The ceiling on counts that the game itself does not bound, such as a prize's share.
pub(crate) const MAX_COUNT: u32 = 1_000_000;
