//! The events of a party's name, door, draws and accounts.

use serde::{Deserialize, Serialize};

use crate::keys::Key;
use crate::protocol::{DrawFrom, GuestId, Occasion, Payment, Takings};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FundraiserEvent {
    Occasion(Box<Occasion>),
    Picture(Option<String>),
    /// Follows her being marked paid.
    Paid {
        guest: GuestId,
        payment: Payment,
        /// The phone that took it.
        door: Key,
    },
    /// Likewise, for several tickets at whatever they cost.
    PaidAhead {
        guest: GuestId,
        tickets: u16,
    },
    NewVolunteerLinks,
    SignsPrinted(u16),
    Entered {
        kind: Takings,
        cents: u32,
        note: String,
    },
    Reversed(usize),
    /// It goes on show.
    Drawn(Box<Draw>),
    /// This draw's winner was not here.
    Passed(usize),
    Shown(Option<usize>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draw {
    pub title: String,
    pub from: DrawFrom,
    /// What a 50/50 pays.
    pub jackpot: Option<u64>,
    pub winner: Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Drawn {
    Guest(GuestId),
    Ticket(u32),
}
