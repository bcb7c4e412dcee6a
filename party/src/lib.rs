//! A Bunco party: the people, their night, its timers, and what each device is shown.
//!
//! Like the engine's night inside it, a party changes only by applying events, so its log rebuilds
//! it exactly. There is no I/O, clock or hidden randomness here, so it also runs as WebAssembly.
//!
//! **This crate is internal to the `bunco` program, and its Rust API may change in any release.**
//! The stable interfaces are `bunco-engine` and the wire protocol.

mod access;
mod allowance;
mod apply;
mod commands;
mod dice;
mod event;
mod export;
pub mod figures;
mod flow;
mod guests;
pub mod house_rules;
pub mod keys;
pub mod limits;
mod lobby;
mod log;
pub mod names;
mod pace;
mod plan;
mod play_clock;
pub mod protocol;
mod real_dice;
mod size;
#[cfg(test)]
mod tests;
pub mod time;
mod timers;
mod view;

use std::collections::{HashMap, HashSet, VecDeque};

use bunco_engine::{HandBell, Night, Phase as NightPhase, Ringer, Rules, Standing};

pub use self::access::{Credentials, Role, key_of};
use self::allowance::Spent;
pub use self::commands::Submitted;
use self::dice::Shaker;
use self::event::{Entry, Kind, Settings};
pub use self::export::{record, roll_log, spreadsheet};
use self::guests::Guests;
pub use self::log::{Header, Stored};
pub use self::pace::Pace;
pub use self::plan::Plan;
use self::play_clock::PlayClock;
use self::real_dice::Desk;
pub use self::real_dice::signs;
pub use self::view::{Changes, Part, Scene};
use crate::keys::{CommandId, Key, PartyId};
use crate::protocol::{BuncoNews, GuestId, Phase, Roll};
use crate::time::Millis;

#[derive(Clone)]
pub struct Party {
    header: Header,
    kind: Kind,
    host: Key,
    settings: Settings,
    /// Computers take the seats that ghosts would.
    computers_fill: bool,
    locked: bool,
    guests: Guests,
    /// As the host set them. The night's own grow with each added set.
    house_rules: Rules,
    night: Night,
    desk: Desk,
    shaker: Shaker,

    /// The next round is wild, and its time to start has come.
    picking: bool,
    /// By table, for the latest round.
    felts: Vec<Felt>,
    /// When each Bunco waiting to be called was rolled.
    calls: HashMap<u32, Millis>,
    /// The computers are rushing until the person's next turn.
    hurried: bool,
    latest_bunco: Option<BuncoNews>,
    /// Sorted once, when the prizes are settled.
    final_standings: Vec<Standing>,
    prizes_shown: usize,
    finished_at: Option<Millis>,

    pace: Pace,
    clock: PlayClock,
    /// When the phase, or the prize on show, began.
    since: Millis,

    /// Every command but rolls, which name their turn and so cannot apply twice.
    applied: HashSet<CommandId>,
    spent: Spent,
    /// Decided and applied, but not yet handed to the store.
    unsaved: Vec<Entry>,
    changes: Changes,
}

/// What lies on a table besides the score.
#[derive(Clone, Default)]
struct Felt {
    recent: VecDeque<Roll>,
    /// When the last roll was made, or else the round began.
    rolled_at: Millis,
}

impl Party {
    pub fn id(&self) -> PartyId {
        self.header.id
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Every table has a roll of its own every few seconds.
    pub fn is_rolling(&self) -> bool {
        self.night.in_play().is_some()
    }

    pub fn is_solo(&self) -> bool {
        self.kind == Kind::Solo
    }

    /// Whether people come to it, as opposed to its being one person's own.
    pub fn has_guests(&self) -> bool {
        self.kind.has_guests()
    }

    pub fn has_started(&self) -> bool {
        self.night.phase() != NightPhase::Gathering
    }

    pub fn name_of(&self, guest: GuestId) -> &str {
        self.guests.get(guest).map_or("", |guest| &guest.name)
    }

    /// When the code should stop working, given that the party was opened at `opened`. One person's
    /// own game has no code, and this is when it counts as abandoned.
    pub fn code_expires(&self, opened: Millis) -> Option<Millis> {
        match (&self.header.code, self.finished_at) {
            (None, _) if self.has_guests() => None,
            (Some(_), Some(at)) => Some(at + time::millis(limits::CODE_AFTERLIFE)),
            _ => Some(opened + time::millis(limits::CODE_LIFE)),
        }
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    fn phase(&self) -> Phase {
        match self.night.phase() {
            _ if self.is_practising() => Phase::Playing,
            NightPhase::Gathering => Phase::Lobby,
            NightPhase::Ready if self.picking => Phase::Picking,
            NightPhase::Seating | NightPhase::Ready | NightPhase::Played => Phase::Between,
            NightPhase::Playing => Phase::Playing,
            NightPhase::Settled if self.finished_at.is_some() => Phase::Finished,
            NightPhase::Settled => Phase::Prizes,
        }
    }

    /// The round being picked for or played; afterwards, the one just played.
    fn round(&self) -> usize {
        let finished = self.night.results().len();
        match self.phase() {
            Phase::Picking | Phase::Playing => finished,
            _ => finished.saturating_sub(1),
        }
    }

    /// What rang the bell in the round that the room is looking at.
    fn bell(&self) -> Option<Ringer> {
        match self.round_on_show() {
            Some(round) => self.night_on_show().hand_bell(round).map(HandBell::ringer),
            None => self.night.round()?.bell().map(|bell| bell.by),
        }
    }

    fn table_count(&self) -> usize {
        self.night.seating().map_or(0, bunco_engine::Seating::table_count)
    }
}
