//! A finished night as one document that anyone can keep and check.
//!
//! ```
//! use bunco_engine::night::Night;
//! use bunco_engine::records::{Record, verify};
//! use bunco_engine::{Rules, Simulation};
//!
//! let mut log = Vec::new();
//! Simulation::new(Rules::default(), 12).run(1, |_, event| log.push(event.clone()))?;
//! let night = Night::with_rolled_dice(Rules::default());
//! let mut record = Record::new(night, &log, |p| format!("Player {}", p.index() + 1))?;
//! assert!(verify(&record).is_ok());
//!
//! record.rounds[2].tables[0].scores[0] += 1;
//! assert_eq!(verify(&record).unwrap_err().round, Some(2));
//! # Ok::<(), bunco_engine::Refusal>(())
//! ```

mod fault;
mod verify;
mod write;

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub use self::fault::Fault;
pub use self::verify::verify;
use crate::dice::{Dice, DiceProof, Face};
use crate::finals::Final;
use crate::prizes::{Award, Pot, RollOff};
use crate::real_dice::Button;
use crate::room::{Bell, Kind, Player, Side, Table};
use crate::rules::Rules;
use crate::standings::{Standing, Totals};
use crate::text::decode;

/// The version of the record that this release reads and writes.
pub(crate) const FORMAT: u32 = 1;

/// The largest record read. Twenty sets of six rounds with 1,000 players make about 90 MB.
pub const MAX_BYTES: usize = 512 * 1024 * 1024;

/// Everything that decided a night. Players, tables and sides are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The version of its format, which is 1.
    pub format: u32,
    /// The rules, with any sets that were added.
    #[serde(deserialize_with = "Rules::deserialize_played")]
    pub rules: Rules,
    /// Whether it was played with real dice, so that rounds have tallies and no rolls.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub real_dice: bool,
    /// Everyone who finished a round or paid in, in order of arrival. Others are left out, so
    /// numbers here can be lower than in the night's events.
    pub players: Vec<PlayerRecord>,
    /// The finished rounds.
    pub rounds: Vec<RoundRecord>,
    /// Whether the host cut the night short.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ended_early: bool,
    /// The final, if one was played.
    #[serde(rename = "final", default, skip_serializing_if = "Option::is_none")]
    pub the_final: Option<Final>,
    /// The roll-off for a shared first place, if there was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_place: Option<RollOff>,
    /// The paper cards that were typed in, which replace what the rounds add up to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<CardRecord>,
    /// A row for everyone but ghosts, or else for each of the cards.
    pub standings: Vec<Standing>,
    /// Who held the traveler at the end.
    pub traveler: Option<Player>,
    /// Whether it was handed over after it was last earned.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub traveler_handed: bool,
    /// Who paid in, if that is not just the people who played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payers: Option<Vec<Player>>,
    /// Those who played but could win no prize, since the host removed them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<Player>,
    /// Those who could win no `draw` prize, since they went by numbers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out_of_draws: Vec<Player>,
    /// One for each prize in the rules, in order.
    pub prizes: Vec<Award>,
    /// Where the money went.
    pub pot: Pot,
    /// What shows that the dice were not tampered with, if they were committed to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<DiceProof>,
}

/// Someone in a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerRecord {
    /// What they were called.
    pub name: String,
    /// What they were.
    pub kind: Kind,
}

/// A round in a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundRecord {
    /// The face that scored.
    pub target: Face,
    /// Who came, or came back, since the round before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrivals: Vec<Player>,
    /// Who went since the round before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departures: Vec<Player>,
    /// Whether seats were given more than once, as people came and went.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub reseated: bool,
    /// The host's swaps since seats were last given, in order. `tables` shows their outcome.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub swaps: Vec<[Player; 2]>,
    /// Each table, from the head table.
    pub tables: Vec<TableRecord>,
    /// Every roll, in the order the room made them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<RollRecord>,
    /// With real dice, the tallied rolls: those from paper, then those tapped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tallies: Vec<TallyRecord>,
    /// The bell, if it rang.
    pub bell: Option<Bell>,
}

/// A table in a [`RoundRecord`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableRecord {
    /// The players, from whoever opened.
    pub seats: Vec<Player>,
    /// The score of each side, or none if they were kept on paper.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<u32>,
    /// The winning side, or `None` if the table never reported.
    pub winner: Option<Side>,
}

/// A tallied roll in a [`RoundRecord`] with real dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TallyRecord {
    /// The owner of the seat, even a ghost.
    pub player: Player,
    /// What was rolled.
    pub roll: Button,
    /// Whether its place in the round is not known: it came from paper, or arrived late.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paper: bool,
}

/// A paper card in a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CardRecord {
    /// Whose it is.
    pub player: Player,
    /// What it says.
    #[serde(flatten)]
    pub totals: Totals,
}

/// A roll in a [`RoundRecord`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RollRecord {
    /// Where it was made.
    pub table: Table,
    /// The owner of the seat, even a ghost.
    pub player: Player,
    /// What the dice showed.
    pub dice: Dice,
    /// `Some(false)` for a Bunco that was not called in time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub called: Option<bool>,
    /// Whether it is a Bunco that lost the traveler to one called sooner.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub outcalled: bool,
}

impl Record {
    /// Reads a record from a file's contents. It is not checked until it is given to [`verify`].
    ///
    /// # Errors
    /// If it is not JSON in the shape of a record.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        if bytes.len() > MAX_BYTES {
            return Err(Fault::new(format!("a record is at most {} MiB", MAX_BYTES >> 20)));
        }
        let text = decode(bytes);
        let mut json = serde_json::Deserializer::from_str(&text);
        let record = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            // A later format may well have another shape, which is not the reader's real trouble.
            let newer =
                serde_json::from_str(&text).ok().and_then(|h: Header| check_format(h.format).err());
            newer.unwrap_or_else(|| Fault::unreadable(&error))
        })?;
        json.end().map_err(|_| Fault::new("this is not one record: more follows its end"))?;
        Ok(record)
    }
}

fn check_format(format: u32) -> Result<(), Fault> {
    if format == FORMAT {
        return Ok(());
    }
    Err(Fault::new(format!(
        "the record is in format {format}, and this release reads format {FORMAT}"
    )))
}
