//! Getting in, and getting back in.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_reloaded_page_is_back_in_its_seat() {
    let mut server = Server::frozen();
    let (party, host, guests) = server.lobby(json!({}), 2).await;
    let token = guests[1].token.clone();
    drop((host, guests));
    server.restart();
    assert_eq!(Client::connect(&server, &party, &token).await.view["me"]["name"], "Guest 1");
}

#[tokio::test]
async fn namesakes_are_asked_and_then_numbered() {
    let server = Server::frozen();
    let (party, _host, _) = server.lobby(json!({}), 0).await;
    let _first = server.guest(&party, "Zoë").await;
    let mut second = server.watcher(&party).await;
    assert_eq!(second.act(json!({"type": "join", "name": " zoe\u{308} "})).await, "name_taken");
    assert_eq!(second.act(json!({"type": "join", "name": " "})).await, "bad_name");
    second.must(json!({"type": "join", "name": "Zoë", "another": true})).await;
    assert_eq!(second.view["me"]["name"], "Zoë 2");
}

#[tokio::test]
async fn a_seat_moves_to_another_browser_only_when_the_host_agrees() {
    let server = Server::frozen();
    let (party, mut host, mut guests) = server.lobby(json!({}), 2).await;
    host.must(json!({"type": "start"})).await;
    let mut browser = server.watcher(&party).await;
    for (claim, allow) in [(0, false), (1, true)] {
        browser.must(json!({"type": "claim", "guest": 0})).await;
        assert_eq!(
            (&browser.view["me"]["claim"], browser.guest()),
            (&json!("waiting"), json!(null))
        );
        assert_eq!(host.sync().await["me"]["claims"], json!([{"claim": claim, "name": "Guest 0"}]));
        assert_eq!(guests[1].sync().await["me"]["claims"], json!([]));
        host.must(json!({"type": "answer_claim", "claim": claim, "allow": allow})).await;
        assert_eq!(
            browser.sync().await["me"]["claim"],
            if allow { json!(null) } else { json!("declined") }
        );
    }
    assert_eq!(browser.guest(), 0);

    let old = guests.remove(0);
    let hello = json!({"token": old.token, "code": party.code});
    assert_eq!(old.farewell().await, "replaced");
    assert_eq!(Client::open(&server, &party, hello).await.farewell().await, "replaced");
}

#[tokio::test]
async fn a_latecomer_watches_then_takes_a_ghosts_seat() {
    let server = Server::start();
    let (party, mut host, mut guests) = server.lobby(json!({"goal": 3}), 7).await;
    host.must(json!({"type": "start"})).await;
    let mut late = server.guest(&party, "Late").await;
    assert!(late.view["me"]["seat"].is_null() && late.view["table"]["table"] == 0);

    all_play_until(&mut guests, in_phase("between")).await;
    assert_eq!(late.until_phase("between").await["me"]["next"]["direction"], "new");
    assert!(!late.view["seating"].to_string().contains("ghost"));
    host.must(json!({"type": "next", "round": 0})).await;
    assert!(late.until_phase("playing").await["me"]["seat"].is_number());
}

#[tokio::test]
async fn a_locked_door_stops_newcomers_and_a_removed_guest_is_put_out() {
    let server = Server::frozen();
    let (party, mut host, mut guests) = server.lobby(json!({}), 2).await;
    host.must(json!({"type": "lock", "on": true})).await;
    let mut stranger = server.watcher(&party).await;
    assert_eq!(stranger.view["me"]["can_join"], false);
    assert_eq!(stranger.act(json!({"type": "join", "name": "Stranger"})).await, "locked");

    host.must(json!({"type": "remove", "guest": 1})).await;
    assert_eq!(guests.remove(1).farewell().await, "removed");
    assert_eq!(host.act(json!({"type": "start"})).await, "too_few_players");
}

#[tokio::test]
async fn the_tables_follow_from_who_came() {
    let server = Server::frozen();
    let (_party, mut host, _guests) = server.lobby(json!({}), 5).await;
    assert_eq!(host.sync().await["people"]["short"], true);
    for (fill, kind, fillers) in
        [("small_tables", "ghost", 0), ("ghosts", "ghost", 3), ("computers", "computer", 3)]
    {
        host.must(json!({"type": "set_fill", "fill": fill})).await;
        assert_eq!(
            host.view["seating"].to_string().matches(&format!("\"{kind}\"")).count(),
            fillers
        );
    }
    host.must(json!({"type": "swap", "a": 0, "b": 4})).await;
    let planned = host.view["seating"][0]["seats"].as_array().unwrap().clone();
    host.must(json!({"type": "start"})).await;
    for (planned, seat) in planned.iter().zip(host.view["table"]["seats"].as_array().unwrap()) {
        assert!(
            planned["kind"] == seat["kind"]
                && (planned["guest"].is_null() || planned["guest"] == seat["guest"])
        );
    }
}
