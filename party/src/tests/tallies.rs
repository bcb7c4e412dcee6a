//! Whatever the prizes need can be tallied, on a phone, on paper or from a card.

use super::sheets::playing;
use super::*;

fn prizes(kinds: &[&str]) -> Value {
    kinds.iter().map(|kind| json!({"for": kind})).collect()
}

fn lobby(rules: Value) -> Room {
    let rules = serde_json::from_value(rules).unwrap();
    let mut room = Room::new(Plan::real_dice(device(0).device, rules).unwrap(), 1);
    room.as_host(json!({"type": "add_guests", "names": ["A", "B", "C", "D"], "here": true}));
    room
}

fn paper(rules: Value) -> Value {
    lobby(rules).part(Part::Party)["paper"].clone()
}

fn button(rules: &Value, name: &str) -> Value {
    let sheet = playing(rules, 4).sheet(0);
    let mut buttons = sheet["buttons"].as_array().unwrap().iter();
    buttons.find(|it| it["button"] == name).cloned().unwrap_or_default()
}

#[test]
fn a_group_without_the_extras_is_shown_none_of_them() {
    let usual = json!({"card_rows": ["Buncos"], "card_prizes": [], "sheet_tallies": ["Buncos by"]});
    assert_eq!(paper(json!({})), usual);
    assert_eq!(["run", "snatch"].map(|it| button(&json!({}), it)), [Value::Null, Value::Null]);
    assert_eq!(button(&json!({}), "bunco").get("grabbed"), None);
}

#[test]
fn every_roll_that_a_prize_needs_has_a_name_and_a_column() {
    for (kind, key, name, column) in [
        ("most_triples", "triple", ["Funco", "Funcos"], "Funcos by"),
        ("last_triple", "triple", ["Funco", "Funcos"], "Funcos by"),
        ("most_wipeouts", "wipeout", ["oopsie", "oopsies"], "Oopsies by"),
        ("last_wipeout", "wipeout", ["oopsie", "oopsies"], "Oopsies by"),
        ("most_runs", "run", ["1-2-3", "1-2-3s"], "1-2-3s by"),
    ] {
        let words = json!({"triple": "Funco", "wipeout": "oopsie"});
        let rules =
            json!({"targets": [2], "wipeout": "zero", "words": words, "prizes": prizes(&[kind])});
        let button = button(&rules, key);
        assert_eq!(button["needed"], true, "{kind}");
        assert_eq!(button["name"], json!({"one": name[0], "many": name[1]}));
        assert_eq!(paper(rules)["sheet_tallies"], json!(["Buncos by", column]));
    }
    assert_eq!(paper(json!({"traveler": 6}))["sheet_tallies"], json!(["Buncos by", "Three 6s by"]));
}

#[test]
fn a_sheet_says_what_is_grabbed() {
    let die = button(&json!({"snatch": 5}), "snatch");
    assert_eq!((&die["points"], &die["after_bunco"]), (&json!(5), &json!(3)));
    assert_eq!(button(&json!({"snatch": "bunco"}), "bunco")["grabbed"], true);
    assert_eq!(paper(json!({"snatch": "bunco"}))["sheet_tallies"], json!(["Buncos grabbed by"]));
}

#[test]
fn cards_decide_the_prizes_that_they_have_totals_for() {
    let mut kinds = prizes(&["most_runs", "most_travels", "most_head_table", "most_wins_in_a_row"]);
    kinds[0]["name"] = "Easy as".into();
    let mut room = lobby(json!({"sets": 1, "prizes": kinds}));
    room.as_host(json!({"type": "set_cards_only", "on": true}));
    let paper = &room.part(Part::Party)["paper"];
    let rows = ["Buncos", "1-2-3s", "Times with the fuzzy die", "Rounds at the head table"];
    assert_eq!((&paper["card_rows"], &paper["card_prizes"][0]), (&json!(rows), &json!("Easy as")));

    room.as_host(json!({"type": "start"}));
    room.go_on();
    room.as_host(json!({"type": "stop_playing"}));
    let card = |guest: usize, count: &str, number: u32| {
        let totals = json!({"wins": 3, "losses": 3, count: number});
        json!({"type": "enter_card", "guest": guest, "totals": totals, "check": true})
    };
    assert_eq!(room.act(0, card(0, "wins_in_a_row", 4)), Err("streak_too_long"));
    assert_eq!(room.act(0, card(0, "head_table", 7)), Err("too_long_at_head_table"));
    for (guest, count) in ["runs", "travels", "head_table", "wins_in_a_row"].iter().enumerate() {
        room.as_host(card(guest, count, 3));
    }
    room.go_on();
    room.give_every_prize();
    let prizes = &room.party.night().settlement().unwrap().prizes;
    let winners = prizes.iter().flat_map(|prize| &prize.winners);
    let names: Vec<_> =
        winners.map(|it| room.party.guests().playing(it.player).unwrap().0.0).collect();
    assert_eq!(names, [0, 1, 2, 3]);

    let page = room.party.results_page().unwrap();
    assert!(page.columns.all.iter().any(|column| column.label == "Fuzzy die"));
    assert!(String::from_utf8(crate::spreadsheet(&page, false)).unwrap().contains(",Travels,"));
}

#[test]
fn the_host_is_told_of_prizes_that_her_way_of_scoring_cannot_know() {
    let note = |prizes: Value, cards_only: bool| {
        let mut room = lobby(json!({"prizes": prizes}));
        room.as_host(json!({"type": "set_cards_only", "on": cards_only}));
        room.part(Part::People)["scoring_note"].as_str().map(String::from)
    };
    assert_eq!(
        note(json!([{"for": "first_bunco", "name": "Early bird"}, {"for": "traveler"}]), true)
            .unwrap(),
        "Score cards do not show the order of the rolls, so keep track of “Early bird” and \
         “Holding the fuzzy die” yourself, and name the winners at the end."
    );
    assert!(note(prizes(&["most_travels"]), false).unwrap().starts_with("Results entered after"));
    assert_eq!(note(prizes(&["most_travels", "most_wins"]), true), None);
    // Nobody can win either of these tonight.
    assert_eq!(
        note(json!([{"for": "last_wipeout"}, {"for": "traveler", "min_players": 5}]), true),
        None
    );
}

#[test]
fn the_host_is_told_that_dice_on_a_screen_cannot_be_grabbed() {
    for (snatch, warnings) in [(json!(0), 0), (json!(5), 1), (json!("bunco"), 1)] {
        let rules = json!({"snatch": snatch});
        assert_eq!(lobby(rules.clone()).part(Part::People)["warnings"], json!([]));
        let plan = Plan::online(device(0).device, serde_json::from_value(rules).unwrap());
        let people = Room::new(plan.unwrap(), 1).part(Part::People);
        assert_eq!(people["warnings"].as_array().unwrap().len(), warnings);
        assert_eq!(people.get("scoring_note"), None);
    }
}
