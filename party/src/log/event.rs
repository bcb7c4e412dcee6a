//! The events in a party's log.

use bunco_engine::rules::StoredRules;
use bunco_engine::{Entropy, Player, Table, night};
use serde::{Deserialize, Serialize};

use super::{FundraiserEvent, RealDiceEvent};
use crate::keys::{CommandId, Key};
use crate::protocol::{GuestId, PartyKind, Settings};
use crate::time::Millis;

/// What one command, or one timer, led to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<(Actor, CommandId)>,
    pub events: Vec<Event>,
}

/// Someone new on the guest list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "super::format_1::StoredListing")]
pub struct Listing {
    pub name: String,
    pub computer: bool,
    /// Her name only stands in for this number. Written even when null: see `StoredListing`.
    pub number: Option<u16>,
}

/// Who sent a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Guest(GuestId),
    /// A host with no seat.
    Host,
    Keeper(Table),
    Volunteer,
    Watcher,
}

/// What one step of the prizes is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Announcement {
    /// An index into the rules' prizes.
    Prize(usize),
    FirstPlace,
    /// The winner of the final.
    Champion,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// First, and only first.
    Founded {
        kind: PartyKind,
        host: Key,
        rules: Box<StoredRules>,
        settings: Settings,
    },
    RulesSet(Box<StoredRules>),
    SettingsSet(Settings),
    ComputersFill(bool),
    Locked(bool),
    Paused(bool),
    /// A pause because nobody is connected, or its end.
    Deserted(bool),
    /// No home ran the party for this long, and its timers did not run.
    Slept(Millis),

    /// The next guest number is given out.
    Listed(Listing),
    /// A device takes a guest's seat, from any that held it.
    KeyGiven {
        guest: GuestId,
        key: Key,
        /// She was not here until the device said so.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        checked_in: bool,
    },
    /// The device gives the seat back, and may take another.
    KeyReturned(GuestId),
    /// From now on, whichever device holds this seat is a host.
    HostSeated(GuestId),
    Renamed {
        guest: GuestId,
        name: String,
    },
    Here {
        guest: GuestId,
        here: bool,
    },
    Removed(GuestId),
    /// She is on the list again, with the device she had.
    LetBack(GuestId),
    /// The host corrected who paid in.
    InPot {
        guest: GuestId,
        on: bool,
    },
    Cohost {
        guest: GuestId,
        on: bool,
    },
    /// The next claim number is given out.
    Claimed {
        guest: GuestId,
        key: Key,
    },
    /// A guest asks to be a co-host, which takes the next claim number too.
    StandInOffered {
        guest: GuestId,
        key: Key,
    },
    /// A guest agrees in the host's place, and another must too.
    ClaimBacked {
        claim: u32,
        guest: GuestId,
    },
    ClaimDeclined(u32),
    ClaimWithdrawn(Key),
    /// Two guests change places in the lobby, by lot or by the host's choice.
    Reordered {
        a: GuestId,
        b: GuestId,
        by_host: bool,
    },
    /// First tables are held for guests, or let go.
    Placed(Vec<(GuestId, Option<Table>)>),
    Pinned {
        guest: GuestId,
        on: bool,
    },
    /// A guest becomes one of the night's players.
    Entered {
        guest: GuestId,
        player: Player,
    },

    Stirred {
        by: Key,
        entropy: Entropy,
    },
    AutoRoll {
        guest: GuestId,
        on: bool,
    },
    Away {
        guest: GuestId,
        on: bool,
    },
    Ready(GuestId),
    Hurried,
    PickingBegan,
    /// The next prize in the order of the rules.
    PrizeShown,
    /// The show moves on or back to this, or with None back to its opening.
    Announced(Option<Announcement>),
    Finished,

    Night(night::Event),
    #[serde(rename = "desk")]
    RealDice(RealDiceEvent),
    Fundraiser(FundraiserEvent),
}

impl From<night::Event> for Event {
    fn from(event: night::Event) -> Self {
        Self::Night(event)
    }
}

impl From<RealDiceEvent> for Event {
    fn from(event: RealDiceEvent) -> Self {
        Self::RealDice(event)
    }
}

impl From<FundraiserEvent> for Event {
    fn from(event: FundraiserEvent) -> Self {
        Self::Fundraiser(event)
    }
}
