//! Guests' phones, e-mails and notes: who can have them, and when they go.

use std::fs::{self, File};

use reqwest::Method;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::*;

/// In every detail, so that one search finds any of them.
const MARK: &str = "hush-hush";

fn details(name: &str) -> Value {
    let text = format!("{MARK} {name}");
    json!({"phone": text, "email": text, "note": text, "table": text, "tickets": 2, "sub": true})
}

async fn call(
    server: &Server,
    method: Method,
    party: &Party,
    token: &str,
    body: Value,
) -> (u16, Value) {
    let request = server.request(method, &format!("/api/v1/parties/{}/details", party.id));
    answer(request.bearer_auth(token).json(&body)).await
}

async fn save(server: &Server, party: &Party, changes: Value) -> u16 {
    call(server, Method::POST, party, &party.token, changes).await.0
}

async fn read(server: &Server, party: &Party) -> Value {
    call(server, Method::GET, party, &party.token, Value::Null).await.1
}

fn rows(server: &Server) -> u32 {
    let database = Connection::open(server.database()).unwrap();
    database.query_row("SELECT count(*) FROM details", [], |row| row.get(0)).unwrap()
}

/// Ann, Bea, Cy and Dee, each with details.
async fn listed(server: &Server) -> (Party, Client) {
    let party = server.create(json!({"kind": "real_dice"})).await;
    let mut host = server.host(&party).await;
    let names = ["Ann", "Bea", "Cy", "Dee"];
    host.must(json!({"type": "add_guests", "names": names, "here": true})).await;
    let changes = (0..).zip(names).map(|(id, name)| (format!("{id}"), details(name))).collect();
    assert_eq!(save(server, &party, Value::Object(changes)).await, 204);
    (party, host)
}

async fn finish(host: &mut Client) {
    host.must(json!({"type": "start"})).await;
    host.must(json!({"type": "next", "round": 0})).await;
    host.must(json!({"type": "close_round", "round": 0})).await;
    host.must(json!({"type": "end_early"})).await;
    while host.sync().await["room"]["phase"] == "prizes" {
        let shown = host.view["results"]["prizes"].as_array().map_or(0, Vec::len);
        let tie = host.view["room"]["tie"]["tie"].clone();
        host.must(match tie {
            Value::Null => json!({"type": "reveal", "shown": shown}),
            tie => json!({"type": "settle_tie", "tie": tie, "winner": null}),
        })
        .await;
    }
    host.until_phase("finished").await;
}

#[tokio::test]
async fn details_reach_those_who_run_the_party_and_nothing_else() {
    let output = tempfile::NamedTempFile::new().unwrap();
    let mut command = bunco();
    command.env("BUNCO_LOG", "trace").stderr(File::create(output.path()).unwrap());
    let server = Server::run(command, &[]);
    let (party, mut host) = listed(&server).await;
    let (mut ann, mut bea) = (server.guest(&party, "Ann").await, server.guest(&party, "Bea").await);
    let mut watcher = server.watcher(&party).await;
    host.must(json!({"type": "set_cohost", "guest": 1, "on": true})).await;
    let signs = server.request(Method::GET, &format!("/api/v1/parties/{}/signs", party.id));
    let sign = answer(signs.bearer_auth(&party.token)).await.1[0].take();
    let table_token = sign["key"]["token"].as_str().unwrap();
    let hello = json!({"token": token(), "table_token": table_token, "topics": ["people", "desk"]});
    let mut keeper = Client::open(&server, &party, hello).await;
    assert_eq!(save(&server, &party, json!({"0": {"tickets": MARK}})).await, 400);
    finish(&mut host).await;

    let next_host = host.view["me"]["next_host_token"].as_str().unwrap();
    let key = host.view["results"]["key"].as_str().unwrap();
    for token in [&ann.token, &watcher.token, &keeper.token, table_token, next_host, key, ""] {
        for method in [Method::GET, Method::POST, Method::DELETE] {
            assert_eq!(call(&server, method, &party, token, json!({"0": null})).await.0, 404);
        }
    }
    for token in [&party.token, &bea.token] {
        let (_, all) = call(&server, Method::GET, &party, token, Value::Null).await;
        assert_eq!(all["0"], details("Ann"));
    }

    let mut said = vec![fs::read_to_string(output.path()).unwrap()];
    assert!(said[0].contains("a party was created"));
    for file in ["", "/standings.csv", "/record.json"] {
        let request = server.request(Method::GET, &format!("/api/v1/results/{key}{file}"));
        let response = request.send().await.unwrap().error_for_status().unwrap();
        said.push(response.text().await.unwrap());
    }
    for client in [&mut host, &mut ann, &mut bea, &mut watcher, &mut keeper] {
        client.until_phase("finished").await;
        said.append(&mut client.heard);
    }
    let log = "SELECT group_concat(body) FROM (SELECT body FROM log UNION SELECT body FROM recent)";
    let database = Connection::open(server.database()).unwrap();
    said.push(database.query_row(log, [], |row| row.get(0)).unwrap());
    assert_eq!(said.iter().find(|text| text.contains(MARK)), None);
}

#[tokio::test]
async fn details_go_when_erased_and_with_their_guest_and_their_party() {
    let mut server = Server::frozen();
    let (party, mut host) = listed(&server).await;
    host.must(json!({"type": "remove", "guest": 0})).await;
    assert_eq!(rows(&server), 3);
    assert_eq!(save(&server, &party, json!({"0": details("Ann")})).await, 400);
    let too_long = json!({"1": null, "2": {"note": "a".repeat(501)}});
    assert_eq!(save(&server, &party, too_long).await, 400);
    assert_eq!(rows(&server), 3);
    assert_eq!(save(&server, &party, json!({"1": null, "2": {"note": "dip"}})).await, 204);
    server.restart();
    assert_eq!(read(&server, &party).await, json!({"2": {"note": "dip"}, "3": details("Dee")}));

    let (other, _) = listed(&server).await;
    assert_eq!(call(&server, Method::DELETE, &party, &party.token, Value::Null).await.0, 204);
    assert_eq!((read(&server, &party).await, rows(&server)), (json!({}), 4));
    let delete = server.request(Method::DELETE, &format!("/api/v1/parties/{}", other.id));
    assert_eq!(answer(delete.bearer_auth(&other.token)).await.0, 204);
    assert_eq!(rows(&server), 0);
}

#[tokio::test]
async fn details_follow_their_guests_to_the_next_party_only_for_the_same_host() {
    let server = Server::start();
    let (party, mut host) = listed(&server).await;
    host.must(json!({"type": "remove", "guest": 1})).await;
    finish(&mut host).await;
    let again = |token: &Value| json!({"kind": "again", "party": party.id, "host_token": token});

    let handed_over = server.create(again(&host.view["me"]["next_host_token"])).await;
    assert_eq!(read(&server, &handed_over).await, json!({}));
    let hers = server.create(again(&json!(party.token))).await;
    let (carried, host) = (read(&server, &hers).await, server.host(&hers).await);
    let guests = host.view["people"]["guests"].as_array().unwrap();
    assert_eq!(guests.len(), 3);
    for guest in guests {
        assert_eq!(carried[guest["guest"].to_string()], details(guest["name"].as_str().unwrap()));
    }
}
