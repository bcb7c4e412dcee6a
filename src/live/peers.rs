//! Other servers that hold the same party, and what they tell each other outside the log: who is
//! connected, and who cheered. Losing it can pause play, but only until a server that has somebody
//! reads of the pause.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::clock::Millis;
use crate::party::Presence;
use crate::protocol::{GuestId, Reaction};

/// Between reports while people come and go.
const GAP: Millis = 500;
/// Between reports when nothing has changed.
const REPEAT: Millis = 20_000;
/// A server that has missed two reports is gone, and its guests with it.
const SILENCE: Millis = 50_000;
/// How long a report that is due may take to come.
const ANSWER: Millis = 2_000;

/// Servers of different releases may meet, so what cannot be read is ignored.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Gossip {
    /// One bit a guest, which keeps a full hall within a notice.
    Online {
        from: u64,
        #[serde(with = "hex")]
        guests: Vec<u8>,
        /// It has a player or a host. The first release does not say.
        somebody: Option<bool>,
        /// It may have missed our latest report.
        #[serde(default)]
        asks: bool,
    },
    Reacted(GuestId, Reaction),
}

pub enum Heard {
    Presence,
    Reaction(GuestId, Reaction),
}

struct Report {
    heard_at: Millis,
    guests: Vec<u8>,
    somebody: bool,
}

pub struct Peers {
    own: u64,
    /// The latest from each.
    known: HashMap<u64, Report>,
    /// This server has a player or a host.
    somebody: bool,
    /// When any server was last known to have one.
    somebody_at: Millis,
    /// When any other will have answered our introduction.
    answered_by: Millis,
    reported_at: Millis,
    /// Someone may not know what we would report.
    owes_report: bool,
    /// We may not know what the others would.
    asks: bool,
}

impl Peers {
    /// The first report is how the others learn of this server.
    pub fn new(is_shared: bool, now: Millis) -> Self {
        Self {
            own: rand::random(),
            known: HashMap::new(),
            somebody: false,
            somebody_at: 0,
            answered_by: if is_shared { now + ANSWER } else { 0 },
            reported_at: 0,
            owes_report: is_shared,
            asks: false,
        }
    }

    pub fn hear(&mut self, text: &str, now: Millis) -> Option<Heard> {
        Some(match serde_json::from_str(text).ok()? {
            Gossip::Online { from, guests, somebody, asks } => {
                let somebody = somebody.unwrap_or(!guests.is_empty());
                let before = self.known.insert(from, Report { heard_at: now, guests, somebody });
                self.owes_report |= asks || before.is_none();
                if somebody || before.is_some_and(|report| report.somebody) {
                    self.somebody_at = now;
                }
                Heard::Presence
            }
            Gossip::Reacted(guest, reaction) => Heard::Reaction(guest, reaction),
        })
    }

    /// After notices were lost, which may have been either side's introduction.
    pub fn introduce_again(&mut self, now: Millis) {
        (self.owes_report, self.asks, self.answered_by) = (true, true, now + ANSWER);
    }

    /// Takes whether this server has somebody, and adds what the others have said.
    pub fn presence(&mut self, somebody: bool, now: Millis) -> Presence {
        if somebody || self.somebody {
            self.somebody_at = now;
        }
        if std::mem::replace(&mut self.somebody, somebody) != somebody {
            self.presence_changed();
        }
        if somebody {
            return Presence::Somebody;
        }
        let attended = self.known.values().filter(|report| report.somebody);
        let next_reports = attended.map(|report| report.heard_at + REPEAT + ANSWER);
        let certain_at = next_reports.fold(self.answered_by, Millis::max);
        Presence::Nobody { since: self.somebody_at, certain_at }
    }

    pub fn presence_changed(&mut self) {
        self.owes_report |= !self.known.is_empty();
    }

    /// Drops the servers that have gone quiet, and says whether there were any.
    pub fn forget_silent(&mut self, now: Millis) -> bool {
        self.known.extract_if(|_, report| report.heard_at + SILENCE <= now).count() > 0
    }

    pub fn online(&self) -> impl Iterator<Item = GuestId> {
        self.known.values().flat_map(|Report { guests, .. }| {
            let bits = guests.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
            (0..=u16::MAX).zip(bits).filter(|&(_, on)| on).map(|(guest, _)| GuestId(guest))
        })
    }

    pub fn next_due(&self) -> Option<Millis> {
        let repeat = (!self.known.is_empty()).then_some(REPEAT);
        Some(self.reported_at + self.owes_report.then_some(GAP).or(repeat)?)
    }

    /// What to tell the others, if it is time.
    pub fn report(
        &mut self,
        online: impl FnOnce() -> HashSet<GuestId>,
        now: Millis,
    ) -> Option<String> {
        self.next_due().filter(|&due| due <= now)?;
        (self.reported_at, self.owes_report) = (now, false);
        let (somebody, asks) = (Some(self.somebody), std::mem::take(&mut self.asks));
        let mut guests = Vec::new();
        for GuestId(guest) in online() {
            let byte = usize::from(guest / 8);
            guests.resize(guests.len().max(byte + 1), 0);
            guests[byte] |= 1 << (guest % 8);
        }
        serde_json::to_string(&Gossip::Online { from: self.own, guests, somebody, asks }).ok()
    }

    pub fn reaction(&self, guest: GuestId, reaction: Reaction) -> Option<String> {
        let gossip = (!self.known.is_empty()).then_some(Gossip::Reacted(guest, reaction))?;
        serde_json::to_string(&gossip).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_servers_guests_go_offline() {
        let (mut here, mut there) = (Peers::new(true, 0), Peers::new(true, 0));
        let guests = HashSet::from([0, 7, 8, 1_999].map(GuestId));
        let report = there.report(|| guests.clone(), 1_000).unwrap();
        here.hear(&report, 1_000);
        assert!(!here.forget_silent(1_000 + 2 * REPEAT));
        assert_eq!(here.online().collect::<HashSet<_>>(), guests);
        assert!(here.forget_silent(1_000 + SILENCE));
        assert_eq!(here.online().count(), 0);
    }
}
