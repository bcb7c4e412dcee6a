//! Rules as a night's log holds them, with every key resolved.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Rules, Settings};

/// Rules that a night was played by. They are read back as written, with no preset beneath them
/// and none of the limits that a rules file must meet, so changing those breaks no stored night.
///
/// A key added to [`Settings`] needs a serde default that means what its absence meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StoredRules(pub Rules);

impl<'de> Deserialize<'de> for StoredRules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let it = Settings::deserialize(from)?;
        // Only what the engine cannot do without, in case the log is damaged.
        let playable = !it.targets.is_empty()
            && !it.ranking.is_empty()
            && (2..=crate::limits::MAX_SEATS).contains(&it.table_size)
            && it.points.one > 0
            && it.keep_each <= it.stake
            && it.keep_percent <= 100;
        playable.then_some(Self(Rules(it))).ok_or_else(|| de::Error::custom("unplayable rules"))
    }
}
