//! What only PostgreSQL has: other servers, a network, and TLS.

use std::sync::LazyLock;
use std::time::Duration;

use super::cluster::Cluster;
use super::*;
use crate::store::postgres::{Address, OpenError};

/// Tests that use it make a database each, and never stop it.
pub static SHARED: LazyLock<Cluster> = LazyLock::new(Cluster::new);

pub async fn open(url: &str) -> Result<Postgres, OpenError> {
    Postgres::open(&Address::parse(url)?).await
}

async fn refusal(url: &str) -> String {
    let message = open(url).await.err().unwrap_or_else(|| panic!("{url} opened")).to_string();
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

async fn next(news: &mut broadcast::Receiver<News>) -> News {
    tokio::time::timeout(Duration::from_secs(60), news.recv()).await.unwrap().unwrap()
}

/// A connection of the test's own, with `sql` begun and not committed.
async fn holding(url: &str, sql: &str) -> tokio_postgres::Client {
    let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    client.batch_execute(&format!("BEGIN; {sql}")).await.unwrap();
    client
}

/// Commits once someone is waiting for it.
async fn commit_when_awaited(client: tokio_postgres::Client) {
    let awaited = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))";
    while client.query(awaited, &[]).await.unwrap().is_empty() {}
    client.batch_execute("COMMIT").await.unwrap();
}

#[tokio::test]
async fn servers_that_start_together_hear_each_other_and_not_themselves() {
    let url = SHARED.new_database();
    let (one, other) = tokio::try_join!(open(&url), open(&url)).unwrap();
    let (mut own, mut news) = (one.news().unwrap(), other.news().unwrap());

    // More in one commit than one notice can name.
    let parties = join_all((0..400).map(|_| found(&one, ""))).await;
    join_all(parties.iter().map(|party| one.append(batch(party, 1, "second")))).await;
    let mut heard = Vec::new();
    for _ in &parties {
        heard.push(next(&mut news).await);
    }
    assert!(
        parties.iter().all(|party| heard.contains(&News::Appended { party: party.id, len: 2 }))
    );

    let party = parties[0].id;
    one.append(batch(&parties[0], 1, "stale")).await.unwrap_err();
    SHARED.sql(&url, "NOTIFY bunco; NOTIFY bunco, '1 danced 2'; NOTIFY bunco, '1 appended x:'");
    for text in ["x".repeat(9_000), "\0".into(), "a cheer 🎉".into()] {
        one.gossip(party, text);
    }
    assert_eq!(next(&mut news).await, News::Gossip { party, text: "a cheer 🎉".into() });
    one.delete(party).await.unwrap();
    assert_eq!(next(&mut news).await, News::Deleted(party));

    let age = other.ages(FIRST, 1, false).await.unwrap()[0];
    other.delete_unchanged(age).await.unwrap();
    assert_eq!(next(&mut own).await, News::Deleted(age.party));
}

#[tokio::test]
async fn a_deletion_and_an_append_in_flight_together_have_one_winner() {
    let url = SHARED.new_database();
    let store = open(&url).await.unwrap();
    let party = found(&store, "").await;
    let age = store.ages(FIRST, 1, false).await.unwrap()[0];
    let append = holding(&url, &format!("INSERT INTO log VALUES ({}, 1, 0, '')", party.id.0)).await;
    let (outcome, ()) = tokio::join!(store.delete_unchanged(age), commit_when_awaited(append));
    assert_eq!(outcome, Err(StoreError::Conflict));

    let neighbour = found(&store, "").await;
    let delete = holding(&url, &format!("DELETE FROM parties WHERE id = {}", party.id.0)).await;
    let outcomes = tokio::join!(
        store.append(batch(&party, 2, "late")),
        store.append(batch(&neighbour, 1, "next")),
        commit_when_awaited(delete),
    );
    assert_eq!(outcomes, (Err(StoreError::Conflict), Ok(()), ()));

    // A long deletion that was cut short stays hidden, and can be finished.
    let long = "INSERT INTO log SELECT id, generate_series(2, 2499), 0, '' FROM parties";
    SHARED.sql(&url, &format!("{long}; UPDATE parties SET kept = true, deleted = true"));
    assert_eq!(store.header(neighbour.id, 0).await, Ok(None));
    assert!(log(&store, &neighbour).await.is_empty());
    assert_eq!(store.append(batch(&neighbour, 2500, "")).await, Err(StoreError::Conflict));
    assert!(store.ages(FIRST, 1, false).await.unwrap()[0].deleted);
    store.delete(neighbour.id).await.unwrap();
    assert_eq!(SHARED.sql(&url, "SELECT id FROM parties UNION SELECT party FROM log"), "");
}

#[tokio::test]
async fn a_restart_fails_writes_for_a_while_and_then_says_that_news_was_missed() {
    let cluster = Cluster::new();
    let (one, other) = (open(&cluster.url()).await.unwrap(), open(&cluster.url()).await.unwrap());
    let mut news = other.news().unwrap();
    let party = found(&one, "").await;
    one.append(batch(&party, 1, "second")).await.unwrap();
    assert_eq!(next(&mut news).await, News::Appended { party: party.id, len: 2 });

    cluster.stop();
    assert!(matches!(one.append(batch(&party, 2, "lost")).await, Err(StoreError::Failed(_))));
    assert!(matches!(other.header(party.id, 0).await, Err(StoreError::Failed(_))));
    cluster.start();
    assert_eq!(next(&mut news).await, News::Missed);
    one.append(batch(&party, 2, "third")).await.unwrap();
    assert_eq!(next(&mut news).await, News::Appended { party: party.id, len: 3 });
    assert_eq!(log(&other, &party).await, ["first", "second", "third"]);
}

#[tokio::test]
async fn a_database_that_does_not_answer_is_given_up_on() {
    let url = SHARED.new_database();
    let store = open(&url).await.unwrap();
    let party = found(&store, "").await;
    let lock = holding(&url, "LOCK TABLE log").await;
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();

    tokio::time::pause();
    let late = StoreError::Failed("it did not answer in time".into());
    assert_eq!(store.read(party.id, 0, 9).await, Err(late.clone()));
    assert_eq!(store.append(batch(&party, 5, "")).await, Err(late));
    let message = refusal(&format!("postgres://bunco@{}", silent.local_addr().unwrap())).await;
    assert!(message.contains("did not answer"), "{message}");
    tokio::time::resume();

    lock.batch_execute("COMMIT").await.unwrap();
    assert_eq!(store.append(batch(&party, 1, "second")).await, Ok(()));
}

#[tokio::test]
async fn commits_are_durable_and_errors_quote_no_rows() {
    let url = SHARED.new_database();
    let store = open(&format!("{url}?options=-c%20synchronous_commit%3Doff")).await.unwrap();
    SHARED.sql(
        &url,
        "ALTER TABLE log ADD CHECK (current_setting('synchronous_commit') = 'on'),
         ADD CHECK (seq <> 2), ADD CHECK (body NOT LIKE 'Mei%' OR body::int > 0)",
    );
    let party = found(&store, "").await;
    let bad_value = store.append(batch(&party, 1, "Mei Chen")).await.unwrap_err();
    store.append(batch(&party, 1, "second")).await.unwrap();
    let bad_row = store.append(batch(&party, 2, "Rosa Chen")).await.unwrap_err();
    for message in [bad_value.to_string(), bad_row.to_string()] {
        assert!(message.contains("SQLSTATE") && !message.contains("Chen"), "{message}");
    }
}

#[tokio::test]
async fn a_database_that_cannot_be_used_is_refused_and_left_as_it_was() {
    let url = SHARED.new_database();
    SHARED.sql(&url, "CREATE TABLE recipes ()");
    assert!(refusal(&url).await.contains("another program"));
    assert_eq!(SHARED.sql(&url, "SELECT to_regclass('parties')"), "");

    SHARED.sql(&url, "DROP TABLE recipes");
    open(&url).await.unwrap();
    SHARED.sql(&url, "UPDATE bunco_format SET format = 99");
    assert!(refusal(&url).await.contains("newer version of Bunco (format 99)"));

    SHARED.sql(&url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    for (url, cause) in [
        (format!("{url}?dbname=latin"), "UTF8"),
        (format!("{url}_not"), "does not exist"),
        (url.replace(&SHARED.password, "hunter2"), "password authentication failed"),
        (url.replace(&SHARED.password, "a@hunter2"), "%40"),
        (format!("{url}?sslmode=require"), "does not support TLS"),
        (format!("{url}?sslmode=always"), "sslmode is"),
        (format!("{url}?colour=red"), "colour"),
        ("postgres:///bunco".into(), "no host"),
    ] {
        let message = refusal(&url).await;
        assert!(message.contains(cause) && !message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
async fn each_tls_mode_checks_what_it_promises_with_openssl() {
    let cluster = Cluster::with_tls();
    let url = |host: &str, mode: &str, roots: &str| {
        let url = cluster.url().replace("127.0.0.1", host);
        let url = format!("{url}?hostaddr=127.0.0.1&sslmode={mode}&application_name={mode}");
        match roots {
            "" => url,
            file => format!("{url}&sslrootcert={}", cluster.file(file).display()),
        }
    };
    let (named, misnamed) = ("127.0.0.1", "localhost");

    for (host, mode, roots, encrypted) in [
        (named, "disable", "", "f"),
        (misnamed, "prefer", "", "t"),
        (misnamed, "require", "", "t"),
        (misnamed, "verify-ca", "ca.crt", "t"),
        (named, "verify-full", "ca.crt", "t"),
    ] {
        let _store = open(&url(host, mode, roots)).await.unwrap();
        let sql = format!(
            "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
             WHERE application_name = '{mode}'"
        );
        assert_eq!(cluster.sql(&cluster.url(), &sql), encrypted, "{mode}");
    }
    for (host, mode, roots, cause) in [
        (named, "verify-full", "", "certificate"),
        (named, "verify-full", "other.crt", "UnknownIssuer"),
        (named, "verify-ca", "other.crt", "UnknownIssuer"),
        (named, "require", "other.crt", "UnknownIssuer"),
        (misnamed, "verify-full", "ca.crt", "not valid for name"),
        (named, "verify-ca", "", "needs sslrootcert"),
        (named, "verify-full", "missing.crt", "cannot read"),
        (named, "verify-full", "password", "no PEM certificate"),
    ] {
        let message = refusal(&url(host, mode, roots)).await;
        assert!(message.contains(cause), "{mode} {roots}: {message}");
    }

    cluster.present("other");
    cluster.restart();
    open(&url(named, "verify-full", "other.crt")).await.unwrap();
    assert!(refusal(&url(misnamed, "verify-full", "other.crt")).await.contains("not valid for"));
    assert!(refusal(&url(named, "verify-full", "ca.crt")).await.contains("certificate"));
}

#[tokio::test]
async fn a_silent_first_host_does_not_hide_the_second() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = SHARED.new_database().replace('@', &format!("@{},", silent.local_addr().unwrap()));
    assert!(Address::parse(&url).unwrap().to_string().contains(','), "{url}");
    open(&url).await.unwrap().set_note(Note::Tried, 1).await.unwrap();
}
