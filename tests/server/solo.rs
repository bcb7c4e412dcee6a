//! Playing the computer.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn all_six_rounds_are_played_and_every_roll_is_in_the_log() {
    let server = Server::start();
    let party = server.create(json!({"kind": "solo"})).await;
    let mut you = server.host(&party).await;
    assert!(party.code.is_null() && you.view["party"]["standard"] == true);
    you.play_until(in_phase("finished")).await;

    let record = verified_record(&server, &you.view).await;
    let path = format!("/api/v1/parties/{}/rolls", party.id);
    let (_, log) = answer(server.request(Method::GET, &path).bearer_auth(&party.token)).await;
    assert_eq!(log.as_array().unwrap().len(), 6);
    for (round, (logged, recorded)) in
        log.as_array().unwrap().iter().zip(record["rounds"].as_array().unwrap()).enumerate()
    {
        assert_eq!(logged["target"], round + 1);
        assert_eq!(logged["seats"][0]["name"], ["You", "Computer"][round % 2]);
        let dice = |round: &serde_json::Value| -> Vec<_> {
            round["rolls"].as_array().unwrap().iter().map(|roll| roll["dice"].clone()).collect()
        };
        assert_eq!(dice(logged), dice(recorded));
    }
    assert_eq!(you.view["me"]["outcome"]["points"], you.view["card"]["rows"][0]["points"]);
}

#[tokio::test]
async fn every_preset_can_be_played_with_eleven_computers() {
    let server = Server::start();
    let (_, presets) = server.get("/api/v1/presets").await;
    let games = presets.as_array().unwrap().iter().map(async |preset| {
        let rules = json!({"preset": preset["name"], "sets": 1, "goal": 4, "round_seconds": 10});
        let party = server.create(json!({"kind": "solo", "players": 12, "rules": rules})).await;
        let mut you = server.host(&party).await;
        you.play_until(in_phase("finished")).await;
        assert_eq!(you.view["party"]["standard"], false);
        you.view
    });
    for view in futures_util::future::join_all(games).await {
        assert_eq!(
            verified_record(&server, &view).await["standings"].as_array().unwrap().len(),
            12
        );
    }
}

#[tokio::test]
async fn a_killed_server_resumes_at_the_same_roll_and_a_resent_roll_counts_once() {
    let mut server = Server::frozen();
    let party = server.create(json!({"kind": "solo"})).await;
    let mut you = server.host(&party).await;
    let roll = you.roll();
    assert_eq!(you.act_as("first", roll.clone()).await, "done");
    assert_eq!(you.view["table"]["turn"], 1);

    server.restart();
    let mut again = server.host(&party).await;
    assert_eq!(again.act_as("first", roll.clone()).await, "done");
    assert_eq!(again.act_as("second", roll).await, "too_late");
    for part in ["table", "card", "me", "party"] {
        assert_eq!(again.view[part], you.view[part]);
    }
}

#[tokio::test]
async fn nobody_else_can_open_it() {
    let server = Server::frozen();
    let party = server.create(json!({"kind": "solo"})).await;
    let stranger = Client::open(&server, &party, json!({"token": token(), "code": "KTRWB"})).await;
    assert_eq!(stranger.farewell().await, "not_found");
    for (method, path) in [(Method::GET, "/rolls"), (Method::DELETE, "")] {
        let request = server.request(method, &format!("/api/v1/parties/{}{path}", party.id));
        assert_eq!(answer(request.bearer_auth(token())).await.0, 404);
    }
}

#[tokio::test]
async fn a_game_that_cannot_be_played_is_refused_with_the_cause() {
    let server = Server::frozen();
    for (body, cause) in [
        (json!({"kind": "solo", "token": token(), "players": 13}), "2 to 12"),
        (json!({"kind": "solo", "token": token(), "rules": {"gaol": 5}}), "gaol"),
        (json!({"kind": "solo", "token": "short"}), "32 to 64"),
        (json!({"kind": "duet", "token": token()}), "duet"),
    ] {
        let (status, problem) = server.post("/api/v1/parties", body).await;
        assert_eq!(status, 400);
        assert!(problem["message"].as_str().unwrap().contains(cause), "{problem}");
    }
}
