//! Which old parties are cleared, and which stay.

use std::process::Stdio;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::*;

/// The server's database, changed from outside.
struct Database(Connection);

impl Database {
    fn of(server: &Server) -> Self {
        Self(Connection::open(server.database()).unwrap())
    }

    fn run(&self, sql: &str, party: &Party) {
        assert!(self.0.execute(sql, [id(party)]).unwrap() > 0, "{sql}");
    }

    /// As if nobody had touched or opened it for that long.
    fn age(&self, party: &Party, days: i64) {
        let span = days * 86_400_000;
        self.run(&format!("UPDATE log SET at = at - {span} WHERE party = ?"), party);
        let sql = format!("UPDATE parties SET code_expires = code_expires - {span} WHERE id = ?");
        self.run(&sql, party);
    }

    fn finds(&self, sql: &str, party: &Party) -> bool {
        self.0.prepare(sql).unwrap().exists([id(party)]).unwrap()
    }

    fn holds(&self, party: &Party) -> bool {
        let sql = "SELECT 1 FROM parties WHERE id = ?1 UNION SELECT 1 FROM log WHERE party = ?1";
        self.finds(sql, party)
    }
}

fn id(party: &Party) -> i64 {
    i64::from_str_radix(&party.id, 16).unwrap()
}

/// Starts another server on the same file, and waits for its first sweep to clear something.
async fn sweep(server: &Server, args: &[&str]) {
    let mut command = tokio::process::Command::from(bunco());
    command.args(["serve", "--listen", "127.0.0.1:0", "--database"]).arg(server.database());
    command.args(args).env("BUNCO_LOG", "info").stdout(Stdio::null()).stderr(Stdio::piped());
    let mut sweeper = command.kill_on_drop(true).spawn().unwrap();
    let mut log = BufReader::new(sweeper.stderr.take().unwrap()).lines();
    let done = async { while !log.next_line().await.unwrap().unwrap().contains("cleared") {} };
    tokio::time::timeout(Duration::from_secs(60), done).await.expect("nothing was cleared");
}

async fn played(server: &Server) -> Party {
    let (party, mut host, _guests) = server.lobby(json!({}), 4).await;
    host.must(json!({"type": "start"})).await;
    party
}

async fn unopened(server: &Server, kind: &str) -> Party {
    server.create(json!({"kind": kind})).await
}

#[tokio::test]
async fn abandoned_lobbies_and_own_games_are_cleared_after_sixty_days() {
    let server = Server::frozen();
    let db = Database::of(&server);
    let kinds = ["online", "real_dice", "solo", "quick_scorer"];
    let (mut abandoned, mut stay) = (Vec::new(), Vec::new());
    for kind in kinds {
        let (old, recent) = (unopened(&server, kind).await, unopened(&server, kind).await);
        db.age(&old, 61);
        db.age(&recent, 59);
        // Looked at on day 59, without a change, and five days have passed since.
        let opened = unopened(&server, kind).await;
        db.age(&opened, 59);
        server.host(&opened).await.sync().await;
        db.age(&opened, 5);
        abandoned.push(old);
        stay.extend([recent, opened]);
    }
    let (night, damaged) = (played(&server).await, unopened(&server, "online").await);
    db.age(&night, 3_000);
    db.age(&damaged, 3_000);
    db.run("UPDATE log SET body = '{' WHERE party = ?", &damaged);

    sweep(&server, &[]).await;
    assert_eq!(abandoned.iter().map(|party| db.holds(party)).collect::<Vec<_>>(), [false; 4]);
    assert_eq!(stay.iter().map(|party| db.holds(party)).collect::<Vec<_>>(), [true; 8]);
    assert!(db.holds(&damaged));
    assert!(db.finds("SELECT 1 FROM parties WHERE id = ? AND kept AND NOT deleted", &night));
}

#[tokio::test]
async fn the_operators_limit_clears_played_parties_but_not_a_lobby_set_up_early() {
    let server = Server::frozen();
    let db = Database::of(&server);
    let parties = [
        (played(&server).await, 8, false),
        (played(&server).await, 100, false),
        (played(&server).await, 6, true),
        (unopened(&server, "solo").await, 8, false),
        (unopened(&server, "online").await, 30, true),
    ];
    parties.iter().for_each(|(party, days, _)| db.age(party, *days));
    db.run("UPDATE parties SET kept = 1 WHERE id = ?", &parties[1].0);

    sweep(&server, &["--keep-days", "7"]).await;
    for (party, days, stays) in &parties {
        assert_eq!(db.holds(party), *stays, "after {days} days");
    }
}

#[tokio::test]
async fn a_long_deletion_that_was_cut_short_stays_hidden_and_is_finished() {
    let server = Server::frozen();
    let db = Database::of(&server);
    let party = unopened(&server, "solo").await;
    let long = "WITH RECURSIVE n(seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n LIMIT 2500)
                INSERT INTO log SELECT ?, seq, 0, '' FROM n";
    db.run(long, &party);
    db.run("UPDATE parties SET kept = 1, deleted = 1 WHERE id = ?", &party);
    let path = format!("/api/v1/parties/{}/rolls", party.id);
    let rolls = server.request(reqwest::Method::GET, &path).bearer_auth(&party.token);
    assert_eq!(answer(rolls).await.0, 404);

    sweep(&server, &[]).await;
    assert!(!db.holds(&party));
}

#[tokio::test]
async fn a_club_keeps_the_results_of_a_party_that_is_cleared_before_anyone_looked() {
    let server = Server::frozen();
    let (db, club) = (Database::of(&server), crate::clubs::Club::new(&server).await);
    let (party, _host) = club.play(&server).await;
    db.age(&party, 400);
    sweep(&server, &["--keep-days", "1"]).await;
    assert!(!db.holds(&party));
    assert_eq!(club.winnings(&server).await.iter().sum::<u64>(), 1600);
}
