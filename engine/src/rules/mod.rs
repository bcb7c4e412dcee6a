//! House rules: what they can say, how they are read, and all that follows from them alone.

mod choices;
mod count;
mod ending;
mod explain;
mod file;
mod layout;
pub mod limits;
mod preset;
mod prize;
mod purse;
mod scoring;
mod stored;
mod words;

use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub use self::choices::{
    AtBell, GhostCredit, Movement, PrizeTies, Ranking, RoundEnds, ShortTables, Snatch, Target,
    Teams, Tie, TiedPlaces, Traveler, Wipeout,
};
pub use self::count::Count;
pub use self::ending::Ending;
pub use self::explain::{Explanation, Section, Topic};
pub use self::file::{Draft, RulesError};
pub use self::layout::{TablePlan, layout, seats_in_order};
pub use self::preset::Preset;
pub(crate) use self::prize::{Basis, End, ROLL_OFF_GOAL};
pub use self::prize::{Prize, PrizeFor, Reward};
pub(crate) use self::purse::Budget;
pub use self::purse::Purse;
pub use self::scoring::{Score, Scored};
pub use self::stored::StoredRules;
pub use self::words::Words;
use crate::money::Cents;
#[allow(deprecated)]
pub use crate::released::PrizeKind;

/// A rule set that has been checked and can be played. It dereferences to its [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Settings"))]
pub struct Rules(Settings);

impl Rules {
    pub(crate) fn add_set(&mut self) {
        self.0.sets = self.sets.saturating_add(1);
    }

    /// How many rounds the night has.
    pub fn rounds(&self) -> usize {
        self.targets.len() * self.sets as usize
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Classic.rules()
    }
}

impl Deref for Rules {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.0
    }
}

/// Every key of a house-rules file, resolved. Only [`Rules`] vouches for the values.
///
/// Keys added since the first release are not serialized while they have their default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Rules"))]
#[non_exhaustive]
pub struct Settings {
    /// The target of each round in a set.
    pub targets: Vec<Target>,
    /// How many times the targets are played through.
    pub sets: u32,
    /// The score that wins at a racing table.
    pub goal: u32,
    /// What each roll is worth.
    pub points: Points,
    /// Whether the dice pass after a triple has scored.
    pub triple_ends_turn: bool,
    /// What three 1s do.
    pub wipeout: Wipeout,
    /// Whether people play as partners.
    pub teams: Teams,
    /// Seats at a table. Always 4 unless `teams` is [`Teams::Never`].
    pub table_size: usize,
    /// What becomes of a table of partners that is not full.
    pub short_tables: ShortTables,
    /// The goal at a short table of individuals.
    pub small_goal: u32,
    /// What ends a round.
    pub round_ends: RoundEnds,
    /// The length of a timed round.
    pub round_seconds: u32,
    /// Whether a Bunco at any table rings the bell.
    pub bunco_rings: bool,
    /// Whether a Bunco wins its table at once.
    pub bunco_wins: bool,
    /// What open tables do when the bell rings.
    pub at_bell: AtBell,
    /// How a tied table rolls off.
    pub tie: Tie,
    /// Who changes tables.
    pub movement: Movement,
    /// Tables change after every this many rounds; at least 1.
    pub move_every: usize,
    /// Movement stays within each run of this many tables; 0 for the whole room.
    pub pod_tables: usize,
    /// Who gets a ghost's tallies and traveler.
    pub ghost_credit: GhostCredit,
    /// What earns the traveler.
    pub traveler: Traveler,
    /// Whether a Bunco must be called to be tallied.
    pub must_call: bool,
    /// What grabbing real dice after a Bunco is worth.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Snatch>", optional))]
    pub snatch: Snatch,
    /// The group's own names for things.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Words>", optional))]
    pub words: Words,
    /// The order of the standings.
    pub ranking: Vec<Ranking>,
    /// What each person chips in.
    #[serde(
        serialize_with = "Cents::serialize_units",
        deserialize_with = "Cents::deserialize_units"
    )]
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub stake: Cents,
    /// The currency's code, such as `USD`.
    pub currency: String,
    /// What is set aside from each stake; at most `stake`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(
        serialize_with = "Cents::serialize_units",
        deserialize_with = "Cents::deserialize_units"
    )]
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>", optional))]
    pub keep_each: Cents,
    /// The part of the rest that is set aside too, 0 to 100.
    pub keep_percent: u32,
    /// What the money set aside is called, such as "Christmas fund". It may be empty.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub kept_for: String,
    /// Prizes are paid in multiples of this, or with 0 in the currency's smallest coin. Rules
    /// without it pay to the cent in every currency, as nights of the first release did.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(
        serialize_with = "Cents::serialize_any_units",
        deserialize_with = "Cents::deserialize_any_units"
    )]
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>", optional))]
    pub round_to: Option<Cents>,
    /// The prizes, in the order they are settled.
    pub prizes: Vec<Prize>,
    /// How a tie for a prize is settled.
    pub prize_ties: PrizeTies,
    /// Whether those who share a place share its runner-up prizes too.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<TiedPlaces>", optional))]
    pub tied_places: TiedPlaces,
    /// Whether a winner is passed over for later prizes.
    pub one_prize_each: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What each kind of roll is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Points {
    /// One die on the target.
    pub one: u32,
    /// Two dice on the target.
    pub two: u32,
    /// Three of a face below the target.
    pub low_triple: u32,
    /// Three of a face above the target.
    pub high_triple: u32,
    /// Three dice on the target.
    pub bunco: u32,
}
