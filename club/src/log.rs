//! The stored forms. Released names never change.

use std::collections::BTreeMap;

use bunco_engine::rules::StoredRules;
use bunco_party::keys::{CommandId, Key};
use bunco_party::protocol::GuestDetails;
use bunco_party::time::Millis;
use jiff::civil::{Date, DateTime};
use serde::{Deserialize, Serialize};

use crate::protocol::{EntryKind, NightId, PersonId, Reply, Role, Schedule, Settings, Sorting};

pub const FORMAT: u32 = 1;

/// All that a home keeps of a club.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    pub log: Vec<String>,
    /// Phones, emails and notes, as JSON. They are outside the log so that they can be erased.
    pub details: String,
}

pub type Details = BTreeMap<PersonId, GuestDetails>;

#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub format: u32,
    pub at: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<CommandId>,
    /// Whose own link it came through.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<PersonId>,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// `uid` names the club in calendars, wherever it moves.
    Founded {
        uid: String,
        key: Key,
        settings: Settings,
        rules: Box<StoredRules>,
    },
    /// From a file. The parties, the organizers' links and the address stayed behind.
    Reopened {
        key: Key,
    },
    Settings(Settings),
    Rules(Box<StoredRules>),
    Schedule(Option<Schedule>),
    OrganizerAdded {
        name: String,
        key: Key,
    },
    OrganizerRemoved(usize),
    LinkSaved(usize),
    Joined {
        name: String,
        role: Role,
        token: String,
        on: Date,
    },
    Person(PersonId, PersonEvent),
    SubsSwapped(PersonId, PersonId),
    Planned(NightId, DateTime),
    Night(NightId, NightEvent),
    Results {
        night: NightId,
        results: Option<Box<Results>>,
        on: Date,
    },
    Entered {
        on: Date,
        kind: EntryKind,
        person: Option<PersonId>,
        cents: u32,
        note: String,
    },
    Reversed {
        on: Date,
        entry: usize,
    },
    SeasonEnded(Season),
    SeasonReopened,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PersonEvent {
    Renamed(String),
    /// She takes this role, and is back if she had left.
    Became(Role, Date),
    Left,
    Hosts(bool),
    Linked(String),
    LinkSent,
    BroughtSub,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NightEvent {
    Moved { when: DateTime, by_hand: bool },
    Status(Status),
    Hostess { person: Option<PersonId>, by_hand: bool },
    Described { place: String, note: String },
    Tables(u16),
    Invited,
    RepliesCleared,
    Replied(PersonId, Option<Reply>),
    Asked(PersonId, Option<Millis>),
    OfferTakenBack(PersonId),
    Waits(PersonId),
    Seated(PersonId),
    Told(PersonId),
    StandsIn { member: PersonId, sub: PersonId },
    VoteOpened(Vec<DateTime>),
    Voted(PersonId, DateTime, bool),
    VoteClosed,
    Party(Option<LinkedParty>),
    Identified(String, PersonId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    On,
    Skipped,
    /// A new schedule has no night in its month. Only calendars still hear of it.
    Dropped,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LinkedParty {
    pub party: String,
    pub code: Option<String>,
    pub token: String,
}

/// The club's own copy of how a night came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub party: Option<String>,
    pub other_currency: bool,
    pub stake: u32,
    pub unwon: u32,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub name: String,
    pub person: Option<PersonId>,
    pub played: bool,
    pub place: Option<u32>,
    pub wins: u32,
    pub buncos: u32,
    pub won: u32,
    pub in_pot: bool,
    pub owes: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Season {
    /// It has the nights up to this day that no earlier season has.
    pub through: Date,
    pub sorting: Sorting,
    pub podium: Vec<Medal>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Medal {
    pub place: usize,
    pub person: PersonId,
    pub total: u64,
    pub nights: u64,
}
