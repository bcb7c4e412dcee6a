//! What an owner may do to a database's files, and how the server gets her back.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use crate::backup::{back_up, restore};
use crate::support::*;

fn stop(server: &mut Server, name: &str) {
    signal(server.process().id(), name);
    assert!(server.process().wait().unwrap().success());
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

/// A lobby that Ann has joined, and a backup from before she did.
async fn with_ann(server: &Server) -> (Party, Client, PathBuf) {
    let (party, mut host, _) = server.lobby(json!({}), 0).await;
    let copy = server.folder.path().join("copy.db");
    back_up(&server.database(), &copy).unwrap();
    host.must(json!({"type": "join", "name": "Ann"})).await;
    (party, host, copy)
}

async fn expect_stall(server: &Server, host: &mut Client) {
    host.send(json!({"type": "command", "id": "lock", "action": {"type": "lock", "on": true}}))
        .await;
    host.until(|view| view["stalled"] == true).await;
    assert_eq!((server.get("/healthz").await.0, server.get("/readyz").await.0), (200, 503));
    assert!(!host.heard.concat().contains(r#""id":"lock""#));
}

async fn has_ann(server: &Server, party: &Party) -> bool {
    server.host(party).await.view["me"]["name"] == "Ann"
}

#[tokio::test]
async fn deleting_any_of_its_files_stalls_play_and_loses_nothing() {
    for (names, is_killed) in [
        (&["bunco.db"][..], true),
        (&["bunco.db"], false),
        (&["bunco.db-wal"], true),
        (&["bunco.db-shm"], false),
        (&["bunco.db", "bunco.db-wal", "bunco.db-shm"], false),
    ] {
        let mut server = Server::frozen();
        let (party, mut host, _) = with_ann(&server).await;
        names.iter().for_each(|name| fs::remove_file(server.folder.path().join(name)).unwrap());
        expect_stall(&server, &mut host).await;
        if !is_killed {
            stop(&mut server, "-TERM");
        }
        server.restart();
        assert!(has_ann(&server, &party).await, "{names:?}");
        assert_eq!(server.get("/readyz").await.0, 200);
    }
}

#[tokio::test]
async fn a_backup_put_over_it_stays_sound_and_what_it_replaced_is_rescued() {
    for is_moved in [true, false] {
        let mut server = Server::frozen();
        let (party, mut host, copy) = with_ann(&server).await;
        let sound = fs::read(&copy).unwrap();
        if is_moved {
            fs::rename(&copy, server.database())
        } else {
            fs::write(server.database(), &sound)
        }
        .unwrap();
        expect_stall(&server, &mut host).await;
        stop(&mut server, "-TERM");
        assert!(fs::read(server.database()).unwrap() == sound);
        server.restart();
        assert!(!has_ann(&server, &party).await);
        if is_moved {
            let is_rescued = |it: &PathBuf| it.to_string_lossy().contains("rescued");
            let rescued = files(server.folder.path()).into_iter().find(is_rescued).unwrap();
            restore(&mut server, &rescued);
            assert!(has_ann(&server, &party).await);
        }
    }
}

#[tokio::test]
async fn closing_the_terminal_leaves_one_file_and_a_backup_with_no_deleted_name() {
    let mut server = Server::with(&["--backups", "2"]);
    let backups = server.folder.path().join("bunco.db-backups");
    fs::create_dir(&backups).unwrap();
    for name in ["bunco-2001-01-01.db", "bunco-2001-01-02.db", "mine.db"] {
        fs::write(backups.join(name), "").unwrap();
    }
    let (party, ..) = with_ann(&server).await;
    server.create(json!({"kind": "solo"})).await;
    let (gone, mut host, _) = server.lobby(json!({}), 0).await;
    let names: Vec<_> = (0..900).map(|guest| format!("Wilhelmina {guest}")).collect();
    host.must(json!({"type": "add_guests", "names": names, "here": false})).await;
    let delete = server.request(reqwest::Method::DELETE, &format!("/api/v1/parties/{}", gone.id));
    assert_eq!(answer(delete.bearer_auth(&gone.token)).await.0, 204);
    stop(&mut server, "-HUP");
    assert!(!server.folder.path().join("bunco.db-wal").exists());
    assert!(!String::from_utf8_lossy(&fs::read(server.database()).unwrap()).contains("Wilhelmina"));

    let [older, _, _] = &files(&backups)[..] else { panic!("{:?}", files(&backups)) };
    assert!(older.ends_with("bunco-2001-01-02.db"));
    fs::remove_file(server.database()).unwrap();
    server.restart();
    let fullest = backups.join("bunco-fullest.db");
    assert!(server.greeting.contains(&format!("restore \"{}\" --database", fullest.display())));
    // She starts a game before she reads that.
    server.create(json!({"kind": "solo"})).await;
    stop(&mut server, "-TERM");
    server.restart();
    restore(&mut server, &fullest);
    assert!(has_ann(&server, &party).await);
}

#[tokio::test]
async fn a_file_that_is_moved_away_and_back_is_whole() {
    let mut server = Server::frozen();
    let (party, mut host, elsewhere) = with_ann(&server).await;
    fs::rename(server.database(), &elsewhere).unwrap();
    expect_stall(&server, &mut host).await;
    fs::rename(&elsewhere, server.database()).unwrap();
    server.restart();
    assert!(has_ann(&server, &party).await);
}

#[tokio::test]
async fn a_backup_copied_into_place_after_a_crash_takes_in_no_old_journal() {
    let mut server = Server::frozen();
    let (party, _host, copy) = with_ann(&server).await;
    server.kill();
    fs::copy(copy, server.database()).unwrap();
    server.restart();
    assert!(!has_ann(&server, &party).await);
}

#[tokio::test]
async fn under_nohup_it_outlives_its_terminal() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap "" HUP; exec "$0" "$@""#, env!("CARGO_BIN_EXE_bunco")]);
    shell.env("BUNCO_LOG", "off");
    let mut server = Server::run(shell, &[]);
    signal(server.process().id(), "-HUP");
    with_ann(&server).await;
}
