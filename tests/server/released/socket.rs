//! Protocol 1 on the socket: every message and every action. `nights` compares whole views.

use serde_json::{Value, json};

use super::assert_holds;
use crate::support::*;

/// Sends each action, and checks that the view which comes before its answer holds what is paired
/// with it. A string is the code of a refusal.
async fn script(client: &mut Client, steps: Value) {
    for step in steps.as_array().unwrap() {
        let (action, expected) = (&step[0], &step[1]);
        let answer = client.act(action.clone()).await;
        assert_eq!(answer, expected.as_str().unwrap_or("done"), "{action}");
        if expected.is_object() {
            assert_holds(&client.view, expected, &action.to_string());
        }
    }
}

#[tokio::test]
async fn every_message_is_understood_and_answered() {
    let server = Server::frozen();
    let party = server.create(json!({"kind": "online"})).await;
    let hello = json!({"token": token(), "host_token": party.token});
    let mut host = Client::open(&server, &party, hello).await;
    let welcome = host.notice(|it| it["type"] == "welcome").await;
    assert!(welcome["build"].is_string() && welcome["now"].is_u64(), "{welcome}");
    host.send(json!({"type": "ping"})).await;
    assert!(host.notice(|it| it["type"] == "pong").await["now"].is_u64());

    let join = json!({"type": "command", "id": "a1", "action": {"type": "join", "name": "Rosa"}});
    for _ in 0..2 {
        host.send(join.clone()).await;
        assert_eq!(host.notice(|it| it["id"] == "a1").await["type"], "done");
    }
    assert_holds(&host.view["me"], &json!({"guest": 0, "name": "Rosa", "host": "host"}), "me");
    assert!(host.view["people"].is_null());
    host.send(json!({"type": "follow", "topics": ["people"]})).await;
    host.until(|view| view["people"]["guests"][0]["online"] == true).await;

    let mut other = server.watcher(&party).await;
    other.send(join).await;
    let refused = other.notice(|it| it["id"] == "a1").await;
    let taken = json!({"type": "refused", "problem": {"code": "name_taken", "guest": 0}});
    assert_holds(&refused, &taken, "a name in use");
    assert!(refused["problem"]["message"].is_string());
    other.send(json!({"type": "no_such_message"})).await;
    let unread = json!({"id": null, "problem": {"code": "bad_message"}});
    assert_holds(&other.notice(|it| it["type"] == "refused").await, &unread, "nonsense");

    for reaction in ["cheer", "clap", "laugh", "groan"] {
        let mut guest = server.guest(&party, reaction).await;
        guest.send(json!({"type": "react", "reaction": reaction})).await;
        let heard = host.notice(|it| it["type"] == "reaction").await;
        assert_holds(&heard, &json!({"name": reaction, "reaction": reaction}), "a reaction");
    }
    let stranger = Client::open(&server, &party, json!({"token": token()})).await;
    assert_eq!(stranger.farewell().await, "not_found");
}

#[tokio::test]
async fn every_action_of_a_lobby_works() {
    let server = Server::frozen();
    let (party, mut host, mut guests) = server.lobby(json!({}), 2).await;
    let settings = json!({"speed": "fast", "wait_seconds": 30, "countdown_seconds": null, "quiet_phones": true});
    let steps = json!([
        [{"type": "set_rules", "rules": {"goal": 0}}, "bad_rules"],
        [{"type": "set_rules", "rules": {"goal": 9}}, {"party": {"rules": {"goal": 9}}}],
        [{"type": "set_fill", "fill": "computers"}, {"party": {"fill": "computers"}}],
        [{"type": "set_fill", "fill": "small_tables"}, {"party": {"fill": "small_tables"}}],
        [{"type": "set_fill", "fill": "ghosts"}, {"party": {"fill": "ghosts"}}],
        [{"type": "set_settings", "settings": settings}, {"party": {"settings": settings}}],
        [{"type": "add_guests", "names": ["Cat"], "here": false}, {"pulse": {"here": 2}}],
        [{"type": "check_in_all"}, {"pulse": {"here": 3}}],
        [{"type": "set_here", "guest": 2, "here": false}, {"pulse": {"here": 2}}],
        [{"type": "rename", "guest": 0, "name": "Ann"}, {"people": {"guests": [{"name": "Ann"}, {}, {}]}}],
        [{"type": "set_cohost", "guest": 0, "on": true}, {"people": {"guests": [{"cohost": true}, {}, {}]}}],
        [{"type": "join", "name": "Ann", "another": true}, {"me": {"guest": 3, "name": "Ann 2"}}],
        [{"type": "stir", "entropy": "00112233445566778899aabbccddeeff"}, {"me": {"can_stir": false}}],
        [{"type": "leave"}, {"me": {"here": false}}],
        [{"type": "lock", "on": true}, {"party": {"locked": true}}],
    ]);
    script(&mut host, steps).await;
    let seats = host.view["seating"][0]["seats"].clone();
    let swapped = json!({"seating": [{"seats": [seats[1], seats[0]]}]});
    script(&mut host, json!([[{"type": "swap", "a": 0, "b": 1}, swapped]])).await;

    let mut phone = server.watcher(&party).await;
    let steps = json!([
        [{"type": "join", "name": "Dee"}, "locked"],
        [{"type": "start"}, "not_allowed"],
        [{"type": "claim", "guest": 1}, {"me": {"claim": "waiting"}}],
    ]);
    script(&mut phone, steps).await;
    host.must(json!({"type": "answer_claim", "claim": 0, "allow": true})).await;
    phone.until(|view| view["me"]["guest"] == 1).await;
    assert_eq!(guests.remove(1).farewell().await, "replaced");
    host.must(json!({"type": "remove", "guest": 1})).await;
    assert_eq!(phone.farewell().await, "removed");
}

#[tokio::test]
async fn every_action_of_a_night_on_phones_works() {
    let server = Server::frozen();
    let rules = json!({"targets": ["wild"], "sets": 1, "prizes": [{"for": "most_wins"}]});
    let (_, mut host, mut guests) = server.lobby(rules, 2).await;
    let steps = json!([
        [{"type": "start"}, {"room": {"phase": "picking"}}],
        [{"type": "pick", "round": 0, "target": 5}, {"room": {"phase": "playing", "target": 5}}],
        [{"type": "add_set", "rounds": 1}, {"room": {"rounds": 2}}],
        [{"type": "pause", "on": true}, {"room": {"paused": true}}],
        [{"type": "pause", "on": false}, {"room": {"paused": false}}],
    ]);
    script(&mut host, steps).await;
    let (roller, other) = roller_and_other(&mut guests).await;
    let steps = json!([
        [{"type": "roll", "round": 0, "turn": 0}, "not_your_turn"],
        [{"type": "call", "round": 0}, "too_late"],
        [{"type": "auto_roll", "on": true}, {"me": {"auto_roll": true}}],
        [{"type": "auto_roll", "on": false}, {"me": {"auto_roll": false}}],
    ]);
    script(other, steps).await;
    script(&mut host, json!([[{"type": "ring_bell", "round": 0}, {"room": {"bell": "host"}}]]))
        .await;
    // Level at nothing, so they roll off.
    let rolled = json!({"table": {"turn": 1, "recent": [{"turn": 0, "seat": 0}]}});
    script(roller, json!([[{"type": "roll", "round": 0, "turn": 0}, rolled]])).await;
    let is_over = in_phase("between");
    all_play_until(&mut guests, is_over).await;
    script(&mut guests[0], json!([[{"type": "ready", "round": 0}, {"me": {"ready": true}}]])).await;
    let steps = json!([
        [{"type": "next", "round": 0}, {"room": {"phase": "picking", "round": 1}}],
        [{"type": "end_early"}, {"room": {"phase": "prizes"}}],
        [{"type": "reveal", "shown": 0}, {"results": {"prizes": [{"title": "Most wins"}]}}],
        [{"type": "reveal", "shown": 1}, {"room": {"phase": "finished"}}],
    ]);
    script(&mut host, steps).await;

    let solo = server.create(json!({"kind": "solo"})).await;
    server.host(&solo).await.must(json!({"type": "hurry", "round": 0, "turn": 0})).await;
}

#[tokio::test]
async fn every_action_of_a_night_with_real_dice_works() {
    let server = Server::frozen();
    let prizes = json!([{"for": "most_wins"}]);
    let rules = json!({"targets": [2], "sets": 1, "teams": "always", "prizes": prizes, "prize_ties": "roll_off"});
    let party = server.create(json!({"kind": "real_dice", "rules": rules})).await;
    let mut host = server.host(&party).await;
    let score = |change: Value| json!({"type": "score", "round": 0, "table": 0, "change": change});
    let scores = |a: u32, b: u32| json!({"sheet": {"sides": [{"score": a}, {"score": b}]}});
    let steps = json!([
        [{"type": "add_guests", "names": ["Ann", "Bea", "Cat", "Dee"], "here": true}, {}],
        [{"type": "set_paid", "guest": 1, "paid": true}, {"desk": {"paid": [1]}}],
        [{"type": "start"}, {"room": {"phase": "between", "played": 0}}],
        [{"type": "practice", "on": true}, {"room": {"practice": true}}],
        [{"type": "score", "round": null, "table": 0, "change": {"type": "tap", "side": 1, "button": "one"}}, scores(0, 1)],
        [{"type": "practice", "on": false}, {"room": {"practice": false}}],
        [{"type": "next", "round": 0}, scores(0, 0)],
        [score(json!({"type": "pair", "partner": 1})), {"sheet": {"sides": [{"seats": [0, 1]}, {}]}}],
        [score(json!({"type": "tap", "side": 0, "button": "triple", "roller": 1})), scores(5, 0)],
        [score(json!({"type": "add", "side": 1, "points": 5})), scores(5, 5)],
        [score(json!({"type": "report", "winners": [0, 1]})), "tied"],
        [score(json!({"type": "report", "winners": [0, 1], "points": [1, 1, 9, 9]})), "winner_behind"],
        [score(json!({"type": "report", "winners": [2, 3], "sure": true})), {"sheet": {"winner": 1}}],
        [score(json!({"type": "reopen"})), {"sheet": {"winner": null}}],
    ]);
    script(&mut host, steps).await;
    let tap = host.view["sheet"]["taps"][0]["tap"].clone();
    let tallies = json!([{"seat": 0, "button": "bunco"}]);
    let report =
        json!({"type": "report", "winners": [0, 1], "points": [21, 21, 5, 5], "tallies": tallies});
    let steps = json!([
        [score(json!({"type": "undo", "tap": tap})), scores(0, 5)],
        [{"type": "ring_bell", "round": 0}, {"room": {"bell": "host"}}],
        [{"type": "undo_bell", "round": 0}, {"room": {"bell": null, "phase": "playing"}}],
        [{"type": "hand_traveler", "guest": 2}, {"room": {"traveler": {"name": "Cat"}}}],
        [{"type": "close_round", "round": 0}, {"room": {"phase": "between"}}],
        [score(report), {"sheet": {"winner": 0, "tallies": tallies}}],
    ]);
    script(&mut host, steps).await;

    let signs =
        server.request(reqwest::Method::GET, &format!("/api/v1/parties/{}/signs", party.id));
    let (_, signs) = answer(signs.bearer_auth(&party.token)).await;
    let hello = json!({"token": token(), "table_token": signs[0]["key"]["token"]});
    let mut phone = Client::open(&server, &party, hello).await;
    let late = score(json!({"type": "tap", "side": 1, "button": "two"}));
    script(&mut phone, json!([[late, {"me": {"keeps": 0}, "sheet": {"held": 1}}]])).await;
    let winner = host.view["sheet"]["seats"][1].clone();
    let steps = json!([
        [{"type": "answer_late", "round": 0, "table": 0, "allow": false}, {"sheet": {"held": 0}}],
        [{"type": "new_signs"}, {}],
        [{"type": "next", "round": 0}, {"room": {"tie": {"tie": 0, "players": [{}, {}]}}}],
        [{"type": "settle_tie", "tie": 0, "winner": winner["guest"]}, {"room": {"tie": null}}],
        [{"type": "reveal", "shown": 0}, {"results": {"prizes": [{"winners": [{"who": winner}]}]}}],
    ]);
    script(&mut host, steps).await;
    assert_eq!(phone.farewell().await, "replaced");
}

#[tokio::test]
async fn every_action_of_a_night_on_cards_works() {
    let server = Server::frozen();
    let party =
        server.create(json!({"kind": "real_dice", "rules": {"targets": [1], "sets": 1}})).await;
    let totals =
        json!({"wins": 1, "losses": 2, "points": 30, "buncos": 4, "triples": 5, "wipeouts": 6});
    let steps = json!([
        [{"type": "add_guests", "names": ["Ann", "Bea"], "here": true}, {}],
        [{"type": "set_cards_only", "on": true}, {"party": {"cards_only": true}}],
        [{"type": "start"}, {}],
        [{"type": "next", "round": 0}, {"room": {"phase": "playing"}}],
        [{"type": "ring_bell", "round": 0}, {"room": {"phase": "between"}}],
        [{"type": "enter_card", "guest": 1, "totals": totals}, {"desk": {"cards": [{"guest": 1, "totals": totals}]}}],
        [{"type": "enter_card", "guest": 1, "totals": null}, {"desk": {"cards": []}}],
    ]);
    script(&mut server.host(&party).await, steps).await;
}
