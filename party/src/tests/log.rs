//! What the log holds, and what replaying it depends on.

use super::*;

/// Ann and Bea in their first round with real dice, and a phone that keeps their score.
fn real_dice() -> (Room, Credentials) {
    let rules = serde_json::from_value(json!({"preset": "head-to-head"})).unwrap();
    let mut room = Room::new(Plan::real_dice(device(0).device, rules).unwrap(), 1);
    room.act(0, json!({"type": "add_guests", "names": ["Ann", "Bea"], "here": true})).unwrap();
    room.act(0, json!({"type": "start"})).unwrap();
    room.act(0, json!({"type": "next", "round": 0})).unwrap();
    let table_token = room.party.table_key(0).unwrap().token;
    let hello = json!({"token": "p".repeat(32), "table_token": table_token});
    (room, Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap())
}

fn score(change: Value) -> Value {
    json!({"type": "score", "round": 0, "table": 0, "change": change})
}

fn history(party: &Party) -> Vec<String> {
    party.round_sheets(0).remove(0).history.into_iter().map(|change| change.what).collect()
}

#[test]
fn a_sheets_history_is_logged_without_words_and_shown_with_them() {
    let (mut room, phone) = real_dice();
    let first = room.party.round_sheets(0).remove(0).seats.remove(0);
    let logged = room.log.len();
    room.act(0, score(json!({"type": "report", "winners": [0]}))).unwrap();
    room.act_as(&phone, score(json!({"type": "tap", "side": 0, "button": "bunco"}))).unwrap();
    room.act_as(&phone, score(json!({"type": "undo", "tap": "none"}))).unwrap();
    room.act(0, json!({"type": "answer_late", "round": 0, "table": 0, "allow": true})).unwrap();
    assert!(!room.log[logged..].concat().contains(' '), "{:?}", &room.log[logged..]);

    room.act(0, json!({"type": "rename", "guest": first.guest, "name": "Ida"})).unwrap();
    let refusal = bunco_engine::Refusal::NoSuchMark;
    let late = format!("Accepted what came late, but one change did not fit. {refusal}");
    assert_eq!(history(&room.party), ["Ida won", "Bunco for Ida", &late]);
    assert_eq!(history(&room.replayed()), history(&room.party));
}

#[test]
fn the_first_releases_sentences_and_held_changes_are_read() {
    let (mut room, _) = real_dice();
    let sheet = json!({"round": 0, "table": 0});
    let held = [
        json!({"tap": {"side": 0, "button": "one", "roller": null}}),
        json!({"add": {"side": 1, "points": 3}}),
        json!({"undo": "0"}),
        json!({"pair": 1}),
        json!({"report": {"winners": [1], "points": [2, 21], "tallies": [[1, "bunco"]], "sure": false}}),
        json!("reopen"),
    ];
    let mut events =
        vec![json!({"desk": {"signed": {"sheet": sheet, "by": "host", "what": "Jo won"}}})];
    for (id, amendment) in held.into_iter().enumerate() {
        let held =
            json!({"sheet": sheet, "by": "host", "id": id.to_string(), "amendment": amendment});
        events.push(json!({"desk": {"held": held}}));
    }
    room.log
        .push(json!({"format": 1, "at": room.now, "entries": [{"events": events}]}).to_string());

    let party = room.replayed();
    assert_eq!(history(&party), ["Jo won"]);
    let seats = party.round_sheets(0).remove(0).seats;
    let (a, b) = (&seats[0].name, &seats[1].name);
    let desk = Scene { party: &party, online: &HashSet::new() }.shared(Part::Desk);
    let desk: Value = serde_json::from_str(&desk).unwrap();
    let shown = desk["late"][0]["changes"].as_array().unwrap().iter();
    assert_eq!(
        shown.map(|change| change["what"].as_str().unwrap()).collect::<Vec<_>>(),
        [
            &format!("+1 for {a}"),
            &format!("+3 for {b}"),
            "Took back a tap",
            &format!("{a} and {b} were partners"),
            &format!("{b} won with 21; Bunco for {b}"),
            "Took back the result",
        ]
    );
}

#[test]
fn a_stored_night_opens_though_its_rules_are_beyond_todays_limits() {
    let mut room = Room::started(json!({"sets": 2}), 4, 1);
    let sets = 1_000;
    assert!(
        house_rules::from_draft(serde_json::from_value(json!({"sets": sets})).unwrap()).is_err()
    );
    room.log[0] = room.log[0].replace(r#""sets":2"#, &format!(r#""sets":{sets}"#));
    room.party = room.replayed();
    assert_eq!(room.party.night().rules().sets, sets);
    room.act(room.head_roller(), json!({"type": "roll", "round": 0, "turn": 0})).unwrap();
}

fn numbers(party: &Party) -> Vec<Option<u64>> {
    let people = Scene { party, online: &HashSet::new() }.shared(Part::People);
    let people: Value = serde_json::from_str(&people).unwrap();
    let mut guests = people["guests"].as_array().unwrap().clone();
    guests.sort_by_key(|person| person["guest"].as_u64());
    guests.iter().map(|person| person["number"].as_u64()).collect()
}

#[test]
fn players_go_by_numbers_until_they_are_named() {
    let mut room = Room::new(Plan::real_dice(device(0).device, None).unwrap(), 1);
    room.act(0, json!({"type": "add_guests", "names": ["Player 2"], "here": true})).unwrap();
    room.act(0, json!({"type": "add_numbered", "count": 3})).unwrap();
    room.act(0, json!({"type": "rename", "guest": 2, "name": "Ann"})).unwrap();
    assert_eq!(room.act(0, json!({"type": "add_numbered", "count": 65_535})), Err("room_full"));
    assert!(room.act(1, json!({"type": "add_numbered", "count": 1})).is_err());

    let next_month = Room::new(room.party.plan_again(device(0).device).unwrap(), 2);
    for party in [&room.party, &room.replayed(), &next_month.party] {
        assert_eq!(numbers(party), [None, Some(1), None, Some(4)]);
    }
}

#[test]
fn the_first_releases_numbered_players_are_read() {
    let mut room = Room::new(Plan::real_dice(device(0).device, None).unwrap(), 1);
    room.log.extend(room.party.take_unsaved());
    let events = ["Player 12", "Player One", "Ann"]
        .map(|name| json!({"listed": {"name": name, "computer": false}}));
    room.log
        .push(json!({"format": 1, "at": room.now, "entries": [{"events": events}]}).to_string());
    assert_eq!(numbers(&room.replayed()), [Some(12), None, None]);
}
