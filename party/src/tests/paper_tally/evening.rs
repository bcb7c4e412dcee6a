//! The host and the tables' phones through one night.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::paper::{Guest, Paper};
use super::{STAKE, guest, number, rows};
use crate::protocol::Phase;
use crate::tests::Room;
use crate::tests::prizes::score;
use crate::tests::sheets::playing;
use crate::{Credentials, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mishap {
    Outage,
    TapUndone,
    WrongRoller,
    WrongWinner,
    BellUndone,
    WentOnWithout,
    Held,
    Arrival,
    Departure,
    Removal,
    EarlyEnd,
    DieInDoubt,
    PotCorrected,
    Restart,
}

pub const MISHAPS: usize = Mishap::Restart as usize + 1;

pub struct Phone {
    who: Credentials,
    /// While it is offline: its unanswered commands, by id.
    pub outbox: Option<Vec<(String, Value)>>,
}

pub struct Evening {
    pub room: Room,
    pub paper: Paper,
    pub rng: ChaCha8Rng,
    pub seen: BTreeSet<Mishap>,
    pub phones: BTreeMap<usize, Phone>,
    /// The rounds and tables whose sheets someone knows to be wrong.
    pub wrong: BTreeSet<(usize, usize)>,
    here: Vec<Guest>,
    listed: Guest,
}

impl Evening {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let prizes = ["most_wins", "most_buncos", "most_losses", "traveler"];
        let rules = json!({
            "sets": 1, "targets": [1, 2, 3, 4], "stake": STAKE / 100, "prize_ties": "split",
            "prizes": prizes.map(|it| json!({"for": it, "share": 1})),
            "short_tables": if seed.is_multiple_of(2) { "ghosts" } else { "individual" },
        });
        let listed = rng.random_range(5..15);
        Self {
            room: playing(&rules, listed.into()),
            paper: Paper::default(),
            rng,
            seen: BTreeSet::new(),
            phones: BTreeMap::new(),
            wrong: BTreeSet::new(),
            here: (0..listed).collect(),
            listed,
        }
    }

    pub fn play(&mut self) {
        while self.play_round() && self.paper.rounds.len() < 4 {
            self.come_and_go();
            if self.rng.random_bool(0.4) {
                self.catch_up();
            }
            self.room.go_on();
        }
        // Whatever is put right after the prizes must come to the same as before them.
        if self.rng.random_bool(0.5) {
            self.settle_loose_ends();
        }
        if self.room.party.phase() == Phase::Between {
            self.room.go_on();
        }
        self.room.give_every_prize();
        self.settle_loose_ends();
    }

    pub fn happens(&mut self, mishap: Mishap, chance: f64) -> bool {
        let happens = self.rng.random_bool(chance);
        self.seen.extend(happens.then_some(mishap));
        happens
    }

    pub fn come_and_go(&mut self) {
        if self.happens(Mishap::Arrival, 0.2) {
            let (guest, here) = (self.listed, self.rng.random_bool(0.8));
            let names = [format!("Latecomer {guest}")];
            self.room.as_host(json!({"type": "add_guests", "names": names, "here": here}));
            self.listed += 1;
            self.here.extend(here.then_some(guest));
            if self.rng.random_bool(0.6) {
                self.room.as_host(json!({"type": "set_paid", "guest": guest, "paid": true}));
                self.paper.marked_paid.insert(guest);
            }
        }
        if self.here.len() > 4 && self.happens(Mishap::Departure, 0.15) {
            let guest = self.here.remove(self.rng.random_range(0..self.here.len()));
            if self.happens(Mishap::Removal, 0.4) {
                self.room.as_host(json!({"type": "remove", "guest": guest}));
                self.paper.removed.insert(guest);
            } else {
                self.room.as_host(json!({"type": "set_here", "guest": guest, "here": false}));
            }
        }
        if self.happens(Mishap::Restart, 0.05) {
            self.room.party = self.room.replayed();
        }
    }

    pub fn phone(&mut self, table: usize) -> &mut Phone {
        let room = &self.room;
        self.phones.entry(table).or_insert_with(|| Phone { who: room.phone(table), outbox: None })
    }

    /// Enters a change on a table's phone, and returns the command's id.
    pub fn enter(&mut self, round: usize, table: usize, change: Value) -> String {
        self.room.commands += 1;
        let (id, action) = (self.room.commands.to_string(), score(round, table, change));
        match &mut self.phone(table).outbox {
            Some(outbox) => outbox.push((id.clone(), action)),
            None => self.send(table, &id, action),
        }
        id
    }

    fn send(&mut self, table: usize, id: &str, action: Value) {
        let is_dropped = number(&action["round"]) >= self.paper.rounds.len();
        let action = serde_json::from_value(action).unwrap();
        let room = &mut self.room;
        let refusal = room.party.submit(&self.phones[&table].who, id, action, room.now).err();
        room.log.extend(room.party.take_unsaved());
        assert_eq!(refusal.map(|it| it.code), is_dropped.then_some("too_late"));
    }

    /// As the page does: in order, marked late, and some twice for want of an answer.
    pub fn reconnect(&mut self, table: usize) {
        for (id, mut action) in self.phone(table).outbox.take().unwrap_or_default() {
            action["change"]["late"] = json!(true);
            for _ in 0..self.rng.random_range(1..3) {
                self.send(table, &id, action.clone());
            }
        }
    }

    /// The host types in a table's result from its own paper.
    pub fn report_from_paper(&mut self, round: usize, table: usize) {
        let game = &self.paper.rounds[round].games[table];
        let points: Vec<_> = game.sides.iter().map(|&side| game.points[side]).collect();
        let tallies = game.buncos.iter().map(|seat| json!({"seat": seat, "button": "bunco"}));
        let report = json!({
            "type": "report", "winners": game.seats_of(game.winner), "sure": true,
            "points": points, "tallies": tallies.collect::<Vec<_>>(),
        });
        self.room.as_host(score(round, table, report));
    }

    /// Every phone comes back, and the host sees to what her screen lists and what guests tell her.
    fn catch_up(&mut self) {
        for table in self.phones.keys().copied().collect::<Vec<_>>() {
            self.reconnect(table);
        }
        for late in rows(&self.room.part(Part::Desk)["late"]) {
            self.seen.insert(Mishap::Held);
            let (round, table) = (&late["round"], &late["table"]);
            self.room.as_host(
                json!({"type": "answer_late", "round": round, "table": table, "allow": true}),
            );
        }
        let desk = self.room.part(Part::Desk);
        let missing = rows(&desk["missing"]).iter();
        self.wrong.extend(missing.map(|it| (number(&it["round"]), number(&it["table"]))));
        for (round, table) in std::mem::take(&mut self.wrong) {
            if round < self.paper.rounds.len() {
                self.report_from_paper(round, table);
            }
        }
    }

    fn settle_loose_ends(&mut self) {
        self.catch_up();
        let desk = self.room.part(Part::Desk);
        if let Some(between) = desk["traveler_question"].as_array() {
            self.seen.insert(Mishap::DieInDoubt);
            let holder = self.paper.fuzzy_die();
            assert!(between.iter().any(|who| guest(who) == holder), "{holder:?} is not offered");
            self.room.as_host(json!({"type": "hand_traveler", "guest": holder}));
        }
        if self.happens(Mishap::PotCorrected, 0.3) {
            let (guest, on) = (self.rng.random_range(0..self.listed), self.rng.random());
            self.room.as_host(json!({"type": "set_in_pot", "guest": guest, "on": on}));
            self.paper.pot_corrections.insert(guest, on);
        }
    }
}
