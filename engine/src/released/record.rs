use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Award, Button, DiceProof, Event, Pot, Standing, Totals, twin};
use crate::dice::Face;
use crate::night::Night;
use crate::prizes::RollOff;
use crate::records as now;
pub use crate::records::{Fault, MAX_BYTES, PlayerRecord, RollRecord, TableRecord};
use crate::refusal::Refusal;
use crate::room::{Bell, Player};
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    pub format: u32,
    #[serde(deserialize_with = "Rules::deserialize_played")]
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub real_dice: bool,
    pub players: Vec<PlayerRecord>,
    pub rounds: Vec<RoundRecord>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ended_early: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_place: Option<RollOff>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<CardRecord>,
    pub standings: Vec<Standing>,
    pub traveler: Option<Player>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub traveler_handed: bool,
    pub prizes: Vec<Award>,
    pub pot: Pot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<DiceProof>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundRecord {
    pub target: Face,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrivals: Vec<Player>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub departures: Vec<Player>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub reseated: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub swaps: Vec<[Player; 2]>,
    pub tables: Vec<TableRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<RollRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tallies: Vec<TallyRecord>,
    pub bell: Option<Bell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TallyRecord {
    pub player: Player,
    pub roll: Button,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paper: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CardRecord {
    pub player: Player,
    #[serde(flatten)]
    pub totals: Totals,
}

impl Record {
    pub fn new<'a>(
        rules: Rules,
        events: impl IntoIterator<Item = &'a Event>,
        name: impl FnMut(Player) -> String,
    ) -> Result<Self, Refusal> {
        let events = events.into_iter().map(Event::now).collect::<Result<Vec<_>, _>>()?;
        let is_rolled = events.contains(&crate::night::Event::RoundEnded);
        let begin = if is_rolled { Night::with_rolled_dice } else { Night::with_real_dice };
        twin(&now::Record::new(begin(rules), &events, name)?)
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, Fault> {
        Ok(twin(&now::Record::from_json(bytes)?)?)
    }
}

pub fn verify(record: &Record) -> Result<(), Fault> {
    now::verify(&twin(record)?)
}
