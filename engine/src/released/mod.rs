//! The names of the first release whose types could not grow, kept so that programs written against
//! it still work. There are no rules here: each call goes to its successor, and nothing else in
//! Bunco uses these. Only a `non_exhaustive` definition in this folder may ever change.

mod night;
mod prizes;
mod real_dice;
pub mod record;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::night::{Event, Night, Phase, Simulated};
pub use self::prizes::{Award, Pot, PrizeKind, Settlement, Settling, Standing, Totals};
pub use self::real_dice::{
    Button, Entry, HandCommand, HandEvent, Mark, Report, ScoreButton, Sheet, SheetChange,
    SheetTally,
};
use crate::dice::{Commitment, Entropy, Seed};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceProof {
    pub commitment: Commitment,
    pub seed: Seed,
    pub entropy: Vec<Entropy>,
}

/// A released type and its successor have one stored form, so either converts through it. Whatever
/// the first release had no name for does not fit.
fn twin<T: DeserializeOwned>(value: &impl Serialize) -> Result<T, Refusal> {
    let json = serde_json::to_vec(value).or(Err(Refusal::Misfit))?;
    serde_json::from_slice(&json).or(Err(Refusal::Misfit))
}

/// Methods that their successor, in field `now`, has with the same signature.
macro_rules! forward {
    ($(fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty;)+) => {
        $(pub fn $name(&self, $($arg: $type),*) -> $result {
            self.now.$name($($arg),*)
        })+
    };
}
use forward;
