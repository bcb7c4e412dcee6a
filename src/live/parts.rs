//! The parts of the view that several sockets share, each encoded once.

use std::collections::HashMap;
use std::sync::Arc;

use crate::party::{Changes, Part, Scene};

#[derive(Default)]
pub struct SharedParts {
    /// With whether it is current. A stale one is kept, since it often turns out the same.
    shared: [Option<(Arc<str>, bool)>; Part::ALL.len()],
    tables: HashMap<Option<usize>, [Arc<str>; 2]>,
}

impl SharedParts {
    /// `slow` is whether it is time for the parts that go at most once a second.
    pub fn outdate(&mut self, changes: &Changes, slow: bool) {
        for (part, encoded) in Part::ALL.into_iter().zip(&mut self.shared) {
            let Some((_, is_current)) = encoded else { continue };
            *is_current &= !match part {
                Part::Room => changes.everything || changes.room || changes.tally,
                Part::Party | Part::Results | Part::Picture => changes.everything,
                _ => slow,
            };
        }
        if changes.everything {
            self.tables.clear();
        }
        for &table in &changes.tables {
            self.tables.remove(&Some(table));
        }
    }

    /// Encodes the part if it is stale, and says whether it came out different.
    pub fn refresh(&mut self, scene: &Scene<'_>, part: Part) -> bool {
        let slot = &mut self.shared[part as usize];
        if matches!(slot, Some((_, true))) {
            return false;
        }
        let fresh = scene.shared(part);
        // The same allocation, so that comparing pointers shows that a socket has it.
        let same = slot.take().map(|(old, _)| old).filter(|old| *old == fresh);
        let differs = same.is_none();
        *slot = Some((same.unwrap_or(fresh), true));
        differs
    }

    pub fn get(&mut self, scene: &Scene<'_>, part: Part) -> Option<&Arc<str>> {
        self.refresh(scene, part);
        self.shared[part as usize].as_ref().map(|(json, _)| json)
    }

    pub fn table(&mut self, scene: &Scene<'_>, table: Option<usize>) -> &[Arc<str>; 2] {
        self.tables.entry(table).or_insert_with(|| scene.table(table))
    }
}
