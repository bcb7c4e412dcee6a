//! One server, when the process, the disk or a client goes wrong.

use std::cell::{Cell, RefCell};
use std::process::Command;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::players::*;
use crate::support::*;

async fn started(server: &Server, rules: &Value, guests: usize) -> (Party, Vec<Player>) {
    let (party, mut host, guests) = server.lobby(rules.clone(), guests).await;
    host.must(json!({"type": "start"})).await;
    (party, guests.into_iter().map(Player::new).collect())
}

/// Sends `signal` in the thick of play, once `after` more rolls are acknowledged, and plays on until
/// every socket has closed. Gives the number of rolls.
async fn play_until_signalled(
    server: &mut Server,
    nights: &mut [(Party, Vec<Player>)],
    name: &str,
    after: usize,
) -> usize {
    let (rolls, id) = (Cell::new(0), RefCell::new(Some(server.process().id())));
    let never = |_: &Value| {
        if let Some(id) = id.borrow_mut().take_if(|_| rolls.get() >= after) {
            signal(id, name);
        }
        false
    };
    all_play(nights.iter_mut().flat_map(|(_, players)| players), &rolls, &never).await;
    rolls.get()
}

async fn restart(server: &mut Server, nights: &mut [(Party, Vec<Player>)]) {
    server.restart();
    for (party, players) in nights {
        join_all(players.iter_mut().map(|player| player.reconnect(server, party))).await;
    }
}

async fn end_and_check(server: &Server, nights: &mut [(Party, Vec<Player>)]) {
    for (party, players) in nights {
        // Ending in mid-round would drop that round's rolls from the record.
        let (rolls, mut host) = (Cell::new(0), server.host(party).await);
        all_play(&mut *players, &rolls, in_phase("between")).await;
        host.must(json!({"type": "end_early"})).await;
        all_play(&mut *players, &rolls, in_phase("finished")).await;
        check_night(server, players).await;
    }
}

/// `BUNCO_KILLS=100` runs it at length.
#[tokio::test]
async fn sigkill_under_load_loses_no_acknowledged_roll() {
    let kills = std::env::var("BUNCO_KILLS").map_or(3, |kills| kills.parse().unwrap());
    let mut server = Server::start();
    let (rules, mut nights) = (json!({"sets": 20, "goal": 8}), Vec::new());
    for _ in 0..(kills / 5).max(4) {
        nights.push(started(&server, &rules, 8).await);
    }
    let mut rolls = 0;
    for kill in 0..kills {
        let after = 10 * nights.len() + kill * 37 % 50;
        rolls += play_until_signalled(&mut server, &mut nights, "-KILL", after).await;
        restart(&mut server, &mut nights).await;
    }
    end_and_check(&server, &mut nights).await;
    println!("{rolls} rolls acknowledged in {} parties, over {kills} kills", nights.len());
}

#[tokio::test]
async fn sigterm_finishes_every_save_and_leaves_one_tidy_file() {
    let mut server = Server::start();
    let mut nights = [started(&server, &json!({"sets": 20, "goal": 8}), 8).await];
    play_until_signalled(&mut server, &mut nights, "-TERM", 20).await;
    assert!(server.process().wait().unwrap().success());
    assert_eq!(std::fs::read_dir(server.folder.path()).unwrap().count(), 1);
    restart(&mut server, &mut nights).await;
    end_and_check(&server, &mut nights).await;
}

/// A limit on file size stands in for the disk, since only root could mount a small one.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_pauses_play_and_it_goes_on_by_itself() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_bunco")]);
    shell.env("BUNCO_LOG", "off").stderr(std::process::Stdio::null());
    let mut server = Server::run(shell, &["--time-scale", "1000"]);
    let party = server.create(json!({"kind": "solo"})).await;
    let mut you = server.host(&party).await;
    let id = server.process().id().cast_signed();
    let allow = |bytes| {
        rlimit::prlimit(id, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
            .unwrap();
    };

    allow(0);
    you.send(json!({"type": "command", "id": "roll", "action": you.roll()})).await;
    assert_eq!(you.until(|view| view["stalled"] == true).await["table"]["turn"], 0);
    let late = server.host(&party).await;
    assert_eq!((&late.view["stalled"], &late.view["table"]["turn"]), (&json!(true), &json!(0)));
    let (status, problem) =
        server.post("/api/v1/parties", json!({"kind": "solo", "token": token()})).await;
    assert_eq!((status, &problem["code"]), (503, &json!("unavailable")));
    assert_eq!(server.get("/readyz").await.0, 503);

    allow(rlimit::INFINITY);
    assert_eq!(you.notice(|notice| notice["id"] == "roll").await["type"], "done");
    assert_eq!((&you.view["stalled"], &you.view["table"]["turn"]), (&json!(false), &json!(1)));
}

#[tokio::test]
async fn a_client_that_floods_or_never_reads_holds_up_nobody() {
    let server = Server::start();
    let rules = json!({"sets": 1, "targets": [1, 2], "goal": 8});
    let (party, mut players) = started(&server, &rules, 8).await;
    let mut deaf = server.watcher(&party).await;
    let mut flooder = server.watcher(&party).await;
    // Each refusal repeats the long id, so the socket's buffers fill in a few seconds' messages.
    let bulky = json!({"type": "command", "id": "x".repeat(60_000), "action": {"type": "leave"}});
    let (has_clogged, clogged) = tokio::sync::oneshot::channel();
    let clog = async {
        for _ in 0..80 {
            assert!(deaf.offer(bulky.clone()).await);
        }
        has_clogged.send(()).unwrap();
        while deaf.offer(bulky.clone()).await {}
    };
    let flood = async {
        let start = json!({"type": "command", "id": "x", "action": {"type": "start"}});
        while flooder.offer(start.clone()).await {
            tokio::task::yield_now().await;
        }
    };
    let play = async {
        // Five megabytes of answers is more than the kernel will hold for it.
        clogged.await.unwrap();
        all_play(&mut players, &Cell::new(0), in_phase("finished")).await;
    };
    tokio::select! { () = play => {}
        _ = async { tokio::join!(clog, flood, std::future::pending::<()>()) } => {}
    }

    check_night(&server, &players).await;
}

#[tokio::test]
async fn commands_that_wait_on_the_database_are_limited_by_their_size() {
    let server = Server::frozen();
    let (_party, mut host, _) = server.lobby(json!({}), 0).await;
    let db = rusqlite::Connection::open(server.database()).unwrap();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    for id in 0..4 {
        let action = json!({"type": "lock", "on": true, "padding": "x".repeat(60_000)});
        host.send(json!({"type": "command", "id": id.to_string(), "action": action})).await;
    }
    assert_eq!(host.notice(|notice| notice["id"] == "3").await["problem"]["code"], "busy");
}
