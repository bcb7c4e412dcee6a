//! The signal that ends a round for the room.

use serde::{Deserialize, Serialize};

/// A bell that has rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bell {
    /// How many rolls the room had made in the round.
    pub after: u32,
    /// What rang it.
    pub by: Ringer,
}

/// What rings the bell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ringer {
    /// The roll just made.
    Table,
    /// The end of a timed round.
    Timer,
    /// The host, who may ring at any moment.
    Host,
}
