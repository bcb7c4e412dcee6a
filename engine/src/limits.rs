//! How large a night can be.

/// The fewest players who can start a round.
pub const MIN_PLAYERS: usize = 2;

/// The most people and computers in the room at once.
pub const MAX_PLAYERS: usize = 1_000;

/// The most arrivals in one night, since those who leave keep their number.
pub const MAX_ARRIVALS: usize = 10_000;

/// The most seats at a table.
pub const MAX_SEATS: usize = 12;
