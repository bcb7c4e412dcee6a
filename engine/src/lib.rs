//! The rules of Bunco as a state machine, for 2 to 1,000 players and any group's house rules.
//!
//! A [`Night`](night::Night) turns each [`Command`] into [`Event`](night::Event)s or a [`Refusal`],
//! and changes only by applying events. It has no I/O, clock or randomness of its own: dice and
//! seeds come in with the commands, and applying the same events gives the same night. A night
//! with [`real_dice`] keeps a score sheet for each table in place of rolls.
//!
//! The deprecated names here are those of the first release, whose types could not grow. They keep
//! working, and each has a successor in a module.
//!
//! ```
//! use bunco_engine::night::{Night, Phase};
//! use bunco_engine::{Command, Dice, Kind, Rules, Seed, Table};
//! use rand::RngExt;
//!
//! let rules = Rules::read(b"preset = 'quick'\nstake = 5")?;
//! let mut night = Night::with_rolled_dice(rules.clone());
//! let mut log = Vec::new();
//!
//! for _ in 0..11 {
//!     night.play(Command::Arrive { kind: Kind::Person }, &mut log)?;
//! }
//! loop {
//!     let command = match night.phase() {
//!         Phase::Gathering | Phase::Seating => Command::Seat { draw: Some(Seed::from(1)) },
//!         Phase::Ready => Command::StartRound { wild: None },
//!         Phase::Playing => {
//!             let tables = night.round().unwrap().tables();
//!             let open = tables.iter().rposition(|table| table.winner().is_none()).unwrap();
//!             Command::Roll {
//!                 // Any table in play may roll next.
//!                 table: if tables[0].winner().is_none() { Table::HEAD } else { Table::new(open) },
//!                 dice: Dice::from_index(rand::rng().random_range(0..216)),
//!             }
//!         }
//!         Phase::Played => Command::Settle { seed: Seed::from(2) },
//!         _ => break,
//!     };
//!     night.play(command, &mut log)?;
//! }
//! assert_eq!(night.standings().len(), 11); // The twelfth seat was a ghost's.
//! assert_eq!(night.settlement().unwrap().pot.total.format("USD"), "$55");
//!
//! let mut replayed = Night::with_rolled_dice(rules);
//! for event in &log {
//!     replayed.apply(event)?;
//! }
//! assert_eq!(replayed, night);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

// Each module imports only from those above it. A test reads this list, and holds them to it.
pub mod text;

pub mod limits;

mod refusal;

mod money;

mod room;

pub mod dice;

pub mod rules;

pub mod standings;

mod seating;

mod rolled;

pub mod real_dice;

pub mod prizes;

pub mod finals;

pub mod night;

pub mod records;

pub mod odds;

pub mod planner;

#[deprecated(note = "use its successor in the module for its subject, such as `night::Night`")]
#[allow(deprecated, missing_docs)]
mod released;

pub use dice::{Commitment, Dice, DiceCup, Entropy, Face, Seed};
pub use money::Cents;
pub use night::Command;
pub use planner::Simulation;
pub use prizes::{Payout, PrizeTie, RollOff, RollOffRoll, Ruling, Winner};
pub use real_dice::{Prompt, RungBy as HandBell};
pub use refusal::Refusal;
#[allow(deprecated)]
pub use released::{
    Award, Button, DiceProof, Entry, Event, HandCommand, HandEvent, Mark, Night, Phase, Pot,
    Report, ScoreButton, Settlement, Settling, Sheet, SheetChange, SheetTally, Simulated, Standing,
    Totals, record,
};
pub use rolled::{LastRoll, Rolled, Round, Stage, TablePlay, WaitingCall};
pub use room::{Bell, Kind, Player, Ringer, Roster, Seat, Side, Table};
pub use rules::{Preset, Purse, Rules, Score, Scored, TablePlan, layout, seats_in_order};
pub use seating::{Destinations, Seating, TableRules};
pub use standings::{RoundResult, TableResult, Tally};
