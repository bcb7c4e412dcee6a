//! A club on two servers whose database fails, lies about failing, and lets them race, while
//! requests are cut off in mid-air.
//!
//! All chance comes from one seed: `BUNCO_SEEDS=17..18 cargo test --lib clubs_survive`.

use std::sync::Mutex;
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, from_value, json};
use tokio::time::{sleep, timeout};

use super::*;
use crate::club::Change;
use crate::live::simulation::seeds;
use crate::store::Stored;

const ORGANIZER: &str = "organizerorganizerorganizerorganizer";
const NIGHT: u32 = 202701;
const MEMBERS: usize = 8;
const SUBS: usize = 4;

struct Disk(Mutex<Contents>);

struct Contents {
    rng: ChaCha8Rng,
    is_faulty: bool,
    club: club::Stored,
    false_failures: usize,
    conflicts: usize,
}

fn failed<T>() -> Result<T, StoreError> {
    Err(StoreError::Failed("simulated".into()))
}

impl Disk {
    fn chance(&self, percent: u32) -> bool {
        let mut disk = self.0.lock().unwrap();
        disk.is_faulty && disk.rng.random_ratio(percent, 100)
    }

    fn up_to(&self, millis: u64) -> Duration {
        Duration::from_millis(self.0.lock().unwrap().rng.random_range(1..=millis))
    }

    async fn travel(&self) -> Result<(), StoreError> {
        sleep(self.up_to(20)).await;
        if self.chance(10) { failed() } else { Ok(()) }
    }
}

#[async_trait]
impl ClubLog for Disk {
    async fn create_club(&self, _: ClubId, club: club::Stored) -> Result<(), StoreError> {
        self.0.lock().unwrap().club = club;
        Ok(())
    }

    async fn read_club(&self, _: ClubId) -> Result<Option<club::Stored>, StoreError> {
        self.travel().await?;
        Ok(Some(self.0.lock().unwrap().club.clone()))
    }

    async fn change_club(&self, _: ClubId, change: Change) -> Result<(), StoreError> {
        self.travel().await?;
        {
            let mut disk = self.0.lock().unwrap();
            if change.seq != disk.club.log.len() {
                disk.conflicts += 1;
                return Err(StoreError::Conflict);
            }
            disk.club.log.push(change.batch);
            disk.club.details = change.details.unwrap_or(disk.club.details.clone());
        }
        self.travel().await.inspect_err(|_| self.0.lock().unwrap().false_failures += 1)
    }

    async fn delete_club(&self, _: ClubId) -> Result<(), StoreError> {
        unreachable!("nobody deletes it")
    }

    async fn follow(&self, _: ClubId, _: PartyId, _: Option<usize>) -> Result<(), StoreError> {
        self.travel().await
    }

    /// Its one party has been deleted, and is never forgotten, so the news comes again and again.
    async fn unread_parties(&self, _: ClubId) -> Result<Vec<PartyId>, StoreError> {
        self.travel().await.map(|()| vec![PartyId(1)])
    }

    async fn followers(&self, _: PartyId) -> Result<Vec<ClubId>, StoreError> {
        unreachable!("nothing is swept")
    }

    async fn party_log(&self, _: PartyId) -> Result<Option<Stored>, StoreError> {
        self.travel().await.map(|()| None)
    }
}

struct World {
    disk: Arc<Disk>,
    servers: [Clubs; 2],
    id: ClubId,
}

impl World {
    /// As a phone does: the same command again, to either server, until one answers.
    async fn send(&self, token: &str, id: String, action: Value) -> Value {
        let command: Command = from_value(json!({"id": id, "action": action})).unwrap();
        loop {
            let server = &self.servers[usize::from(self.disk.chance(50))];
            let patience = if self.disk.chance(20) { self.disk.up_to(60) } else { Duration::MAX };
            let request = async {
                let _ = server.catch_up(self.id).await;
                server.command(self.id, token, command.clone()).await
            };
            match timeout(patience, request).await {
                Ok(Ok(view)) => return json!(view),
                Ok(Err(ClubError::Refused(problem))) => panic!("{action}: {}", problem.message),
                Ok(Err(ClubError::Store(_))) | Err(_) => {}
            }
        }
    }
}

async fn run(seed: u64) -> (usize, usize) {
    let (rng, club) = (ChaCha8Rng::seed_from_u64(seed), Default::default());
    let disk = Arc::new(Disk(
        Contents { rng, is_faulty: true, club, false_failures: 0, conflicts: 0 }.into(),
    ));
    // January 1, 2027.
    let servers = [(); 2].map(|()| Clubs::new(disk.clone(), || 1_798_826_400_000));
    let new = from_value(json!({"token": ORGANIZER, "name": "Divas", "zone": "America/Chicago"}))
        .unwrap();
    let id = servers[0]
        .create(Key::of(ORGANIZER).unwrap(), |context| club::found(new, context))
        .await
        .unwrap();
    let world = World { disk, servers, id };

    let person = |n| json!({"name": format!("Person {n}"), "details": {"sub": n >= MEMBERS}});
    let mut view = Value::Null;
    let set_up = [
        json!({"type": "add_people", "people": (0..MEMBERS + SUBS).map(person).collect::<Vec<_>>()}),
        json!({"type": "set_schedule", "schedule": {"week": 2, "weekday": 2, "time": "19:00"}}),
        json!({"type": "set_settings", "settings": {"name": "Divas", "zone": "UTC", "assume_yes": true, "offer_hours": null}}),
        json!({"type": "ask", "night": NIGHT, "people": (MEMBERS..MEMBERS + SUBS).collect::<Vec<_>>()}),
        json!({"type": "link_party", "night": NIGHT, "party": PartyId(1).to_string(), "code": null, "token": ORGANIZER}),
    ];
    for (step, action) in set_up.iter().enumerate() {
        view = world.send(ORGANIZER, format!("set up {step}"), action.clone()).await;
    }

    // Two members drop out while every sub says yes, and the organizer takes money and numbers.
    let month = async |n: usize| {
        let link = view["people"][n]["private"]["token"].as_str().unwrap();
        let reply = json!({"type": "reply", "night": NIGHT, "person": n, "reply": if n < 2 { "no" } else { "yes" }});
        let shown = world.send(link, "reply".into(), reply).await;
        assert!(
            shown["nights"][0]["replies"]["coming"].as_array().unwrap().len() <= MEMBERS,
            "seed {seed}"
        );
        let pay =
            json!({"type": "enter", "kind": "payment", "person": n, "cents": 100 + n, "note": ""});
        world.send(ORGANIZER, format!("pay {n}"), pay).await;
        let people = [json!({"name": format!("Person {n}"), "details": {"phone": n.to_string()}})];
        world
            .send(ORGANIZER, format!("phone {n}"), json!({"type": "add_people", "people": people}))
            .await;
    };
    join_all((0..MEMBERS + SUBS).map(month)).await;

    world.disk.0.lock().unwrap().is_faulty = false;
    let view = world.send(ORGANIZER, "last".into(), json!({"type": "saved_link"})).await;
    for (n, person) in view["people"].as_array().unwrap().iter().enumerate() {
        assert_eq!(person["owes"], -100 - n as i64, "seed {seed}");
        assert_eq!(person["private"]["details"]["phone"], n.to_string(), "seed {seed}");
    }
    let count = |group: &str| view["nights"][0]["replies"][group].as_array().unwrap().len();
    assert_eq!((count("coming"), count("waiting")), (MEMBERS, SUBS - 2), "seed {seed}");
    let disk = world.disk.0.lock().unwrap();
    // The founding, each command, and the deleted party: once each.
    assert_eq!(disk.club.log.len(), 1 + set_up.len() + 3 * (MEMBERS + SUBS) + 1 + 1, "seed {seed}");
    (disk.false_failures, disk.conflicts)
}

#[test]
fn clubs_survive_every_fault() {
    let (mut false_failures, mut conflicts) = (0, 0);
    for seed in seeds(12) {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_time().start_paused(true).max_blocking_threads(1).build();
        let (lies, races) = runtime.unwrap().block_on(run(seed));
        (false_failures, conflicts) = (false_failures + lies, conflicts + races);
    }
    println!(
        "{false_failures} changes committed but reported failure, and {conflicts} races were lost"
    );
    assert!(false_failures > 0 && conflicts > 0);
}
