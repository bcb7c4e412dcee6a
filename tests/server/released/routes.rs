//! Protocol 1 over HTTP. The routes that read a stored night are compared in `nights`.

use reqwest::Method;
use serde_json::{Value, json};

use super::{assert_holds, assert_holds_but, body, json_fixture};
use crate::support::*;

#[tokio::test]
async fn routes_that_need_no_party_answer_as_released() {
    let server = Server::frozen();
    for call in json_fixture("routes.json") {
        let path = call["path"].as_str().unwrap();
        let request = match call["body"].as_str() {
            Some(text) => server.request(Method::POST, path).body(text.to_owned()),
            None => server.request(Method::GET, path),
        };
        let response = request.send().await.unwrap();
        assert_eq!(response.status().as_u16(), call["status"], "{path}");
        let mut found = body(response).await;
        if path == "/api/v1/presets" {
            // There may be more of them.
            let released = call["answer"].as_array().unwrap();
            let is_released =
                |preset: &Value| released.iter().any(|it| it["name"] == preset["name"]);
            found.as_array_mut().unwrap().retain(is_released);
        }
        // A plan's figures come from simulated nights.
        assert_holds_but(&found, &call["answer"], path, &|_| path.starts_with("/api/v1/plan"));
    }
}

#[tokio::test]
async fn parties_of_every_kind_are_made_found_and_deleted() {
    let server = Server::frozen();
    let first = server.create(json!({"kind": "online", "rules": {"goal": 15}})).await;
    for (request, shown) in [
        (json!({"kind": "solo"}), json!({"kind": "solo", "code": null, "standard": true})),
        (
            json!({"kind": "solo", "rules": {"preset": "quick"}, "players": 3, "speed": "relaxed"}),
            json!({"standard": false, "rules": {"goal": 11}, "settings": {"speed": "relaxed"}}),
        ),
        (json!({"kind": "online"}), json!({"kind": "online", "rules": {"goal": 21}})),
        (
            json!({"kind": "real_dice", "rules": {"sets": 1}}),
            json!({"kind": "real_dice", "commitment": null, "rules": {"sets": 1}}),
        ),
        (json!({"kind": "quick_scorer"}), json!({"kind": "quick_scorer", "code": null})),
        (
            json!({"kind": "again", "party": first.id, "host_token": first.token}),
            json!({"kind": "online", "rules": {"goal": 15}}),
        ),
    ] {
        let party = server.create(request.clone()).await;
        assert_holds(&server.host(&party).await.view["party"], &shown, &request.to_string());
    }

    let by_code = format!("/api/v1/codes/{}", first.code.as_str().unwrap());
    let link = json!({"party": first.id, "code": first.code, "table": null});
    assert_holds(&server.get(&by_code).await.1, &link, "a party's code");

    let host = server.host(&first).await;
    let delete = server.request(Method::DELETE, &format!("/api/v1/parties/{}", first.id));
    assert_eq!(answer(delete.bearer_auth(&first.token)).await.0, 204);
    assert_eq!(host.farewell().await, "deleted");
    let (status, problem) = server.get(&by_code).await;
    assert_eq!((status, &problem["code"]), (404, &json!("not_found")));
}

#[tokio::test]
async fn a_tables_code_leads_to_its_token() {
    let server = Server::frozen();
    let party = server.create(json!({"kind": "real_dice"})).await;
    let signs =
        server.request(Method::GET, &format!("/api/v1/parties/{}/signs?tables=3", party.id));
    let (_, signs) = answer(signs.bearer_auth(&party.token)).await;
    let sign =
        json!({"table": 2, "pod": null, "winners_to": 1, "losers_to": 2, "key": {"table": 2}});
    assert_holds(&signs[2], &sign, "a sign");
    let key = &signs[2]["key"];
    let (_, link) = server.get(&format!("/api/v1/codes/{}", key["code"].as_str().unwrap())).await;
    let table = json!({"table": 2, "code": key["code"], "token": key["token"].as_str().unwrap()});
    assert_holds(&link, &json!({"party": party.id, "table": table}), "a table's code");
}

#[tokio::test]
async fn the_server_says_who_can_reach_it() {
    let server = Server::with(&["--public-url", "https://bunco.example.org"]);
    let info =
        json!({"reach": "anyone", "url": "https://bunco.example.org", "can_open_lan": false});
    assert_holds(&server.get("/api/v1/server").await.1, &info, "server");
    let (status, problem) = server.post("/api/v1/server/lan", Value::Null).await;
    assert_eq!((status, &problem["code"]), (403, &json!("not_allowed")));
}

#[tokio::test]
async fn every_released_address_serves_the_page() {
    let server = Server::frozen();
    let party = server.create(json!({"kind": "real_dice"})).await;
    let (id, code) = (&party.id, party.code.as_str().unwrap());
    let paths = format!(
        "/ /host /scorer /print /learn /{code} /{code}/screen /party/{id} /table/{id} /results/key"
    );
    for path in paths.split(' ') {
        let response = server.request(Method::GET, path).send().await.unwrap();
        assert_eq!(response.status(), 200, "{path}");
        assert!(response.text().await.unwrap().contains(r#"name="bunco-build""#), "{path}");
    }
}
