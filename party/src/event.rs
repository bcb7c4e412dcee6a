//! What the log holds. These forms are stored for ever, so they only grow.

use bunco_engine::{Entropy, Player, Rules, Table};
use serde::{Deserialize, Serialize};

use super::real_dice::DeskEvent;
use crate::keys::{CommandId, Key};
use crate::protocol::{self, GuestId};
use crate::time::Millis;

/// The version of everything in this file, and of the engine's events.
pub const FORMAT: u32 = 1;

/// What was decided at one moment, and stored together.
#[derive(Serialize, Deserialize)]
pub struct Page {
    pub format: u32,
    pub at: Millis,
    pub entries: Vec<Entry>,
}

impl Page {
    pub fn read(json: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        match serde_json::from_str::<Self>(json) {
            Ok(page) if page.format <= FORMAT => Ok(page),
            // Only the position: serde's own message could quote a guest's name.
            Err(error)
                if !serde_json::from_str(json).is_ok_and(|page: Header| page.format > FORMAT) =>
            {
                Err(format!("unreadable at column {}", error.column()))
            }
            _ => Err("a newer version of Bunco wrote it".into()),
        }
    }
}

/// What one command, or one timer, led to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<(Actor, CommandId)>,
    pub events: Vec<Event>,
}

/// Who sent a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Guest(GuestId),
    /// A host with no seat.
    Host,
    Keeper(Table),
    Watcher,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// First, and only first.
    Founded {
        kind: Kind,
        host: Key,
        rules: Box<Rules>,
        settings: Settings,
    },
    RulesSet(Box<Rules>),
    SettingsSet(Settings),
    ComputersFill(bool),
    Locked(bool),
    Paused(bool),
    /// No server held the party for this long, and its timers did not run.
    Slept(Millis),

    /// The next guest number is given out.
    Listed {
        name: String,
        computer: bool,
    },
    /// A device takes a guest's seat, from any that held it.
    KeyGiven {
        guest: GuestId,
        key: Key,
    },
    Renamed {
        guest: GuestId,
        name: String,
    },
    Here {
        guest: GuestId,
        here: bool,
    },
    Removed(GuestId),
    Cohost {
        guest: GuestId,
        on: bool,
    },
    /// The next claim number is given out.
    Claimed {
        guest: GuestId,
        key: Key,
    },
    ClaimDeclined(u32),
    /// Two guests change places in the lobby, by lot or by the host's choice.
    Reordered {
        a: GuestId,
        b: GuestId,
        by_host: bool,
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
    PrizeShown,
    Finished,

    Night(bunco_engine::Event),
    Desk(DeskEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Solo,
    Online,
    RealDice,
    QuickScorer,
}

impl Kind {
    pub fn has_guests(self) -> bool {
        matches!(self, Self::Online | Self::RealDice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub speed: Speed,
    pub wait_seconds: Option<u16>,
    pub countdown_seconds: Option<u16>,
    pub quiet_phones: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Relaxed,
    Normal,
    Fast,
}

impl From<protocol::Settings> for Settings {
    fn from(wire: protocol::Settings) -> Self {
        let protocol::Settings { speed, wait_seconds, countdown_seconds, quiet_phones } = wire;
        Self { speed: speed.into(), wait_seconds, countdown_seconds, quiet_phones }
    }
}

impl From<Settings> for protocol::Settings {
    fn from(stored: Settings) -> Self {
        let Settings { speed, wait_seconds, countdown_seconds, quiet_phones } = stored;
        let speed = match speed {
            Speed::Relaxed => protocol::Speed::Relaxed,
            Speed::Normal => protocol::Speed::Normal,
            Speed::Fast => protocol::Speed::Fast,
        };
        Self { speed, wait_seconds, countdown_seconds, quiet_phones }
    }
}

impl From<protocol::Speed> for Speed {
    fn from(wire: protocol::Speed) -> Self {
        match wire {
            protocol::Speed::Relaxed => Self::Relaxed,
            protocol::Speed::Normal => Self::Normal,
            protocol::Speed::Fast => Self::Fast,
        }
    }
}
