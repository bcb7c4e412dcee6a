//! What a group calls things.

use serde::{Deserialize, Serialize};

/// A group's names for things, each as it would stand in the middle of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct Words {
    /// Usually "Baby Bunco".
    pub triple: String,
    /// Usually "fuzzy die".
    pub traveler: String,
    /// Usually "wipeout".
    pub wipeout: String,
}

impl Default for Words {
    fn default() -> Self {
        let (triple, traveler, wipeout) = ("Baby Bunco", "fuzzy die", "wipeout");
        Self { triple: triple.into(), traveler: traveler.into(), wipeout: wipeout.into() }
    }
}
