//! `bunco backup` and `bunco restore`.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::json;

use crate::support::*;

/// The error is the one line that it printed.
fn run(command: &str, database: &Path, copy: &Path) -> Result<(), String> {
    let output = bunco().arg(command).arg(copy).arg("--database").arg(database).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(message.lines().count() as i32, output.status.code().unwrap(), "{message}");
    if output.status.success() { Ok(()) } else { Err(message) }
}

pub fn back_up(database: &Path, copy: &Path) -> Result<(), String> {
    run("backup", database, copy)
}

pub fn restore(server: &mut Server, copy: &Path) {
    assert!(run("restore", &server.database(), copy).unwrap_err().contains("stop it first"));
    server.kill();
    run("restore", &server.database(), copy).unwrap();
    server.restart();
}

fn contents(folder: &Path) -> Vec<(String, Option<Vec<u8>>)> {
    let files = fs::read_dir(folder).unwrap().flatten();
    let mut files: Vec<_> =
        files.map(|file| (file.path().display().to_string(), fs::read(file.path()).ok())).collect();
    files.sort();
    files
}

#[tokio::test]
async fn a_backup_taken_in_mid_game_plays_on_from_the_same_roll() {
    let mut server = Server::frozen();
    let copy = server.folder.path().join("Zoë's copy.db");
    back_up(&server.database(), &copy).unwrap();
    let (party, mut host, mut guests) = server.lobby(json!({}), 4).await;
    host.must(json!({"type": "start"})).await;
    for guest in &mut guests {
        guest.act(json!({"type": "ready", "round": 0})).await;
    }
    let (roller, _) = roller_and_other(&mut guests).await;
    let (token, before) = (roller.token.clone(), roller.view["table"].clone());

    // Over the earlier backup, and with a write half done.
    let writer = Connection::open(server.database()).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE; DELETE FROM log").unwrap();
    back_up(&server.database(), &copy).unwrap();
    drop(writer);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&copy).unwrap()) & 0o777, 0o600);
    roller.must(roller.roll()).await;
    let after = roller.sync().await["table"].clone();

    restore(&mut server, &copy);
    let mut roller = Client::connect(&server, &party, &token).await;
    assert_eq!(roller.sync().await["table"]["turn"], before["turn"]);
    roller.must(roller.roll()).await;
    let again = &roller.sync().await["table"];
    assert!(after["recent"][0]["dice"].is_array(), "{after}");
    assert_eq!(again["turn"], after["turn"]);
    assert_eq!(again["recent"][0]["dice"], after["recent"][0]["dice"]);
}

#[tokio::test]
async fn an_older_format_is_copied_as_it_is_and_upgraded_when_served() {
    let mut server = Server::frozen();
    let party = server.create(json!({"kind": "solo"})).await;
    let (old, copy) = (server.folder.path().join("old.db"), server.folder.path().join("copy.db"));
    back_up(&server.database(), &old).unwrap();
    let first_format = "ALTER TABLE parties DROP kept; ALTER TABLE parties DROP deleted;
                        DROP TABLE recent; DROP TABLE details; DROP TABLE club_parties;
                        DROP TABLE club_log; DROP TABLE clubs; PRAGMA user_version = 1";
    Connection::open(&old).unwrap().execute_batch(first_format).unwrap();

    let before = fs::read(&old).unwrap();
    back_up(&old, &copy).unwrap();
    assert!(fs::read(&old).unwrap() == before);
    restore(&mut server, &copy);
    let mut you = server.host(&party).await;
    you.must(you.roll()).await;
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_touches_nothing() {
    let mut server = Server::start();
    server.kill();
    let file = |name: &str| server.folder.path().join(name);
    back_up(&server.database(), &file("earlier.db")).unwrap();
    let sound = fs::read(file("earlier.db")).unwrap();
    fs::write(file("torn.db"), [&sound[..4096], &vec![0xff; sound.len() - 4096]].concat()).unwrap();
    fs::write(file("letter.txt"), "Dear Rosa, ".repeat(100)).unwrap();
    Connection::open(file("recipes.db")).unwrap().execute_batch("CREATE TABLE pies (a)").unwrap();
    fs::create_dir(file("folder")).unwrap();

    let before = contents(server.folder.path());
    for (database, copy, cause) in [
        ("missing.db", "copy.db", "no such database"),
        ("letter.txt", "copy.db", "not Bunco's"),
        ("recipes.db", "copy.db", "not Bunco's"),
        ("torn.db", "earlier.db", "damaged"),
        ("bunco.db", "folder/../bunco.db", "the database itself"),
        ("bunco.db", "bunco.db-wal", "the database itself"),
        ("bunco.db", "letter.txt", "not an earlier backup"),
        ("bunco.db", "recipes.db", "not an earlier backup"),
        ("bunco.db", "folder", "not an earlier backup"),
        ("earlier.db", "bunco.db", "not an earlier backup"),
        ("bunco.db", "nowhere/copy.db", "folder does not exist"),
    ] {
        let message = back_up(&file(database), &file(copy)).unwrap_err();
        assert!(message.contains(cause), "{message}");
        assert!(contents(server.folder.path()) == before, "{database} to {copy}");
    }
    for (url, cause) in [
        ("postgres://rosa:hunter2@127.0.0.1/bunco", "pg_dump"),
        ("mysql://rosa:hunter2@127.0.0.1/bunco", "postgres://"),
        ("host=127.0.0.1 password=hunter2", "postgres://"),
    ] {
        let message = back_up(url.as_ref(), &file("copy.db")).unwrap_err();
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
async fn nothing_unsound_or_empty_replaces_a_good_file() {
    let (mut server, empty) = (Server::frozen(), Server::frozen());
    let party = server.create(json!({"kind": "solo"})).await;
    let file = |name: &str| empty.folder.path().join(name);
    back_up(&server.database(), &file("good.db")).unwrap();
    server.kill();
    let good = fs::read(file("good.db")).unwrap();
    assert!(back_up(&empty.database(), &file("good.db")).unwrap_err().contains("is empty"));
    for missing in [1, 100, 4096] {
        fs::write(file("cut.db"), &good[..good.len() - missing]).unwrap();
        assert!(back_up(&file("cut.db"), &file("good.db")).unwrap_err().contains("damaged"));
        assert!(
            run("restore", &server.database(), &file("cut.db")).unwrap_err().contains("damaged")
        );
    }
    assert!(fs::read(file("good.db")).unwrap() == good);

    fs::write(server.database(), "Dear Rosa, ".repeat(100)).unwrap();
    run("restore", &server.database(), &file("good.db")).unwrap();
    let kept =
        contents(server.folder.path()).into_iter().filter(|(name, _)| name.contains("replaced"));
    assert!(kept.filter_map(|(_, bytes)| bytes).any(|it| it.starts_with(b"Dear Rosa")));
    server.restart();
    server.host(&party).await;
}
