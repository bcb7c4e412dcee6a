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
mod sheets;
mod show;
mod slips;
mod tallies;
mod together;
mod travelers;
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

#[test]
fn a_fast_thumb_is_held_to_the_tables_spacing() {
    let mut room = Room::started(json!({}), 8, 1);
    let (roller, roll) = (room.head_roller(), json!({"type": "roll", "round": 0, "turn": 0}));
    assert_eq!(room.act(roller, roll.clone()), Ok(Submitted::NotBefore(room.now + 1_080)));
    room.now += 1_080;
    assert_eq!(room.act(roller, roll), Ok(Submitted::Done));
}

#[test]
fn a_pause_stops_the_round_timer() {
    let mut room = Room::started(json!({"round_ends": "timer", "round_seconds": 10}), 8, 1);
    room.now += 4_000;
    room.act(0, json!({"type": "pause", "on": true})).unwrap();
    assert_eq!(room.party.next_due(), None);
    room.now += 600_000;
    room.act(0, json!({"type": "lock", "on": true})).unwrap();
    assert!(everything_shown(&room.party).concat().contains(r#""paused_left":6000"#));
    room.act(0, json!({"type": "pause", "on": false})).unwrap();
    room.party = room.replayed();
    assert_eq!(room.wait(), 6_000);
    assert!(room.party.night().round().unwrap().bell().is_some());
}

#[test]
fn an_outage_uses_up_neither_a_wait_nor_the_round() {
    let mut room = Room::started(json!({"round_ends": "timer"}), 4, 1);
    room.now += 600_000;
    let stored = Stored { header: room.party.header().clone(), log: room.log.clone() };
    room.party = Party::replay(stored, PACE()).unwrap();
    room.party.wake(Presence::Somebody, room.now);
    assert_eq!(room.wait(), 20_000);
    assert_eq!(room.party.phase_deadline(), Some(1_000 + 180_000));
    assert_eq!(room.replayed().next_due(), room.party.next_due());
}

#[test]
fn computers_stop_rolling_while_the_head_table_waits_for_ever() {
    let mut room = Room::new(
        Plan::solo(device(0).device, Some(Default::default()), Some(8), None).unwrap(),
        1,
    );
    let rolls =
        std::iter::from_fn(|| room.party.next_due().map(|_| room.wait())).take(2_000).count();
    assert!((500..600).contains(&rolls), "{rolls}");
    room.now += 5_000;
    let turn = room.party.night().round().unwrap().tables()[0].rolls();
    room.act(0, json!({"type": "roll", "round": 0, "turn": turn})).unwrap();
    assert!(room.party.next_due().is_some());
}

#[test]
fn the_dice_do_not_depend_on_who_rolls_or_when() {
    let (mut by_tap, mut by_timer) =
        (Room::started(json!({}), 2, 9), Room::started(json!({}), 2, 9));
    for turn in 0..5 {
        by_tap.now += 37;
        by_tap
            .act(by_tap.head_roller(), json!({"type": "roll", "round": 0, "turn": turn}))
            .unwrap();
        by_timer.wait();
        assert_eq!(
            by_tap
                .party
                .play()
                .rolled()
                .unwrap()
                .recent(Table::HEAD)
                .unwrap()
                .rolls
                .back()
                .unwrap()
                .dice,
            by_timer
                .party
                .play()
                .rolled()
                .unwrap()
                .recent(Table::HEAD)
                .unwrap()
                .rolls
                .back()
                .unwrap()
                .dice
        );
    }
}

#[test]
fn a_tap_hurries_the_computer_until_the_dice_come_back() {
    let mut room = Room::new(Plan::solo(device(0).device, None, None, None).unwrap(), 1);
    let turn = |room: &Room| room.party.night().round().unwrap().tables()[0].rolls();
    for hurry in [true, false] {
        while room.party.next_due().is_none() {
            room.act(0, json!({"type": "roll", "round": 0, "turn": turn(&room)})).unwrap();
        }
        if hurry {
            room.act(0, json!({"type": "hurry", "round": 0, "turn": turn(&room)})).unwrap();
        }
        assert_eq!(room.wait(), if hurry { 160 } else { 850 });
        while room.party.next_due().is_some() {
            room.wait();
        }
    }
}

#[test]
fn a_computer_gives_its_seat_to_a_latecomer() {
    let mut room = Room::new(Plan::online(device(0).device, None).unwrap(), 1);
    room.act(0, json!({"type": "set_fill", "fill": "computers"})).unwrap();
    for guest in 1..=8 {
        if guest == 8 {
            room.act(0, json!({"type": "start"})).unwrap();
        }
        room.act(guest, json!({"type": "join", "name": format!("Guest {guest}")})).unwrap();
    }
    while room.party.phase() == Phase::Playing {
        room.wait();
    }
    assert_eq!((room.party.table_count(), room.party.night().roster().head_count()), (2, 8));
}

#[test]
fn nobody_can_swell_the_log_and_the_host_can_always_finish() {
    let mut room = Room::started(json!({}), 4, 1);
    let by_tap = || json!({"type": "auto_roll", "on": false});
    let spend = |room: &mut Room, guest, commands| {
        room.party.spent_mut().commands.insert(Actor::Guest(GuestId(guest)), commands);
    };
    spend(&mut room, 0, limits::GUEST_COMMANDS - 1);
    assert_eq!(
        [1, 1, 2].map(|guest| room.act(guest, by_tap()).err()),
        [None, Some("too_many"), None]
    );

    spend(&mut room, 0, limits::PARTY_COMMANDS - limits::HOST_COMMANDS);
    assert_eq!(room.act(2, by_tap()), Err("too_many"));
    room.act(room.head_roller(), json!({"type": "roll", "round": 0, "turn": 0})).unwrap();
    room.act(0, json!({"type": "ring_bell", "round": 0})).unwrap();

    assert!(room.party.spent_mut().seatings > 0);
    room.party.spent_mut().seatings = limits::SEATINGS;
    assert_eq!(room.act(5, json!({"type": "join", "name": "Ida"})), Err("too_many"));
}

#[test]
fn a_lobby_takes_only_so_many_rules_and_requests_for_a_seat() {
    let mut room = Room::new(Plan::online(device(0).device, None).unwrap(), 1);
    room.party.spent_mut().rule_changes = limits::RULE_CHANGES - 1;
    let rules = || json!({"type": "set_rules", "rules": {}});
    assert_eq!([0, 0].map(|host| room.act(host, rules()).err()), [None, Some("too_many")]);

    room.act(1, json!({"type": "join", "name": "Ida"})).unwrap();
    let asks = |&number: &usize| room.act(number, json!({"type": "claim", "guest": 0})).is_ok();
    assert_eq!((2..100).filter(asks).count(), limits::OPEN_CLAIMS);
}

/// Random taps from everyone, most of them refused, with the timers running in between.
#[test]
fn any_night_ends_and_its_log_rebuilds_it() {
    let presets = ["classic", "wild", "association", "fundraiser", "winning-moves", "head-to-head"];
    for seed in 0..24 {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed.into());
        let rules = json!({"preset": presets[usize::from(seed) % 6], "sets": 1, "goal": 6, "round_seconds": 20});
        let mut room = Room::started(rules, rng.random_range(2..12), seed);
        for step in 0.. {
            assert!(step < 20_000, "seed {seed} never ends");
            if room.party.phase() == Phase::Finished {
                break;
            }
            let kinds = [
                "roll",
                "roll",
                "call",
                "ready",
                "pick",
                "auto_roll",
                "join",
                "leave",
                "claim",
                "answer_claim",
                "withdraw_claim",
                "stand_in",
                "answer_rescue",
                "swap",
                "set_here",
                "rename",
                "next",
                "ring_bell",
                "pause",
            ];
            let sender = if rng.random_bool(0.2) { 0 } else { rng.random_range(0..16) };
            let seat =
                room.party.role(&device(sender)).guest.and_then(|guest| room.party.seat_of(guest));
            let turn =
                seat.and_then(|(table, _)| Some(room.party.night().round()?.table(table)?.rolls()));
            let action = json!({
                "type": kinds[rng.random_range(0..kinds.len())], "round": room.party.round(), "turn": turn.unwrap_or(0),
                "on": rng.random_bool(0.2), "here": rng.random_bool(0.8), "allow": true, "target": rng.random_range(0..8),
                "guest": rng.random_range(0..14), "a": rng.random_range(0..14), "b": rng.random_range(0..14),
                "claim": rng.random_range(0..4), "name": format!("Guest {}", rng.random_range(0..20)),
            });
            let batches = room.log.len();
            if room.act(sender, action).is_err() {
                assert_eq!(room.log.len(), batches, "seed {seed}: a refused command was stored");
            }
            if room.party.next_due().is_some() {
                room.wait();
            }
            if step % 97 == 0 {
                assert_eq!(
                    everything_shown(&room.replayed()),
                    everything_shown(&room.party),
                    "seed {seed}"
                );
            }
        }
        assert_eq!(room.replayed().night(), room.party.night());
        verify(&room.record()).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
}
