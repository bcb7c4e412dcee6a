//! A client on a bad network: its commands are lost, repeated and late, and so are the answers.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use futures_util::FutureExt;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::disk::Disk;
use super::now;
use crate::clock::Millis;
use crate::keys::Key;
use crate::live::Link;
use crate::party::{Credentials, Part, Scene};
use crate::protocol::Notice;

const RESEND: Millis = 400;

pub struct Phone {
    pub who: Credentials,
    key: Key,
    /// Which server it is on, and its line to the party there.
    pub link: Option<(usize, Link)>,
    pub parts: [Option<Arc<str>>; Part::ALL.len()],
    /// Parsed when first looked at.
    parsed: [Option<Value>; Part::ALL.len()],
    /// With when to send each again.
    unanswered: BTreeMap<String, (Value, Millis)>,
    on_the_way: Vec<(Millis, String, Value)>,
    pub done: BTreeSet<String>,
}

pub fn token(number: usize) -> String {
    format!("{number:032}")
}

impl Phone {
    pub fn new(number: usize) -> Self {
        let hello = json!({"token": token(number), "code": super::CODE});
        Self {
            who: Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap(),
            key: Key::of(&token(number)).unwrap(),
            link: None,
            parts: Default::default(),
            parsed: Default::default(),
            unanswered: BTreeMap::new(),
            on_the_way: Vec::new(),
            done: BTreeSet::new(),
        }
    }

    pub fn sees(&mut self, part: Part) -> &Value {
        let json = self.parts[part as usize].as_deref().unwrap_or("null");
        self.parsed[part as usize].get_or_insert_with(|| serde_json::from_str(json).unwrap())
    }

    /// Presses once, and says whether that press is done. A refused one is made again.
    pub fn press(&mut self, id: String, action: impl FnOnce() -> Value) -> bool {
        let is_done = self.done.contains(&id);
        if !is_done {
            self.unanswered.entry(id).or_insert_with(|| (action(), 0));
        }
        is_done
    }

    pub fn is_waiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub fn times_stored(&self, id: &str, log: &[String]) -> usize {
        let stored = serde_json::to_string(&self.key.command(id)).unwrap();
        log.iter().map(|batch| batch.matches(&stored).count()).sum()
    }

    pub fn receive(&mut self, disk: &Disk) {
        let Some(outgoing) =
            self.link.as_ref().and_then(|(_, link)| link.outbox.take().now_or_never())
        else {
            return;
        };
        let has_table = outgoing.parts[Part::Table as usize].is_some();
        for (part, json) in
            outgoing.parts.into_iter().enumerate().filter(|(_, json)| json.is_some())
        {
            (self.parts[part], self.parsed[part]) = (json, None);
        }
        if has_table {
            // Nothing is shown before it is stored.
            let place = |table: &Value| (table["round"].as_u64(), table["turn"].as_u64());
            let seen = self.sees(Part::Table);
            let at = seen["table"].as_u64().map(|table| table as usize);
            let [stored, _] = Scene { party: &disk.truth, online: &HashSet::new() }.table(at);
            let stored = serde_json::from_str(&stored).unwrap();
            assert!(place(seen) <= place(&stored), "{seen} is ahead of {stored}");
        }
        for notice in outgoing.notices {
            match notice {
                Notice::Done { id } => {
                    assert_eq!(self.times_stored(&id, &disk.log), 1, "{id} was acknowledged");
                    self.unanswered.remove(&id);
                    self.done.insert(id);
                }
                Notice::Refused { id: Some(id), .. } => drop(self.unanswered.remove(&id)),
                Notice::Bye { reason } => panic!("sent away: {reason:?}"),
                _ => {}
            }
        }
        if outgoing.closed {
            self.link = None;
        }
    }

    pub async fn transmit(&mut self, rng: &mut ChaCha8Rng) {
        let Some((_, link)) = &self.link else { return };
        for (id, (action, resend_at)) in &mut self.unanswered {
            if now() >= *resend_at {
                *resend_at = now() + RESEND;
                let delays: &[Millis] = match rng.random_range(0..20) {
                    0 | 1 => &[],
                    2 => &[0, 0],
                    3 => &[0, rng.random_range(0..10_000)],
                    4 => &[rng.random_range(0..2_000)],
                    _ => &[0],
                };
                let copies = delays.iter().map(|delay| (now() + delay, id.clone(), action.clone()));
                self.on_the_way.extend(copies);
            }
        }
        let arriving: Vec<_> = self.on_the_way.extract_if(.., |(at, ..)| *at <= now()).collect();
        for (_, id, action) in arriving {
            link.command(id, serde_json::from_value(action).unwrap(), 100).await;
        }
    }
}
