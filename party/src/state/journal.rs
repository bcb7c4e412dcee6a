//! Writing a party's log, and remembering which commands it holds.

use std::collections::HashSet;

use bunco_engine::night::{Command, Event as NightEvent};

use super::Party;
use super::allowance::Spent;
use crate::keys::CommandId;
use crate::log::{Actor, Batch, Entry, Event, FORMAT, Header};
use crate::protocol::{GuestId, Problem};
use crate::time::{Millis, Pace};

#[derive(Clone, Default)]
pub struct Journal {
    /// Every command but rolls, which name their turn and so cannot apply twice.
    applied: HashSet<CommandId>,
    spent: Spent,
    /// Decided and applied, but not yet handed to the store.
    unsaved: Vec<Entry>,
}

impl Journal {
    pub fn has_applied(&self, command: CommandId) -> bool {
        self.applied.contains(&command)
    }

    pub fn spent(&self) -> &Spent {
        &self.spent
    }

    pub(super) fn spent_mut(&mut self) -> &mut Spent {
        &mut self.spent
    }
}

impl Party {
    /// A new party whose log holds only `founded`. None unless that is a founding.
    pub(crate) fn start_log(
        header: Header,
        founded: Event,
        pace: Pace,
        at: Millis,
    ) -> Option<Self> {
        let mut party = Self::begin(header, &founded, pace, at)?;
        party.journal.unsaved.push(Entry { command: None, events: vec![founded] });
        Some(party)
    }

    #[cfg(test)]
    pub(crate) fn spent_mut(&mut self) -> &mut Spent {
        &mut self.journal.spent
    }

    pub fn unsaved_rolls(&self) -> usize {
        self.journal
            .unsaved
            .iter()
            .flat_map(|entry| &entry.events)
            .filter(|event| is_roll(event))
            .count()
    }

    /// Whose details a home must erase as it stores the next batch.
    pub fn unsaved_removals(&self) -> Vec<GuestId> {
        let removed = |event: &Event| match event {
            Event::Removed(guest) => Some(*guest),
            _ => None,
        };
        self.journal.unsaved.iter().flat_map(|entry| &entry.events).filter_map(removed).collect()
    }

    /// What has been decided since the last call, as one batch for the store.
    pub fn take_unsaved(&mut self) -> Option<String> {
        (!self.journal.unsaved.is_empty()).then(|| {
            let entries = std::mem::take(&mut self.journal.unsaved);
            serde_json::to_string(&Batch { format: FORMAT, at: self.clock.mark_logged(), entries })
                .expect("events have string keys and finite numbers")
        })
    }

    /// Runs `work` as one entry of the log. It must refuse before its first event, if at all.
    pub(crate) fn write_entry<T>(
        &mut self,
        command: Option<(Actor, CommandId)>,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.journal.unsaved.push(Entry { command, events: Vec::new() });
        let outcome = work(self);
        if let Some(entry) = self.journal.unsaved.pop().filter(|entry| !entry.events.is_empty()) {
            self.remember(&entry);
            self.journal.unsaved.push(entry);
        }
        outcome
    }

    /// Applies an event and adds it to the entry being written.
    pub(crate) fn emit(&mut self, event: impl Into<Event>) -> Result<(), Problem> {
        let event = event.into();
        self.apply(&event)?;
        if let Some(entry) = self.journal.unsaved.last_mut() {
            entry.events.push(event);
        }
        Ok(())
    }

    /// Asks the engine, and emits what it decides.
    pub(crate) fn decide(&mut self, command: Command) -> Result<(), Problem> {
        let mut events = Vec::new();
        self.night.decide(command, &mut events)?;
        events.into_iter().try_for_each(|event| self.emit(event))
    }

    pub(super) fn remember(&mut self, entry: &Entry) {
        let Some((actor, id)) = entry.command else { return };
        if actor != Actor::Watcher {
            self.clock.mark_attended();
        }
        match actor {
            Actor::Guest(guest) if entry.events.iter().any(is_roll) => {
                if let Ok(guest) = self.guests.get_mut(guest) {
                    guest.last_roll = Some(id);
                }
            }
            _ => {
                self.journal.applied.insert(id);
                *self.journal.spent.commands.entry(actor).or_default() += 1;
            }
        }
    }
}

fn is_roll(event: &Event) -> bool {
    matches!(event, Event::Night(NightEvent::Rolled { .. }))
}
