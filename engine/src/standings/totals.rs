//! One player's counts.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::Count;

/// One player's night so far: a number for each [`Count`].
///
/// It serializes as a map from each count's word, without the 0 of a count that is not
/// [always kept](Count::is_always_kept). In reading, a missing count is 0 and any other key is
/// ignored.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Partial<Record<Count, number>>"))]
pub struct Totals([u32; Count::ALL.len()]);

impl Totals {
    /// Every count with its number.
    pub fn iter(self) -> impl Iterator<Item = (Count, u32)> {
        Count::ALL.iter().copied().zip(self.0)
    }

    /// How many rounds the player has won or lost.
    pub fn rounds(&self) -> u32 {
        self[Count::Wins].saturating_add(self[Count::Losses])
    }
}

impl Index<Count> for Totals {
    type Output = u32;

    fn index(&self, count: Count) -> &u32 {
        &self.0[count as usize]
    }
}

impl IndexMut<Count> for Totals {
    fn index_mut(&mut self, count: Count) -> &mut u32 {
        &mut self.0[count as usize]
    }
}

impl FromIterator<(Count, u32)> for Totals {
    fn from_iter<I: IntoIterator<Item = (Count, u32)>>(counts: I) -> Self {
        let mut totals = Self::default();
        counts.into_iter().for_each(|(count, number)| totals[count] = number);
        totals
    }
}

impl fmt::Debug for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Totals {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter().filter(|&(count, number)| count.is_always_kept() || number > 0))
    }
}

impl<'de> Deserialize<'de> for Totals {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(TotalsReader)
    }
}

struct TotalsReader;

impl<'de> Visitor<'de> for TotalsReader {
    type Value = Totals;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a player's counts")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Totals, A::Error> {
        let mut totals = Totals::default();
        while let Some(key) = map.next_key::<String>()? {
            match Count::ALL.iter().find(|count| count.word() == key) {
                Some(&count) => totals[count] = map.next_value()?,
                None => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(totals)
    }
}
