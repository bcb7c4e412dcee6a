//! What is stored of a party: a header, and a log of batches. These forms only ever grow,
//! and so do the protocol's types that they hold.

mod event;
mod format_1;
mod fundraiser;
mod real_dice;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::event::{Actor, Announcement, Entry, Event, Listing};
pub use self::fundraiser::{Draw, Drawn, FundraiserEvent};
pub use self::real_dice::{Author, RealDiceEvent, SheetId};
use crate::keys::{Code, PartyId};
use crate::time::Millis;

/// What is known of a party apart from its log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: PartyId,
    /// None against the computer, and once the code has expired.
    pub code: Option<Code>,
    pub results_key: String,
    /// The secret behind the dice.
    pub seed: [u8; 32],
}

impl Header {
    /// For a new party. `random` must give secret, unpredictable bytes.
    pub fn new(has_code: bool, mut random: impl FnMut() -> [u8; 32]) -> Self {
        let bytes = random();
        let id = i64::from_be_bytes(std::array::from_fn(|i| bytes[i])) & i64::MAX;
        Self {
            id: PartyId(id.max(1)),
            code: has_code.then(|| Code::from_random(random())),
            results_key: hex::encode(&random()[..16]),
            seed: random(),
        }
    }

    /// A number below `count` that follows from the seed. With 128 bits, the bias is negligible.
    pub(crate) fn pick(&self, occasion: &str, count: usize) -> usize {
        let hash = self.hash(occasion);
        (u128::from_be_bytes(std::array::from_fn(|i| hash[i])) % count as u128) as usize
    }

    /// The prefix keeps these apart from the dice's key, which is the seed hashed with players' bytes.
    pub(crate) fn hash(&self, occasion: &str) -> [u8; 32] {
        Sha256::new()
            .chain_update("party ")
            .chain_update(self.seed)
            .chain_update(occasion)
            .finalize()
            .into()
    }
}

#[derive(Debug)]
pub struct Stored {
    pub header: Header,
    /// In order; its length is the next `seq`.
    pub log: Vec<String>,
}

/// The version of everything in this folder, and of the engine's events.
pub const FORMAT: u32 = 1;

/// What was decided at one moment, and stored together.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub format: u32,
    pub at: Millis,
    pub entries: Vec<Entry>,
}

impl Batch {
    pub fn read(json: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        match serde_json::from_str::<Self>(json) {
            Ok(batch) if batch.format <= FORMAT => Ok(batch),
            // Only the position: serde's own message could quote a guest's name.
            Err(error)
                if !serde_json::from_str(json)
                    .is_ok_and(|batch: Version| batch.format > FORMAT) =>
            {
                Err(format!("unreadable at column {}", error.column()))
            }
            _ => Err("a newer version of Bunco wrote it".into()),
        }
    }
}
