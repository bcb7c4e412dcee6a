//! What a night is played with and by: players, tables, seats, sides and the bell.

mod bell;
mod numbers;
mod roster;

pub use self::bell::{Bell, Ringer};
pub use self::numbers::{Player, Seat, Side, Table};
pub use self::roster::{Kind, Roster};
