//! A Bunco club: its people, dates, replies, seasons and ledger.
//!
//! A club changes only by applying events, so its log rebuilds it exactly. A home opens it afresh
//! for each request, with the time, the time zones and a random seed as arguments.
//!
//! **This crate is internal to the `bunco` program, and its Rust API may change in any release.**

// Each module imports only from those above it.
pub mod limits;

pub mod protocol;

mod time;

mod log;

mod state;

mod words;

mod commands;

mod view;

mod file;

pub mod device;

#[cfg(test)]
mod tests;

pub use self::commands::{Change, found};
pub use self::file::{open_file, too_large};
pub use self::log::Stored;
pub use self::state::{Club, Context, no_club};
pub use self::time::Zones;
