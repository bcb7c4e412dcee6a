//! Each role can do its own part and no more.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

fn host_actions() -> Vec<Value> {
    let settings = json!({"speed": "fast", "wait_seconds": null, "countdown_seconds": null, "quiet_phones": true});
    vec![
        json!({"type": "set_rules", "rules": {"goal": 1}}),
        json!({"type": "set_fill", "fill": "computers"}),
        json!({"type": "set_settings", "settings": settings}),
        json!({"type": "start"}),
        json!({"type": "next", "round": 0}),
        json!({"type": "ring_bell", "round": 0}),
        json!({"type": "pause", "on": true}),
        json!({"type": "lock", "on": true}),
        json!({"type": "add_set", "rounds": 12}),
        json!({"type": "end_early"}),
        json!({"type": "reveal", "shown": 0}),
        json!({"type": "swap", "a": 0, "b": 1}),
        json!({"type": "rename", "guest": 1, "name": "Mud"}),
        json!({"type": "remove", "guest": 1}),
        json!({"type": "set_here", "guest": 1, "here": false}),
        json!({"type": "answer_claim", "claim": 0, "allow": true}),
        json!({"type": "set_cohost", "guest": 0, "on": true}),
    ]
}

#[tokio::test]
async fn a_guest_cannot_host_and_a_watcher_can_do_nothing() {
    let server = Server::frozen();
    let (party, mut host, mut guests) = server.lobby(json!({}), 4).await;
    let mut watcher = server.watcher(&party).await;
    for started in [false, true] {
        if started {
            host.must(json!({"type": "start"})).await;
        }
        let before = host.sync().await.clone();
        for action in host_actions() {
            assert_eq!(guests[0].act(action.clone()).await, "not_allowed", "{action}");
            assert_eq!(watcher.act(action.clone()).await, "not_allowed", "{action}");
        }
        for kind in ["roll", "call", "ready", "hurry", "auto_roll", "leave"] {
            assert_eq!(
                watcher.act(json!({"type": kind, "round": 0, "turn": 0, "on": true})).await,
                "not_allowed"
            );
        }
        watcher.send(json!({"type": "react", "reaction": "groan"})).await;
        watcher.sync().await;
        let after = host.sync().await;
        assert!(["party", "room", "table"].iter().all(|&part| after[part] == before[part]));
    }
    assert!(!host.heard.concat().contains("groan"));
    let delete = server.request(Method::DELETE, &format!("/api/v1/parties/{}", party.id));
    assert_eq!(answer(delete.bearer_auth(&guests[0].token)).await.0, 404);
}

#[tokio::test]
async fn nobody_rolls_or_picks_for_another() {
    let server = Server::start();
    let (_party, mut host, mut guests) = server.lobby(json!({"preset": "wild"}), 8).await;
    host.must(json!({"type": "start"})).await;
    let mut pickers = 0;
    for guest in &mut guests {
        if guest.until_phase("picking").await["me"]["can_pick"] == true {
            pickers += 1;
        } else {
            assert_eq!(
                guest.act(json!({"type": "pick", "round": 0, "target": 2})).await,
                "not_allowed"
            );
        }
    }
    assert_eq!(pickers, 4);
    host.must(json!({"type": "pick", "round": 0, "target": 5})).await;
    assert_eq!(host.view["room"]["target"], 5);

    let (roller, other) = roller_and_other(&mut guests).await;
    assert_eq!(other.act(roller.roll()).await, "not_your_turn");
    assert_eq!(other.act(json!({"type": "hurry", "round": 0, "turn": 0})).await, "not_allowed");
    assert_eq!(host.act(roller.roll()).await, "not_allowed");
    roller.must(roller.roll()).await;
    other.until(|view| view["table"]["turn"] == 1).await;
}

#[tokio::test]
async fn a_cohost_or_the_hosts_link_runs_the_night_without_the_hosts_phone() {
    let server = Server::frozen();
    let (party, mut host, mut guests) = server.lobby(json!({}), 2).await;
    host.must(json!({"type": "set_cohost", "guest": 0, "on": true})).await;
    drop(host);
    guests[0].must(json!({"type": "start"})).await;
    assert_eq!(
        guests[0].act(json!({"type": "set_cohost", "guest": 1, "on": true})).await,
        "not_allowed"
    );

    let hello = json!({"token": guests[1].token, "host_token": party.token});
    let mut rescuer = Client::open(&server, &party, hello).await;
    rescuer.must(json!({"type": "set_cohost", "guest": 0, "on": false})).await;
    assert_eq!(rescuer.guest(), 1);
    assert_eq!(guests[0].act(json!({"type": "pause", "on": true})).await, "not_allowed");
}

#[tokio::test]
async fn no_token_is_sent_or_stored_and_one_party_never_hears_another() {
    let mut server = Server::frozen();
    let (party, mut host, mut guests) = server.lobby(json!({}), 2).await;
    let (other, mut other_host, _) = server.lobby(json!({}), 0).await;
    guests[0].send(json!({"type": "react", "reaction": "cheer"})).await;
    assert_eq!(host.notice(|notice| notice["type"] == "reaction").await["name"], "Guest 0");
    host.must(json!({"type": "start"})).await;
    other_host.sync().await;
    assert!(!other_host.heard.concat().contains("Guest"));
    let hello = json!({"token": guests[0].token, "host_token": party.token, "code": party.code});
    assert_eq!(Client::open(&server, &other, hello).await.farewell().await, "not_found");

    server.kill();
    let files = std::fs::read_dir(server.folder.path()).unwrap();
    let stored: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let known =
        [String::from_utf8_lossy(&stored).into(), host.heard.concat(), guests[1].heard.concat()]
            .concat();
    assert!(known.contains("Guest 0"));
    assert!([&party.token, &guests[0].token].iter().all(|token| !known.contains(*token)));
}
