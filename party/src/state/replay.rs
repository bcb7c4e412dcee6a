//! Rebuilding a party from its log. No limit, preset or layout is consulted, so changing one
//! breaks no stored night.

use bunco_engine::Seed;

use super::{Changes, Party, Play, PlayClock, Setup};
use crate::log::{Batch, Event, Header, Stored};
use crate::time::{Millis, Pace};

impl Party {
    /// A log that cannot be read to its end is an error, never a shorter night.
    pub fn replay(stored: Stored, pace: Pace) -> Result<Self, String> {
        Self::replay_with(stored, pace, |_, _| {})
    }

    /// Replays, showing each event after the founding to `listener` once it has been applied.
    pub(crate) fn replay_with(
        stored: Stored,
        pace: Pace,
        mut listener: impl FnMut(&Self, &Event),
    ) -> Result<Self, String> {
        let mut batchs = stored.log.iter().enumerate().map(|(seq, body)| read(seq, body));
        let mut first = batchs.next().ok_or("its log is empty")??;
        let founding = first.entries.first_mut().filter(|entry| !entry.events.is_empty());
        let mut party = founding
            .and_then(|entry| Self::begin(stored.header, &entry.events.remove(0), pace, first.at))
            .ok_or_else(|| damaged(0, "it has no beginning"))?;
        for (seq, batch) in std::iter::once(Ok(first)).chain(batchs).enumerate() {
            party.apply_batch(seq, &batch?, &mut listener)?;
        }
        Ok(party)
    }

    /// Applies batch number `seq` of its log.
    pub fn follow(&mut self, seq: usize, body: &str) -> Result<(), String> {
        self.apply_batch(seq, &read(seq, body)?, |_, _| {})
    }

    fn apply_batch(
        &mut self,
        seq: usize,
        batch: &Batch,
        mut listener: impl FnMut(&Self, &Event),
    ) -> Result<(), String> {
        self.clock.set_to_batch(batch.at);
        for entry in &batch.entries {
            for event in &entry.events {
                self.apply(event).map_err(|refusal| damaged(seq, refusal.code()))?;
                listener(self, event);
            }
            self.remember(entry);
        }
        Ok(())
    }

    /// None unless `event` is a founding.
    pub(super) fn begin(header: Header, event: &Event, pace: Pace, at: Millis) -> Option<Self> {
        let &Event::Founded { kind, host, ref rules, settings } = event else { return None };
        let (play, rules) = (Play::new(kind, Seed(header.seed)), rules.0.clone());
        Some(Self {
            header,
            guests: Default::default(),
            night: play.new_night(rules.clone()),
            play,
            setup: Setup { kind, host, rules, settings, computers_fill: false, locked: false },
            picking: false,
            latest_bunco: None,
            ceremony: Default::default(),
            fundraiser: Default::default(),
            final_rolled_at: Vec::new(),
            clock: PlayClock::new(pace, at),
            journal: Default::default(),
            changes: Changes::all(),
        })
    }
}

fn read(seq: usize, body: &str) -> Result<Batch, String> {
    Batch::read(body).map_err(|cause| damaged(seq, &cause))
}

fn damaged(seq: usize, cause: &str) -> String {
    format!("batch {seq} of its log cannot be used: {cause}")
}
