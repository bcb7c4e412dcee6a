//! Everyone leaves a party but its big screen, on one server or two, at full length.

use super::*;
use crate::live::Link;
use crate::party::Credentials;

/// A host, who does not play, and four guests who never turn up to roll.
fn started(seed: u64, servers: usize) -> Night {
    let mut night = Night::new(seed);
    let mut disk = night.disk.lock().unwrap();
    let rules = serde_json::from_value(json!({"sets": 20})).unwrap();
    let plan = Plan::online(Key::of(&phone::token(0)).unwrap(), rules).unwrap();
    let mut party = Party::found(disk.header.clone(), plan, Pace::scaled(1.0), now()).unwrap();
    let joins = (1..=4).map(|n| (n, json!({"type": "join", "name": format!("Guest {n}")})));
    for (number, action) in joins.chain([(0, json!({"type": "start"}))]) {
        let action = serde_json::from_value(action).unwrap();
        party.submit(&Phone::new(number).who, "first", action, now()).unwrap();
    }
    (disk.log, disk.truth) = (party.take_unsaved().into_iter().collect(), party);
    drop(disk);
    night.servers = (0..servers).map(|which| Server::start(&night.disk, which, servers)).collect();
    night
}

impl Night {
    /// Tries until it is let in, as a page does.
    async fn open(&self, server: usize, hello: Value) -> Link {
        let who = Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap();
        loop {
            let link = self.servers[server].parties.connect(PARTY, who.clone(), vec![]).await;
            if !link.outbox.take().await.closed {
                return link;
            }
        }
    }

    /// In the host's own browser, as it often is.
    async fn big_screen(&self) -> Link {
        self.open(0, json!({"token": phone::token(0), "screen": true})).await
    }

    /// The host, on the last server.
    async fn host(&self) -> Link {
        self.open(self.servers.len() - 1, json!({"token": phone::token(0)})).await
    }

    async fn is_paused_after(&self, seconds: u64) -> bool {
        sleep(Duration::from_secs(seconds)).await;
        let party = &self.disk.lock().unwrap().truth;
        let room = Scene { party, online: &HashSet::new() }.shared(Part::Room);
        serde_json::from_str::<Value>(&room).unwrap()["paused"] == true
    }

    fn batches(&self) -> usize {
        self.disk.lock().unwrap().log.len()
    }
}

#[test]
fn play_waits_for_somebody_on_any_server_and_across_a_restart() {
    for seed in 0..16 {
        simulated(async {
            let mut night = started(seed, 1 + seed as usize % 2);
            let (_screen, host) = (night.big_screen().await, night.host().await);
            for _ in 0..20 {
                assert!(!night.is_paused_after(5).await, "seed {seed}");
            }
            host.disconnect().await;
            assert!(!night.is_paused_after(25).await, "seed {seed}");
            assert!(night.is_paused_after(30).await, "seed {seed}");

            let batches = night.batches();
            night.restart(false);
            let _screen = night.big_screen().await;
            assert!(night.is_paused_after(600).await, "seed {seed}");
            assert_eq!(night.batches(), batches, "seed {seed}");

            let _host = night.host().await;
            assert!(!night.is_paused_after(2).await, "seed {seed}");
            assert!(!night.is_paused_after(60).await, "seed {seed}");
            assert!(night.batches() > batches + 1, "seed {seed}");
        });
    }
}

#[test]
fn a_dead_servers_host_is_not_waited_for() {
    for seed in 0..8 {
        simulated(async {
            let night = started(seed, 2);
            let _links = (night.big_screen().await, night.host().await);
            assert!(!night.is_paused_after(45).await, "seed {seed}");
            night.servers[1].parties.stop.cancel();
            night.servers[1].line.cut();
            assert!(night.is_paused_after(31).await, "seed {seed}");
        });
    }
}
