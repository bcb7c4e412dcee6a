//! Whole parties, on a clock that the test sets.

mod finals;
mod fundraiser;
mod guests;
mod held_tables;
mod log;
mod paper_tally;
mod patches;
mod presence;
mod prizes;
mod rescue;
mod rolling;
mod sheets;
mod show;
mod slips;
mod tallies;
mod together;
mod travelers;
mod unruly;
mod winners;

use std::collections::HashSet;

use bunco_engine::Table;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::*;
use crate::keys::{Code, PartyId};
use crate::log::Actor;
use crate::protocol::{GuestId, Phase};
use crate::time::Millis;

const PACE: fn() -> Pace = || Pace::scaled(1.0);

struct Room {
    party: Party,
    log: Vec<String>,
    now: Millis,
    commands: u32,
}

/// Device 0 is the host's, and device `n + 1` is guest `n`'s.
fn device(number: usize) -> Credentials {
    let hello = json!({"token": format!("{number:032}")});
    Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap()
}

impl Room {
    fn new(plan: Plan, seed: u8) -> Self {
        let code = Code::parse("KTRWB");
        let header = Header { id: PartyId(1), code, results_key: "key".into(), seed: [seed; 32] };
        let party = Party::found(header, plan, PACE(), 1_000).unwrap();
        Self { party, log: Vec::new(), now: 1_000, commands: 0 }
    }

    fn started(rules: Value, guests: usize, seed: u8) -> Self {
        let rules = serde_json::from_value(rules).unwrap();
        let mut room = Self::new(Plan::online(device(0).device, rules).unwrap(), seed);
        for guest in 1..=guests {
            room.act(guest, json!({"type": "join", "name": format!("Guest {guest}")})).unwrap();
        }
        room.act(0, json!({"type": "start"})).unwrap();
        room
    }

    fn act(&mut self, number: usize, action: Value) -> Result<Submitted, &'static str> {
        self.act_as(&device(number), action)
    }

    fn act_as(&mut self, who: &Credentials, action: Value) -> Result<Submitted, &'static str> {
        self.commands += 1;
        let (id, action) = (self.commands.to_string(), serde_json::from_value(action).unwrap());
        let outcome = self.party.submit(who, &id, action, self.now);
        self.log.extend(self.party.take_unsaved());
        outcome.map_err(|problem| problem.code)
    }

    /// Jumps to the next timer, and says how long that took.
    fn wait(&mut self) -> Millis {
        let span = self.party.next_due().unwrap().saturating_sub(self.now);
        self.now += span;
        self.party.tick(self.now);
        self.log.push(self.party.take_unsaved().expect("a timer that is due does something"));
        span
    }

    fn replayed(&self) -> Party {
        let stored = Stored { header: self.party.header().clone(), log: self.log.clone() };
        Party::replay(stored, PACE()).unwrap()
    }

    fn record(&self) -> Value {
        let stored = Stored { header: self.party.header().clone(), log: self.log.clone() };
        serde_json::from_slice(&record(stored, PACE()).unwrap()).unwrap()
    }

    /// Real dice, in the lobby, with nobody checked in.
    fn listed(rules: Value, guests: usize, seed: u8) -> Self {
        let rules = serde_json::from_value(rules).unwrap();
        let mut room = Self::new(Plan::real_dice(device(0).device, rules).unwrap(), seed);
        let names: Vec<_> = (0..guests).map(|guest| format!("Guest {guest}")).collect();
        room.must(json!({"type": "add_guests", "names": names, "here": false}));
        room
    }

    fn must(&mut self, action: Value) {
        self.act(0, action.clone()).unwrap_or_else(|code| panic!("{action}: {code}"));
    }

    fn head_roller(&self) -> usize {
        usize::from(self.party.roller(Table::HEAD).unwrap().0.0) + 1
    }
}

fn verify(record: &Value) -> Result<(), String> {
    let record = bunco_engine::records::Record::from_json(record.to_string().as_bytes());
    let record = record.map_err(|fault| fault.to_string())?;
    bunco_engine::records::verify(&record).map(drop).map_err(|fault| fault.to_string())
}

/// Checks a file under `web/` that is made from Rust, or with `BUNCO_BLESS` set rewrites it.
pub(crate) fn assert_generated(file: &str, fresh: &str) {
    let path = format!("{}/../web/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("BUNCO_BLESS").is_some() {
        std::fs::write(&path, fresh).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == fresh,
        "web/{file} is stale: run `BUNCO_BLESS=1 cargo test -p bunco-party are_current`"
    );
}

fn everything_shown(party: &Party) -> Vec<std::sync::Arc<str>> {
    let scene = Scene { party, online: &HashSet::new() };
    let personal = (0..16).map(device).flat_map(|who| {
        let role = party.role(&who);
        [[scene.me(&who, role), scene.card(role)], scene.table(party.table_seen_by(role))].concat()
    });
    Part::ALL.into_iter().map(|part| scene.shared(part)).chain(personal).collect()
}
