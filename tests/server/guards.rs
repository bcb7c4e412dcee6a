//! Requests and messages that should get nowhere.

use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::*;

#[tokio::test]
async fn other_sites_and_other_names_are_turned_away() {
    let server = Server::with(&["--public-url", "https://bunco.example.org"]);
    let presets = || server.request(Method::GET, "/api/v1/presets");
    assert_eq!(answer(presets().header("host", "elsewhere.example.org")).await.0, 421);
    assert_eq!(answer(presets().header("origin", "https://elsewhere.example.org")).await.0, 403);
    assert_eq!(
        answer(
            presets()
                .header("host", "bunco.example.org")
                .header("origin", "https://bunco.example.org")
        )
        .await
        .0,
        200
    );
    assert_eq!(
        server.get("/api/v1/server").await.1,
        json!({"reach": "anyone", "url": "https://bunco.example.org", "can_open_lan": false})
    );

    let party = server.create(json!({"kind": "online"})).await;
    let mut request = party.socket_url(&server).into_client_request().unwrap();
    request.headers_mut().insert("origin", "https://elsewhere.example.org".parse().unwrap());
    let refused = tokio_tungstenite::connect_async(request).await;
    assert!(matches!(refused, Err(Error::Http(response)) if response.status() == 403));
}

#[tokio::test]
async fn wrong_codes_are_slowed_but_a_hall_of_right_ones_is_not() {
    let server = Server::frozen();
    let party = server.create(json!({"kind": "online"})).await;
    let typed = format!("/api/v1/codes/%20{}", party.code.as_str().unwrap().to_lowercase());
    let mut hall = Vec::new();
    for number in 0..120 {
        assert_eq!(server.get(&typed).await.1["party"], party.id);
        hall.push(
            Client::open(&server, &party, json!({"token": token(), "code": party.code})).await,
        );
        hall[number].must(json!({"type": "join", "name": format!("Guest {number}")})).await;
    }

    let mut guesses = 0;
    while server.get("/api/v1/codes/AAAAA").await.0 == 404 {
        guesses += 1;
        assert!(guesses < 200, "guessing was never slowed");
    }
    assert!(guesses >= 60);
    assert_eq!(server.get(&typed).await.1["code"], "slow_down");
}

#[tokio::test]
async fn nonsense_on_a_socket_is_refused_and_harms_nothing() {
    let server = Server::frozen();
    let (_party, mut host, mut guests) = server.lobby(json!({}), 1).await;
    let guest = &mut guests[0];
    for frame in [Message::text("{"), Message::text("[]"), Message::binary(vec![0xff; 9])] {
        guest.send_frame(frame).await;
        assert_eq!(
            guest.notice(|notice| notice["type"] == "refused").await["problem"]["code"],
            "bad_message"
        );
    }
    assert_eq!(guest.act(json!({"type": "roll", "round": -1, "turn": 0})).await, "bad_message");
    assert_eq!(guest.act(json!({"type": "cheat"})).await, "bad_message");
    assert_eq!(host.act(json!({"type": "swap", "a": 0, "b": 65535})).await, "no_such_player");

    guest.send(json!({"type": "ping", "padding": "x".repeat(700_000)})).await;
    let refusal = guest.notice(|notice| notice["problem"]["code"] == "too_large").await;
    assert!(refusal["problem"]["message"].as_str().unwrap().contains("64 KB"));
    assert_eq!(guests.remove(0).farewell().await, "too_large");
    host.must(json!({"type": "lock", "on": true})).await;
}

#[tokio::test]
async fn a_rules_file_is_checked_explained_and_bounded() {
    let server = Server::frozen();
    let check = |file: String| answer(server.request(Method::POST, "/api/v1/rules").body(file));
    let (_, checked) = check("\u{feff}goal = 15\r\n".into()).await;
    assert_eq!(checked["rules"]["goal"], 15);
    assert!(checked["summary"].to_string().contains("15"));
    assert_eq!(check(checked["toml"].as_str().unwrap().into()).await.1, checked);

    let (status, problem) = check("sets = 0".into()).await;
    assert_eq!((status, &problem["key"]), (400, &json!("sets")));
    assert_eq!(check("#".repeat(70_000)).await.1["code"], "too_large");
}
