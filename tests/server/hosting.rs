//! Whole nights, and the host's hand in them.

use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn twelve_play_to_the_prizes_across_a_restart_and_agree_on_the_result() {
    let mut server = Server::start();
    let rules = json!({"preset": "association", "sets": 1, "goal": 8, "stake": 5});
    let (party, mut host, mut guests) = server.lobby(rules, 11).await;
    guests.push(server.guest(&party, "=Zoë+1").await);
    host.must(json!({"type": "start"})).await;
    all_play_until(&mut guests, in_phase("between")).await;
    let card = guests[0].view["card"].clone();

    server.restart();
    for guest in &mut guests {
        *guest = Client::connect(&server, &party, &guest.token).await;
    }
    assert_eq!(guests[0].view["card"], card);
    all_play_until(&mut guests, in_phase("finished")).await;
    assert!(guests.iter().all(|guest| guest.view["results"] == guests[0].view["results"]));
    assert_eq!(verified_record(&server, &guests[0].view).await["pot"]["total"], 6000);

    let results = format!("/api/v1/results/{}", guests[0].view["results"]["key"].as_str().unwrap());
    assert_eq!(server.get(&results).await.1["standings"], guests[0].view["standings"]);
    let sheet =
        server.request(Method::GET, &format!("{results}/standings.csv")).send().await.unwrap();
    let sheet = String::from_utf8(sheet.bytes().await.unwrap().into()).unwrap();
    assert!(sheet.starts_with("\u{feff}Place,Name,") && sheet.contains(",'=Zoë+1,"), "{sheet}");

    let host_view = server.host(&party).await.view;
    let next_host = host_view["me"]["next_host_token"].as_str().unwrap();
    server.create(json!({"kind": "again", "party": party.id, "host_token": next_host})).await;
    let delete = server.request(Method::DELETE, &format!("/api/v1/parties/{}", party.id));
    assert_eq!(answer(delete.bearer_auth(next_host)).await.0, 404);

    let delete = server.request(Method::DELETE, &format!("/api/v1/parties/{}", party.id));
    assert_eq!(answer(delete.bearer_auth(&party.token)).await.0, 204);
    assert_eq!(guests.remove(0).farewell().await, "deleted");
    assert_eq!(server.get(&results).await.0, 404);
}

#[tokio::test]
async fn a_guest_who_wanders_off_is_rolled_for_until_she_taps() {
    let server = Server::start();
    let (_party, mut host, mut guests) = server.lobby(json!({"goal": 100, "sets": 1}), 2).await;
    host.set_waits(Some(5), None).await;
    host.must(json!({"type": "start"})).await;
    guests[0].until(|view| view["me"]["away"] == true).await;
    host.set_waits(None, None).await;
    guests[0].must(json!({"type": "auto_roll", "on": false})).await;
    assert_eq!(guests[0].view["me"]["away"], false);
}

#[tokio::test]
async fn the_host_rings_the_bell_adds_a_set_once_and_ends_early() {
    let server = Server::start();
    let (_party, mut host, mut guests) = server.lobby(json!({"goal": 100}), 8).await;
    host.must(json!({"type": "start"})).await;
    assert_eq!(host.act(json!({"type": "set_rules", "rules": {}})).await, "started");
    host.must(json!({"type": "pause", "on": true})).await;
    let (roller, _) = roller_and_other(&mut guests).await;
    assert_eq!(roller.act(roller.roll()).await, "paused");
    host.must(json!({"type": "pause", "on": false})).await;

    host.must(json!({"type": "ring_bell", "round": 0})).await;
    assert_eq!(host.view["table"]["stage"]["type"], "roll_off");
    all_play_until(&mut guests, in_phase("between")).await;
    for _ in 0..2 {
        assert_eq!(host.act_as("one more", json!({"type": "add_set", "rounds": 12})).await, "done");
    }
    assert_eq!(host.act(json!({"type": "add_set", "rounds": 12})).await, "too_late");
    assert_eq!(host.view["room"]["rounds"], 18);

    host.must(json!({"type": "next", "round": 0})).await;
    assert_eq!(host.act(json!({"type": "next", "round": 0})).await, "too_late");
    host.must(json!({"type": "end_early"})).await;
    let record = verified_record(&server, host.until_phase("finished").await).await;
    assert_eq!(
        (&record["ended_early"], &record["rounds"][0]["bell"]["by"]),
        (&json!(true), &json!("host"))
    );
}

#[tokio::test]
async fn a_roll_goes_to_its_own_table_only() {
    let server = Server::with(&["--time-scale", "0"]);
    let (_party, mut host, mut guests) =
        server.lobby(json!({"round_ends": "each_table", "goal": 100}), 8).await;
    host.must(json!({"type": "start"})).await;
    let (roller, _) = roller_and_other(&mut guests).await;
    let (table, roll) = (roller.view["table"]["table"].clone(), roller.roll());
    roller.must(roll).await;
    for guest in &mut guests {
        let view = guest.sync().await;
        assert_eq!(view["table"]["turn"] == 1, view["table"]["table"] == table);
        let tables_heard =
            guest.heard.iter().filter(|message| message.contains(r#""recent":"#)).count();
        assert_eq!(tables_heard, 1 + usize::from(guest.view["table"]["table"] == table));
    }
}

#[tokio::test]
async fn next_month_has_the_same_rules_and_guests_waiting_to_be_ticked() {
    let server = Server::frozen();
    let (party, _host, _guests) = server.lobby(json!({"goal": 15}), 3).await;
    let stranger =
        json!({"kind": "again", "token": token(), "party": party.id, "host_token": token()});
    assert_eq!(server.post("/api/v1/parties", stranger).await.0, 404);

    let next =
        server.create(json!({"kind": "again", "party": party.id, "host_token": party.token})).await;
    let mut host = server.host(&next).await;
    assert_eq!(
        (&host.view["party"]["rules"]["goal"], &host.view["pulse"]["here"]),
        (&json!(15), &json!(0))
    );
    host.must(json!({"type": "set_here", "guest": 0, "here": true})).await;
    assert_eq!(server.guest(&next, "guest 2").await.guest(), 2);
    let people = host.sync().await["people"]["guests"].as_array().unwrap();
    assert_eq!(
        people.iter().map(|guest| guest["here"] == true).collect::<Vec<_>>(),
        [true, false, true]
    );
}
