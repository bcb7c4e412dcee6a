//! Whole nights through the real party task, on one server or two, with everything going wrong.
//!
//! Time is simulated and all chance comes from one seed, so a failure can be replayed:
//! `BUNCO_SEEDS=17..18 cargo test --lib nights_survive`.

mod disk;
mod empty_room;
mod people;
mod phone;

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bunco_engine::records::{Record, verify};
use bunco_engine::rules::Count;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use self::disk::{Disk, Line};
use self::phone::Phone;
use super::saved_party::SavedParty;
use super::{Parties, Unavailable};
use crate::clock::{self, Millis};
use crate::keys::{Code, Key, PartyId};
use crate::limits;
use crate::party::{self, Pace, Part, Party, Plan, Scene};
use crate::protocol::GuestId;
use crate::store::{Header, Stored};

const PARTY: PartyId = PartyId(1);
const CODE: &str = "KTRWB";
const STEP: Duration = Duration::from_millis(60);
/// Many times the longest night here.
const STEPS: usize = 30_000;

thread_local!(static STARTED: Cell<Option<Instant>> = const { Cell::new(None) });

fn now() -> Millis {
    1_000_000 + clock::millis(STARTED.get().expect("inside `simulated`").elapsed())
}

fn simulated<T>(work: impl Future<Output = T>) -> T {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().unwrap().block_on(async {
        STARTED.set(Some(Instant::now()));
        work.await
    })
}

/// How often things went wrong, to show that they did.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    conflicts: usize,
    false_failures: usize,
    restarts: usize,
    acknowledged: usize,
}

struct Server {
    parties: Arc<Parties>,
    line: Line,
}

struct Night {
    rng: ChaCha8Rng,
    disk: Arc<Mutex<Disk>>,
    servers: Vec<Server>,
    /// The host's, then her guests'. With real dice they only watch.
    phones: Vec<Phone>,
    real_dice: bool,
    computers: bool,
}

fn rules(rng: &mut ChaCha8Rng, real_dice: bool) -> Value {
    if real_dice {
        return json!({"sets": 1, "targets": [1, 2, 3], "prizes": []});
    }
    json!({
        "sets": 1,
        "targets": [1, *[json!(2), json!("wild")].choose(rng).unwrap()],
        "goal": 3,
        "round_ends": *["head_table", "any_table", "each_table", "timer"].choose(rng).unwrap(),
        "round_seconds": 15,
        "must_call": rng.random::<bool>(),
        "prizes": [{"for": "most_wins", "share": 1}],
    })
}

impl Night {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let real_dice = rng.random_ratio(1, 5);
        let rules = serde_json::from_value(rules(&mut rng, real_dice)).unwrap();
        let plan = if real_dice { Plan::real_dice } else { Plan::online };
        let plan = plan(Key::of(&phone::token(0)).unwrap(), rules).unwrap();
        let header = Header {
            id: PARTY,
            code: Code::parse(CODE),
            results_key: "key".into(),
            seed: rng.random(),
        };
        let mut truth = Party::found(header.clone(), plan, Pace::scaled(0.15), now()).unwrap();
        let disk = Disk {
            header,
            log: truth.take_unsaved().into_iter().collect(),
            truth,
            rng: ChaCha8Rng::from_rng(&mut rng),
            tally: Tally::default(),
            full_until: 0,
            down_until: 0,
            lines: Vec::new(),
        };
        let disk = Arc::new(Mutex::new(disk));
        let (servers, guests) = (rng.random_range(1..=2), rng.random_range(2..=6));
        Self {
            servers: (0..servers).map(|which| Server::start(&disk, which, servers)).collect(),
            phones: (0..=guests).map(Phone::new).collect(),
            computers: rng.random(),
            rng,
            disk,
            real_dice,
        }
    }

    /// Plays to the end, and gives the log.
    async fn play(mut self) -> (Vec<String>, Tally) {
        for _ in 0..STEPS {
            self.misbehave().await;
            self.step(true).await;
            if self.rng.random_ratio(1, 100) {
                self.settle().await;
            }
            let is_over = |phone: &mut Phone| phone.sees(Part::Room)["phase"] == "finished";
            if self.phones.iter_mut().all(|phone| is_over(phone) && !phone.is_waiting()) {
                return self.check().await;
            }
        }
        panic!("the night never finished: {}", self.phones[0].sees(Part::Room));
    }

    async fn misbehave(&mut self) {
        let (luck, until) =
            (self.rng.random_range(0..400), now() + self.rng.random_range(0..4_000));
        match luck {
            0 => self.disk.lock().unwrap().full_until = until,
            1 => self.disk.lock().unwrap().down_until = until,
            2..5 => self.restart(luck == 2),
            5..20 => {
                let phone = self.rng.random_range(0..self.phones.len());
                // Half the time the server is not told, as when a phone loses the Wi-Fi.
                if let Some((_, link)) = self.phones[phone].link.take().filter(|_| luck % 2 == 0) {
                    link.disconnect().await;
                }
            }
            _ => {}
        }
    }

    fn restart(&mut self, gently: bool) {
        let which = self.rng.random_range(0..self.servers.len());
        let fresh = Server::start(&self.disk, which, self.servers.len());
        let old = std::mem::replace(&mut self.servers[which], fresh);
        old.parties.stop.cancel();
        if !gently {
            old.line.cut();
        }
        for phone in &mut self.phones {
            phone.link.take_if(|(server, _)| *server == which);
        }
        self.disk.lock().unwrap().tally.restarts += 1;
    }

    async fn step(&mut self, is_pressing: bool) {
        sleep(STEP).await;
        let guests = self.phones.len() - 1;
        for (number, phone) in self.phones.iter_mut().enumerate() {
            if phone.link.is_none() && self.rng.random_ratio(1, 4) {
                let server = self.rng.random_range(0..self.servers.len());
                let link = self.servers[server].parties.connect(PARTY, phone.who.clone(), vec![]);
                phone.link = Some((server, link.await));
            }
            phone.receive(&self.disk.lock().unwrap());
            match (number, self.real_dice) {
                _ if !is_pressing => {}
                (0, true) => people::scorekeeping_host(phone),
                (0, false) => people::online_host(phone, guests, self.computers),
                (_, true) => {}
                (_, false) => people::guest(phone, number),
            }
            phone.transmit(&mut self.rng).await;
        }
    }

    /// With hands off the phones, a moment must come when all of them show just what the log says.
    async fn settle(&mut self) {
        let mut steps = 0;
        while let Some(difference) = self.disagreement() {
            steps += 1;
            assert!(steps < 1_000, "{difference}");
            self.step(false).await;
        }
    }

    async fn check(mut self) -> (Vec<String>, Tally) {
        self.settle().await;
        let mut disk = self.disk.lock().unwrap();
        for phone in &self.phones {
            for id in &phone.done {
                assert_eq!(phone.times_stored(id, &disk.log), 1, "{id}");
            }
            disk.tally.acknowledged += phone.done.len();
        }
        let stored = Stored { header: disk.header.clone(), log: disk.log.clone() };
        let record = party::record(stored, disk.truth.pace()).unwrap();
        let record = Record::from_json(&record).unwrap();
        verify(&record).unwrap();
        if self.real_dice {
            let points: u32 = record.standings.iter().map(|row| row.totals[Count::Points]).sum();
            // Three rounds, two tables, and two partners who share each tap.
            assert_eq!(points as usize, 3 * 2 * 2 * people::TAPS);
        }
        (disk.log.clone(), disk.tally)
    }

    /// A part in which some phone differs from the log.
    fn disagreement(&self) -> Option<String> {
        let party = &self.disk.lock().unwrap().truth;
        let scene = Scene { party, online: &HashSet::new() };
        let shared = [Part::Room, Part::Results, Part::Pulse].map(|it| (it, scene.shared(it)));
        self.phones.iter().find_map(|phone| {
            let role = party.role(&phone.who);
            let [table, sheet] = scene.table(party.table_seen_by(role));
            let own = [
                (Part::Me, scene.me(&phone.who, role)),
                (Part::Card, scene.card(role)),
                (Part::Table, table),
                (Part::Sheet, sheet),
                (Part::Stalled, "false".into()),
            ];
            shared.iter().chain(&own).find_map(|(part, truth)| {
                let seen = &phone.parts[*part as usize];
                (seen.as_ref() != Some(truth)).then(|| format!("{part:?} is {seen:?}, not {truth}"))
            })
        })
    }
}

impl Server {
    fn start(disk: &Arc<Mutex<Disk>>, which: usize, of: usize) -> Self {
        let clocks: [fn() -> Millis; 2] = [now, || now() + 3_000];
        let (line, pace) = (Line::new(disk, of > 1), disk.lock().unwrap().truth.pace());
        Self {
            parties: Parties::new(
                Arc::new(line.clone()),
                pace,
                clocks[which],
                CancellationToken::new(),
            ),
            line,
        }
    }
}

fn play(seed: u64) -> (Vec<String>, Tally) {
    let night = || simulated(async { Night::new(seed).play().await });
    std::panic::catch_unwind(night).unwrap_or_else(|_| panic!("seed {seed} failed"))
}

pub fn seeds(usual: u64) -> Range<u64> {
    let Ok(range) = std::env::var("BUNCO_SEEDS") else { return 0..usual };
    let (first, end) = range.split_once("..").expect("BUNCO_SEEDS is like 0..10000");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn nights_survive_every_fault() {
    let tallies: Vec<_> = seeds(200).into_par_iter().map(|seed| play(seed).1).collect();
    let sum = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let counts = [
        ("commands acknowledged", sum(|tally| tally.acknowledged)),
        ("restarts", sum(|tally| tally.restarts)),
        ("appends that committed but reported failure", sum(|tally| tally.false_failures)),
        ("races lost", sum(|tally| tally.conflicts)),
    ];
    println!("{} nights: {counts:?}", tallies.len());
    assert!(tallies.len() < 20 || counts.iter().all(|&(_, count)| count > 0), "{counts:?}");
}

#[test]
fn a_seed_replays_its_night_exactly() {
    for seed in 0..4 {
        assert_eq!(play(seed).0, play(seed).0, "seed {seed}");
    }
}

#[test]
fn a_full_server_turns_a_party_away_until_there_is_room() {
    simulated(async {
        let parties = Arc::clone(&Night::new(0).servers[0].parties);
        let taken = parties.places.try_acquire_many(limits::PARTIES_IN_MEMORY as u32).unwrap();
        assert!(matches!(parties.ask(PARTY, Party::id).await, Err(Unavailable::Full)));
        drop(taken);
        assert_eq!(parties.ask(PARTY, Party::id).await.unwrap(), PARTY);
    });
}

#[test]
fn a_log_that_lost_its_end_and_grew_again_is_read_afresh() {
    simulated(async {
        let night = Night::new(0);
        let (line, pace) = (&night.servers[0].line, Pace::scaled(1.0));
        let open = async || SavedParty::open(line, PARTY, pace, now()).await.unwrap();
        let listing = async |name: &str| {
            let mut saved = open().await;
            let (party, action) = (
                saved.party().unwrap(),
                json!({"type": "add_guests", "names": [name], "here": true}),
            );
            party
                .submit(&night.phones[0].who, name, serde_json::from_value(action).unwrap(), now())
                .unwrap();
            party.take_unsaved().unwrap()
        };
        let (lost, kept) = (listing("Lost").await, listing("Kept").await);
        night.disk.lock().unwrap().log.push(lost);
        let mut saved = open().await;
        night.disk.lock().unwrap().log[1] = kept;
        assert!(saved.catch_up(line, now()).await.unwrap());
        assert_eq!(saved.party().unwrap().name_of(GuestId(0)), "Kept");
    });
}
