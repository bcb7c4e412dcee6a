//! Nights of every kind, in both databases: they open as they were, and can be played to the end.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::{assert_holds, assert_holds_but, body, fixture, json_fixture};
use crate::support::*;

/// Or by now they would be cleared as abandoned.
const REVIVE: &str = "UPDATE parties SET code_expires = 1000000000000000";

/// Times that move on by as long as the party lay unopened.
const DEADLINES: [&str; 3] = ["deadline", "wait_until", "call_by"];

#[tokio::test]
async fn nights_on_sqlite_open_whole_and_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bunco.db");
    std::fs::write(&file, fixture("sqlite.db")).unwrap();
    rusqlite::Connection::open(&file).unwrap().execute(REVIVE, []).unwrap();
    open_and_play_on(file.to_str().unwrap(), &json_fixture("sqlite.json")).await;
}

#[cfg(unix)]
#[tokio::test]
async fn nights_on_postgres_open_whole_and_go_on() {
    let cluster = crate::postgres::Cluster::new();
    let dump = String::from_utf8(fixture("postgres.sql")).unwrap();
    // Older versions of psql do not know `\restrict` and `\unrestrict`.
    let lines = dump.split_inclusive('\n');
    let dump: String =
        lines.filter(|it| !(it.starts_with('\\') && it.contains("restrict"))).collect();
    cluster.restore(&cluster.url(), &dump);
    cluster.sql(&cluster.url(), REVIVE);
    open_and_play_on(&cluster.url(), &json_fixture("postgres.json")).await;
}

async fn open_and_play_on(database: &str, nights: &[Value]) {
    let mut server = Server::with(&["--database", database, "--time-scale", "1000"]);
    for night in nights {
        compare(&server, night, "stored").await;
        for step in list(&night["next"]) {
            let device = step["device"].as_u64().unwrap() as usize;
            connect(&server, night, device).await.must(step["action"].clone()).await;
        }
    }

    // Now each log is part released and part new.
    server.restart();
    for night in nights.iter().filter(|night| night["then"].is_object()) {
        compare(&server, night, "then").await;
    }
    drop(server);

    let server = Server::with(&["--database", database, "--time-scale", "0.001"]);
    let is_unfinished = |night: &&Value| night["stored"]["views"][0]["room"]["phase"] != "finished";
    join_all(nights.iter().filter(is_unfinished).map(|night| finish(&server, night))).await;
}

/// Checks all that the release showed to each device, and served, at this `stage`.
async fn compare(server: &Server, night: &Value, stage: &str) {
    let place = format!("{}: {stage}", night["about"]);
    // The next steps have other times and ids than the release gave them.
    let varies =
        |key: &str| DEADLINES.contains(&key) || (stage == "then" && ["at", "tap"].contains(&key));
    for (device, view) in list(&night[stage]["views"]).iter().enumerate() {
        let mut view = view.clone();
        for guest in view["people"]["guests"].as_array_mut().unwrap() {
            guest.as_object_mut().unwrap().remove("online");
        }
        let found = connect(server, night, device).await.view;
        assert_holds_but(&found, &view, &format!("{place}, device {device}"), &varies);
    }
    let token = night["devices"][0]["token"].as_str().unwrap();
    for (path, answer) in night[stage]["answers"].as_object().unwrap() {
        let response = server.request(Method::GET, path).bearer_auth(token).send().await.unwrap();
        assert_holds_but(&body(response).await, answer, &format!("{place}, {path}"), &varies);
    }
}

/// Device 0 is the host's.
async fn connect(server: &Server, night: &Value, device: usize) -> Client {
    let id = night["party"].as_str().unwrap().into();
    let mut hello = night["devices"][device].clone();
    hello["topics"] = json!(["people", "seating", "board", "standings", "desk"]);
    let party = Party { id, code: Value::Null, token: String::new() };
    let mut client = Client::open(server, &party, hello).await;
    client.until(|view| view["me"].is_object()).await;
    client
}

/// New seats may be given otherwise than the release gave them, so the record is the judge here.
async fn finish(server: &Server, night: &Value) {
    let mut host = connect(server, night, 0).await;
    if host.view["room"]["paused"] == true {
        host.must(json!({"type": "pause", "on": false})).await;
    }
    if host.view["party"]["commitment"].is_string() {
        // Everyone is rolled for, and nothing waits for a press.
        host.set_waits(Some(5), Some(5)).await;
        if host.view["room"]["phase"] == "lobby" {
            host.must(json!({"type": "start"})).await;
        }
        if host.view["party"]["kind"] == "solo" {
            host.play_until(in_phase("finished")).await;
        }
        host.until_phase("finished").await;
    }
    while host.view["room"]["phase"] != "finished" {
        for action in hosts_next_steps(server, night, &host.view).await {
            host.must(action).await;
        }
    }
    let record = verified_record(server, &host.view).await;
    let before = &night["stored"]["views"][0];
    let about = night["about"].as_str().unwrap();
    assert_holds(&record["rules"], &before["party"]["rules"], about);
    assert_eq!(list(&record["rounds"]).len(), before["room"]["rounds"], "{about}");
}

/// With real dice. The first side wins at every table that has not reported.
async fn hosts_next_steps(server: &Server, night: &Value, view: &Value) -> Vec<Value> {
    let (room, round) = (&view["room"], &view["room"]["round"]);
    let step = match room["phase"].as_str().unwrap() {
        _ if room["tie"].is_object() => {
            json!({"type": "settle_tie", "tie": room["tie"]["tie"], "winner": null})
        }
        "playing" => {
            let path =
                format!("/api/v1/parties/{}/rounds/{round}", night["party"].as_str().unwrap());
            let token = night["devices"][0]["token"].as_str().unwrap();
            let (_, sheets) = answer(server.request(Method::GET, &path).bearer_auth(token)).await;
            let report = |sheet: &Value| {
                let winners = &sheet["sides"][0]["seats"];
                let change = json!({"type": "report", "winners": winners, "sure": true});
                json!({"type": "score", "round": round, "table": sheet["table"], "change": change})
            };
            let open = list(&sheets).iter().filter(|sheet| sheet["winner"].is_null());
            let reports: Vec<_> = open.map(report).collect();
            assert!(!reports.is_empty(), "{}: every table has reported", night["about"]);
            return reports;
        }
        "picking" => json!({"type": "pick", "round": round, "target": 2}),
        "prizes" => json!({"type": "reveal", "shown": list(&view["results"]["prizes"]).len()}),
        _ => json!({"type": "next", "round": round}),
    };
    vec![step]
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
