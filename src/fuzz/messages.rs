//! Socket messages from everyone, to every kind of party, from its lobby to after its prizes.

use std::collections::HashSet;
use std::sync::Arc;

use bolero::any;
use serde_json::{Value, json};

use super::choose::{change, one_in, pick, splice_text, within};
use super::rules;
use crate::clock::Millis;
use crate::keys::{Code, PartyId};
use crate::party::{self, Credentials, Pace, Part, Party, Plan, Scene};
use crate::protocol::{ClientMessage, GuestId};
use crate::store::{Header, Stored};

/// Device 0 is the host's, the next two keep tables if there are signs, and the rest come and go.
const DEVICES: usize = 9;

const IN_THE_LOBBY: &str = "join stir set_rules set_fill set_settings check_in_all set_cards_only \
    add_guests add_numbered swap";
const AT_THE_DOOR: &str = "join claim leave lock swap rename remove set_here answer_claim \
    withdraw_claim not_me stand_in answer_rescue let_back \
    set_cohost add_guests add_set pause next ring_bell pick reveal next_prize previous_prize";
const ON_PHONES: &str = "roll roll roll call ready auto_roll hurry stir set_settings";
const WITH_REAL_DICE: &str = "score score score score score score score score score score \
    answer_late answer_late ring_bell undo_bell close_round practice enter_card set_paid swap \
    hand_traveler set_in_pot settle_tie new_signs";

pub struct Room {
    party: Party,
    header: Header,
    log: Vec<String>,
    real_dice: bool,
    online: HashSet<GuestId>,
    now: Millis,
    sent: usize,
    /// Of the random messages.
    accepted: usize,
}

impl Room {
    pub fn any() -> Self {
        let host = party::key_of(&token(0)).unwrap();
        let rules = serde_json::from_value(two_sets()).unwrap();
        let kind = within(0..8);
        let plan = match kind {
            0 => Plan::solo(host, rules, Some(within(2..7)), None),
            1..4 => Plan::online(host, rules),
            4 => Plan::quick_scorer(host),
            _ => Plan::real_dice(host, rules),
        };
        let (code, seed) = (Code::parse("KTRWB"), any());
        let header = Header { id: PartyId(1), code, results_key: "key".into(), seed };
        let mut party = Party::found(header.clone(), plan.unwrap(), Pace::scaled(1.0), 0).unwrap();
        Self {
            log: party.take_unsaved().into_iter().collect(),
            party,
            header,
            real_dice: kind >= 4,
            online: HashSet::new(),
            now: 0,
            sent: 0,
            accepted: 0,
        }
    }

    /// Takes the night through its steps, with about `chatter` random messages in all among them.
    pub fn play(mut self, chatter: usize) -> Self {
        if self.party.is_own_game() {
            self.act(0, json!({"type": "auto_roll", "on": true}));
        }
        for device in 3..within(5..DEVICES + 1) {
            self.act(device, json!({"type": "join", "name": format!("Guest {device}")}));
        }
        for step in 0..16 {
            for _ in 0..within(0..chatter / 8 + 1) {
                self.chatter();
            }
            self.move_on(step);
        }
        self
    }

    /// What would bring a real night nearer its end.
    fn move_on(&mut self, step: usize) {
        let room = self.room();
        let round = &room["round"];
        self.act(0, json!({"type": "pause", "on": false}));
        if step > 11 {
            self.act(0, json!({"type": "practice", "on": false}));
            self.act(0, json!({"type": "end_early"}));
            self.act(0, json!({"type": "settle_tie", "tie": room["tie"]["tie"]}));
        }
        match room["phase"].as_str().unwrap() {
            "lobby" if step < 1 => {}
            "lobby" => self.act(0, json!({"type": "start"})),
            "between" => self.act(0, json!({"type": "next", "round": round})),
            "picking" => self.act(0, json!({"type": "pick", "round": round, "target": 1})),
            "playing" if !self.real_dice || any() => {}
            "playing" => {
                for table in 0..room["tables"].as_u64().unwrap() {
                    let winners = pick(&[json!([0, 2]), json!([0, 3]), json!([1]), json!([1])]);
                    let change = json!({"type": "report", "winners": winners, "sure": true});
                    self.act(
                        0,
                        json!({"type": "score", "round": round, "table": table, "change": change}),
                    );
                }
                if any() {
                    self.act(0, json!({"type": "close_round", "round": round}));
                }
            }
            _ => (0..4).for_each(|shown| self.act(0, json!({"type": "reveal", "shown": shown}))),
        }
        for _ in 0..within(0..16) {
            let Some(due) = self.party.next_due() else { break };
            self.now = self.now.max(due);
            self.party.tick(self.now);
            self.log.push(self.party.take_unsaved().expect("a timer that is due does something"));
        }
    }

    fn chatter(&mut self) {
        // Mostly what suits the moment, since a refusal tries little.
        let actions = match within(0..8) {
            0 => pick(&[IN_THE_LOBBY, ON_PHONES, WITH_REAL_DICE]),
            1 | 2 => AT_THE_DOOR,
            _ if self.room()["phase"] == "lobby" => IN_THE_LOBBY,
            _ if self.real_dice => WITH_REAL_DICE,
            _ => ON_PHONES,
        };
        let kind = pick(&actions.split(' ').collect::<Vec<_>>());
        let device = match kind {
            "score" | "ring_bell" | "undo_bell" if any() => within(1..3),
            _ if actions == WITH_REAL_DICE && !one_in(8) => 0,
            _ if actions != ON_PHONES && any() => 0,
            _ => within(0..DEVICES),
        };
        let mut action = self.any_action(kind, device);
        if one_in(4) {
            change(&mut action);
        }
        self.now += pick(&[0, 1, 2_000]);
        let accepted = self
            .send(device, action, |text| if one_in(20) { splice_text(&text, &[]) } else { text });
        self.accepted += usize::from(accepted);
        // Some faults would show only in a view of this very moment.
        self.scene().shared(pick(&Part::ALL));
        self.seen_by(within(0..DEVICES));
    }

    fn any_action(&self, kind: &str, device: usize) -> Value {
        let room = self.room();
        let round = if one_in(4) { json!(0) } else { room["round"].clone() };
        let table: Value = serde_json::from_str(&self.seen_by(device)[2]).unwrap();
        let [a, b, few] = [8, 8, 4].map(|bound| within(0..bound));
        let (on, name) = (any::<bool>(), format!("Guest {}", within(0..14)));
        let mut action = match kind {
            "join" | "rename" => json!({"name": name, "another": on, "guest": a}),
            "stir" => json!({"entropy": token(a)}),
            "roll" | "hurry" => {
                json!({"round": round, "turn": table["turn"].as_u64().unwrap_or(0)})
            }
            "pick" => json!({"round": round, "target": a}),
            "set_rules" => json!({"rules": two_sets()}),
            "set_fill" => json!({"fill": pick(&["ghosts", "computers", "small_tables"])}),
            "set_settings" => json!({"settings": {
                "speed": "fast", "wait_seconds": 5, "countdown_seconds": 5, "quiet_phones": on,
            }}),
            "add_set" => json!({"rounds": room["rounds"]}),
            "reveal" => json!({"shown": few}),
            "next_prize" | "previous_prize" => json!({"step": few}),
            "swap" => json!({"a": a, "b": b}),
            "answer_claim" | "answer_rescue" => json!({"claim": few / 2, "allow": on}),
            "add_guests" => json!({"names": [name, "Ann"], "here": on}),
            "add_numbered" => json!({"count": few}),
            "score" => json!({
                "round": if room["practice"] == true { Value::Null } else { round },
                "table": if device == 0 { few / 3 } else { (device - 1) % 2 },
                "change": self.any_change(),
            }),
            "answer_late" => json!({"round": round, "table": few / 2, "allow": on}),
            "enter_card" => json!({"guest": a, "totals": {
                "wins": few, "losses": 1, "points": b, "buncos": 1, "triples": 0, "wipeouts": 0,
            }}),
            "settle_tie" => json!({"tie": few / 2, "winner": on.then_some(a)}),
            "call" | "ready" | "next" | "ring_bell" | "undo_bell" | "close_round" => {
                json!({"round": round})
            }
            _ => json!({"guest": a, "on": on, "here": on, "paid": on}),
        };
        action["type"] = json!(kind);
        action
    }

    fn any_change(&self) -> Value {
        let button = pick(&["one", "two", "triple", "low_triple", "bunco", "wipeout"]);
        let (seat, other) = (within(0..4), within(0..4));
        match within(0..8) {
            0..3 => json!({"type": "tap", "side": seat % 2, "button": button, "roller": seat}),
            3 => json!({"type": "add", "side": seat, "points": within(0..35) as i32 - 5}),
            4 => json!({"type": "undo", "tap": self.sent.saturating_sub(seat).to_string()}),
            5 => pick(&[json!({"type": "pair", "partner": seat}), json!({"type": "reopen"})]),
            _ => json!({
                "type": "report", "sure": true,
                "winners": pick(&[json!([seat]), json!([seat, other]), json!([0, 2])]),
                "points": pick(&[json!(null), json!([21, 4, 21, 4]), json!([3, 3])]),
                "tallies": [{"seat": other, "button": button}],
            }),
        }
    }

    fn act(&mut self, device: usize, action: Value) {
        self.send(device, action, |text| text);
    }

    /// Whether it was accepted.
    fn send(&mut self, device: usize, action: Value, spoil: impl FnOnce(String) -> String) -> bool {
        self.sent += 1;
        let message = json!({"type": "command", "id": self.sent.to_string(), "action": action});
        let text = spoil(message.to_string());
        let Ok(ClientMessage::Command { id, action }) = serde_json::from_str(&text) else {
            return false;
        };
        let outcome = self.party.submit(&self.device(device), &id, action, self.now);
        let stored = self.party.take_unsaved();
        assert!(outcome.is_ok() || stored.is_none(), "{text} was stored, and also {outcome:?}");
        self.log.extend(stored);
        outcome.is_ok()
    }

    fn device(&self, number: usize) -> Credentials {
        let sign = (1..3).contains(&number).then(|| self.party.signs(2).swap_remove(number - 1));
        let table_token = sign.and_then(|sign| sign.key).map(|key| key.token);
        let hello = json!({"token": token(number), "table_token": table_token, "code": "KTRWB"});
        Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap()
    }

    fn scene(&self) -> Scene<'_> {
        Scene { party: &self.party, online: &self.online }
    }

    fn room(&self) -> Value {
        serde_json::from_str(&self.scene().shared(Part::Room)).unwrap()
    }

    fn seen_by(&self, device: usize) -> Vec<Arc<str>> {
        let (who, scene) = (self.device(device), self.scene());
        let role = self.party.role(&who);
        [[scene.me(&who, role), scene.card(role)], scene.table(self.party.table_seen_by(role))]
            .concat()
    }

    fn everything_shown(&self) -> Vec<Arc<str>> {
        let shared = Part::ALL.map(|part| self.scene().shared(part));
        shared.into_iter().chain((0..DEVICES).flat_map(|device| self.seen_by(device))).collect()
    }

    fn stored(&self) -> Stored {
        Stored { header: self.header.clone(), log: self.log.clone() }
    }

    /// None unless the night has finished.
    pub fn record(&self) -> Option<Vec<u8>> {
        self.party.results_page().map(|_| party::record(self.stored(), Pace::scaled(1.0)).unwrap())
    }
}

/// Enough rounds to last through most of the steps.
fn two_sets() -> Value {
    let mut rules = rules::sound();
    rules["sets"] = json!(2);
    rules
}

fn token(device: usize) -> String {
    format!("{device:032}")
}

#[test]
fn nights() {
    fuzz!(6, || {
        let mut room = Room::any().play(120);
        let shown = room.everything_shown();
        room.party = Party::replay(room.stored(), Pace::scaled(1.0)).unwrap();
        for (replayed, live) in room.everything_shown().iter().zip(&shown) {
            assert_eq!(replayed, live);
        }
        if let Some(file) = room.record() {
            let record = bunco_engine::records::Record::from_json(&file).unwrap();
            bunco_engine::records::verify(&record).unwrap();
        }
        room.accepted
    });
}
