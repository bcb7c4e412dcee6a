//! A Bunco party: the people, their night, its timers, and what each device is shown.
//!
//! Like the engine's night inside it, a party changes only by applying events, so its log rebuilds
//! it exactly. There is no I/O, clock or hidden randomness here, so it also runs as WebAssembly.
//!
//! **This crate is internal to the `bunco` program, and its Rust API may change in any release.**
//! The stable interfaces are `bunco-engine` and the wire protocol.

// Each module imports only from those above it.
pub mod time;

pub mod limits;

pub mod keys;

pub mod protocol;

pub mod names;

pub mod csv_file;

pub mod ledger;

pub mod house_rules;

pub mod figures;

mod log;

mod paper;

mod state;

pub mod details;

mod commands;

mod view;

#[cfg(test)]
mod tests;

pub use self::commands::{Plan, Presence, Submitted};
pub use self::house_rules::signs;
pub use self::log::{Header, Stored};
pub use self::state::{Changes, Credentials, Party, Role, key_of};
pub use self::time::Pace;
pub use self::view::{Part, Patcher, Scene, record, roll_log, spreadsheet};
