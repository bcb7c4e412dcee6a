//! Writing a party's log, and rebuilding the party from it.

use bunco_engine::{Command, Night};

use super::event::{Actor, Entry, Event, FORMAT, Page};
use super::play_clock::PlayClock;
use super::{Pace, Party};
use crate::keys::{Code, CommandId, PartyId};
use crate::protocol::Problem;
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
}

#[derive(Debug)]
pub struct Stored {
    pub header: Header,
    /// In order; its length is the next `seq`.
    pub log: Vec<String>,
}

impl Party {
    /// A log that cannot be read to its end is an error, never a shorter night.
    pub fn replay(stored: Stored, pace: Pace) -> Result<Self, String> {
        Self::retell(stored, pace, |_, _| {})
    }

    /// Replays, showing each event after the founding to `listener` once it has been applied.
    pub(crate) fn retell(
        stored: Stored,
        pace: Pace,
        mut listener: impl FnMut(&Self, &Event),
    ) -> Result<Self, String> {
        let mut pages = stored.log.iter().enumerate().map(|(seq, body)| read(seq, body));
        let mut first = pages.next().ok_or("its log is empty")??;
        let founding = first.entries.first_mut().filter(|entry| !entry.events.is_empty());
        let mut party = founding
            .and_then(|entry| Self::begin(stored.header, &entry.events.remove(0), pace, first.at))
            .ok_or_else(|| damaged(0, "it has no beginning"))?;
        for (seq, page) in std::iter::once(Ok(first)).chain(pages).enumerate() {
            party.turn_page(seq, &page?, &mut listener)?;
        }
        Ok(party)
    }

    /// Applies batch number `seq` of its log.
    pub fn follow(&mut self, seq: usize, body: &str) -> Result<(), String> {
        self.turn_page(seq, &read(seq, body)?, |_, _| {})
    }

    fn turn_page(
        &mut self,
        seq: usize,
        page: &Page,
        mut listener: impl FnMut(&Self, &Event),
    ) -> Result<(), String> {
        self.clock.turn_to(page.at);
        for entry in &page.entries {
            for event in &entry.events {
                self.apply(event).map_err(|refusal| damaged(seq, refusal.code()))?;
                listener(self, event);
            }
            self.remember(entry);
        }
        Ok(())
    }

    /// None unless `event` is a founding.
    pub(crate) fn begin(header: Header, event: &Event, pace: Pace, at: Millis) -> Option<Self> {
        let &Event::Founded { kind, host, ref rules, settings } = event else { return None };
        Some(Self {
            shaker: super::Shaker::new(header.seed),
            header,
            kind,
            host,
            settings,
            computers_fill: false,
            locked: false,
            guests: Default::default(),
            house_rules: (**rules).clone(),
            night: Night::new((**rules).clone()),
            desk: Default::default(),
            picking: false,
            felts: Vec::new(),
            calls: Default::default(),
            hurried: false,
            latest_bunco: None,
            final_standings: Vec::new(),
            prizes_shown: 0,
            finished_at: None,
            pace,
            clock: PlayClock::new(at),
            since: at,
            applied: Default::default(),
            spent: Default::default(),
            unsaved: Vec::new(),
            changes: super::Changes::all(),
        })
    }

    pub fn unsaved_rolls(&self) -> usize {
        self.unsaved.iter().flat_map(|entry| &entry.events).filter(|event| is_roll(event)).count()
    }

    /// What has been decided since the last call, as one batch for the store.
    pub fn take_unsaved(&mut self) -> Option<String> {
        (!self.unsaved.is_empty()).then(|| {
            let entries = std::mem::take(&mut self.unsaved);
            serde_json::to_string(&Page { format: FORMAT, at: self.clock.mark_logged(), entries })
                .expect("events have string keys and finite numbers")
        })
    }

    /// Runs `work` as one entry of the log. It must refuse before its first event, if at all.
    pub(crate) fn transact<T>(
        &mut self,
        command: Option<(Actor, CommandId)>,
        work: impl FnOnce(&mut Self) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.unsaved.push(Entry { command, events: Vec::new() });
        let outcome = work(self).and_then(|value| self.keep_up().map(|()| value));
        if let Some(entry) = self.unsaved.pop().filter(|entry| !entry.events.is_empty()) {
            self.remember(&entry);
            self.unsaved.push(entry);
        }
        outcome
    }

    /// Applies an event and adds it to the entry being written.
    pub(crate) fn emit(&mut self, event: Event) -> Result<(), Problem> {
        self.apply(&event)?;
        if let Some(entry) = self.unsaved.last_mut() {
            entry.events.push(event);
        }
        Ok(())
    }

    /// Asks the engine, and emits what it decides.
    pub(crate) fn play(&mut self, command: Command) -> Result<(), Problem> {
        let mut events = Vec::new();
        self.night.decide(command, &mut events)?;
        self.emit_all(events, Event::Night)
    }

    pub(crate) fn emit_all<T>(
        &mut self,
        events: Vec<T>,
        wrap: fn(T) -> Event,
    ) -> Result<(), Problem> {
        events.into_iter().try_for_each(|event| self.emit(wrap(event)))
    }

    fn remember(&mut self, entry: &Entry) {
        let Some((actor, id)) = entry.command else { return };
        match actor {
            Actor::Guest(guest) if entry.events.iter().any(is_roll) => {
                if let Ok(guest) = self.guests.get_mut(guest) {
                    guest.last_roll = Some(id);
                }
            }
            _ => {
                self.applied.insert(id);
                *self.spent.commands.entry(actor).or_default() += 1;
            }
        }
    }
}

fn read(seq: usize, body: &str) -> Result<Page, String> {
    Page::read(body).map_err(|cause| damaged(seq, &cause))
}

fn damaged(seq: usize, cause: &str) -> String {
    format!("batch {seq} of its log cannot be used: {cause}")
}

fn is_roll(event: &Event) -> bool {
    matches!(event, Event::Night(bunco_engine::Event::Rolled { .. }))
}
