use serde_json::{Value, json};

use crate::support::{Server, bunco};

#[tokio::test]
async fn the_page_gets_the_same_odds_as_the_command_line() {
    let server = Server::start();
    let printed = bunco().args(["odds", "--rules", "quick", "--target", "4", "--json"]).output();
    let printed: Value = serde_json::from_slice(&printed.unwrap().stdout).unwrap();
    let answer = server.post("/api/v1/odds?target=4", json!({"preset": "quick"})).await;
    assert_eq!(answer, (200, printed));

    let (_, race) = server.post("/api/v1/odds/race?target=2&goal=11", json!({})).await;
    let chances = race["holder_wins"].as_array().unwrap();
    assert_eq!((chances.len(), &chances[0][0]), (11, &json!(0.5269)));
    assert!(chances[10][0].as_f64() > Some(0.95));

    assert_eq!(server.get("/api/v1/odds/casino").await.1["edge_ways"], 17);
}

#[tokio::test]
async fn a_plan_is_steady_follows_its_assumptions_and_is_bounded() {
    let server = Server::start();
    let rules = json!({"preset": "quick"});
    let path =
        "/api/v1/plan?players=2&seconds_per_roll=6&seconds_between_rounds=0&minutes_available=40";
    let (_, plan) = server.post(path, rules.clone()).await;
    assert_eq!(
        plan["assumptions"],
        json!({"seconds_per_roll": 6.0, "seconds_between_rounds": 0.0})
    );
    assert_eq!(plan["sets_that_fit"], 2);
    assert_eq!(server.post(path, rules).await, (200, plan));

    let endless = json!({"sets": 20, "goal": 100});
    let (status, problem) = server.post("/api/v1/plan?players=1000", endless).await;
    assert_eq!((status, &problem["code"]), (422, &json!("too_long")));
}

#[tokio::test]
async fn a_plan_has_the_tables_the_ghosts_and_what_to_set_out() {
    let server = Server::start();
    let rules = json!({"targets": [1], "sets": 1, "words": {"traveler": "boa"}});
    let (_, plan) = server.post("/api/v1/plan?players=14", rules).await;
    assert_eq!((&plan["tables"], &plan["ghosts"]), (&json!(4), &json!(2)));
    assert_eq!(plan["table_sizes"][3], json!({"people": 3, "ghosts": 1}));
    let supplies = json!([
        "12 dice, 3 for each table",
        "14 score cards and 14 pencils",
        "4 score sheets and 4 table signs",
        "A bell",
        "A boa",
    ]);
    assert_eq!(plan["supplies"], supplies);

    let rules = json!({"preset": "head-to-head", "targets": [1]});
    let (_, plan) = server.post("/api/v1/plan?players=3", rules).await;
    assert_eq!(plan["table_sizes"], json!([{"people": 3, "ghosts": 0}]));
    assert_eq!(plan["supplies"], json!(["3 dice", "3 score cards and 3 pencils", "A score sheet"]));
}

#[tokio::test]
async fn a_room_can_ask_for_its_live_chances_all_at_once() {
    let server = Server::start();
    let asked = (0..100).map(|_| server.post("/api/v1/odds/race?goal=40", json!({})));
    let answers = futures_util::future::join_all(asked).await;
    assert!(answers.iter().all(|(status, _)| *status == 200));
}

#[tokio::test]
async fn bad_questions_are_refused_with_their_cause() {
    let server = Server::start();
    for (path, rules, cause) in [
        ("odds", json!({"goal": 0}), "goal"),
        ("odds?target=7", json!({}), "1 to 6"),
        ("odds/race?goal=101", json!({}), "1 to 100"),
        ("odds?target=-1", json!({}), "For `target`, give a whole number from 1 to 6."),
        ("odds/race?goal=2.5", json!({}), "For `goal`, give a whole number from 1 to 100."),
        ("rules?players=few", json!({}), "For `players`, give a whole number from 2 to 1000."),
        ("plan?players=-3", json!({}), "For `players`, give a whole number from 2 to 1000."),
        ("plan?players=4&players=5", json!({}), "only once"),
        ("plan", json!({}), "players"),
        ("plan?players=1", json!({}), "2 to 1000"),
        ("plan?players=4&seconds_per_roll=NaN", json!({}), "seconds per roll"),
        ("plan?players=4&minutes_available=soon", json!({}), "`minutes_available`, give a number"),
    ] {
        let (status, problem) = server.post(&format!("/api/v1/{path}"), rules).await;
        assert_eq!(status, 400, "{path}");
        assert!(problem["message"].as_str().unwrap().contains(cause), "{problem}");
    }
    for (path, status) in [
        ("parties/1/rounds/last", 400),
        ("parties/1/signs?tables=x", 400),
        ("codes/%FF", 400),
        ("odds", 405),
    ] {
        let answer = server.get(&format!("/api/v1/{path}")).await;
        assert_eq!((answer.0, &answer.1["code"]), (status, &json!("bad_request")), "{path}");
    }
}

#[tokio::test]
async fn one_address_cannot_keep_the_server_calculating() {
    let server = Server::start();
    for asked in 0..1_000 {
        let (status, problem) = server.post("/api/v1/odds", json!({"goal": 1, "sets": 1})).await;
        if status != 200 {
            assert_eq!((status, &problem["code"]), (429, &json!("slow_down")));
            assert!(asked >= 200);
            return;
        }
    }
    panic!("never refused");
}
