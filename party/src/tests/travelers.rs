//! Prizes that pass from hand to hand during play.

use super::prizes::score;
use super::sheets::playing;
use super::*;

fn rules() -> Value {
    json!({
        "sets": 1, "targets": [2], "goal": 100, "teams": "always", "wipeout": "zero",
        "words": {"triple": "Funco"},
        "prizes": [
            {"for": "last_triple"},
            {"for": "last_triple", "gift": "A mug"},
            {"for": "last_wipeout", "name": "The boa", "min_players": 8},
        ],
    })
}

#[test]
fn a_rolled_triple_takes_its_traveler_at_once() {
    let mut room = Room::started(rules(), 4, 1);
    let shown = |room: &Room| room.part(Part::Room)["further_travelers"].clone();
    assert_eq!(shown(&room), json!([{"holder": null, "caption": "has the last Funco"}]));
    let mut roller = 0;
    while shown(&room)[0]["holder"].is_null() {
        roller = room.head_roller() - 1;
        room.wait();
    }
    assert_eq!(shown(&room)[0]["holder"]["guest"], roller);
}

#[test]
fn tapped_rolls_take_their_travelers_and_paper_leaves_a_question() {
    let mut room = playing(&rules(), 8);
    let tap = |button, seat| json!({"type": "tap", "side": 0, "button": button, "roller": seat});
    room.as_host(score(0, 0, tap("triple", 0)));
    room.as_host(score(0, 0, tap("wipeout", 2)));
    let shown = &room.part(Part::Room)["further_travelers"];
    assert_eq!(shown[0]["holder"]["guest"], room.guest_at(0, 0));
    assert_eq!(shown[1]["holder"]["guest"], room.guest_at(0, 2));
    assert_eq!(shown[1]["caption"], "has “The boa”");

    room.first_side_wins(0, 0);
    let tallies = json!([{"seat": 1, "button": "triple"}]);
    room.as_host(score(0, 1, json!({"type": "report", "winners": [0, 2], "tallies": tallies})));
    assert_eq!(room.part(Part::Room)["further_travelers"][0]["holder"], Value::Null);
    room.go_on();
    let tie = &room.part(Part::Room)["tie"];
    assert!(tie["message"].as_str().unwrap().starts_with("Ask who rolled the last Funco."));
}

fn doubt(room: &Room, prize: usize) -> Option<String> {
    room.part(Part::Desk)["prizes"][prize]["doubt"].as_str().map(Into::into)
}

#[test]
fn results_without_points_or_order_put_their_prizes_in_doubt() {
    let prizes = json!([{"for": "fewest_points"}, {"for": "most_travels"}, {"for": "most_wins"}]);
    let mut room = playing(&json!({"sets": 1, "targets": [2], "prizes": prizes}), 8);
    let report = |points: Value, tallies: Value| json!({"type": "report", "winners": [0, 2], "points": points, "tallies": tallies});
    let bunco = || json!([{"seat": 0, "button": "bunco"}]);
    room.as_host(score(0, 0, report(json!([21, 1, 21, 1]), bunco())));
    room.as_host(score(0, 1, report(Value::Null, bunco())));
    assert!(doubt(&room, 0).unwrap().starts_with("1 result came in without points."));
    assert!(doubt(&room, 1).unwrap().contains("order of the rolls"));
    assert_eq!(doubt(&room, 2), None);

    room.as_host(score(0, 1, report(json!([9, 4, 9, 4]), json!([]))));
    assert_eq!((doubt(&room, 0), doubt(&room, 1)), (None, None));
}

#[test]
fn with_cards_only_the_host_is_asked_to_name_the_holders() {
    let prizes = json!([{"for": "traveler"}, {"for": "last_triple"}, {"for": "fewest_buncos"}]);
    let rules = json!({"sets": 1, "targets": [2], "prizes": prizes});
    let plan = Plan::real_dice(device(0).device, serde_json::from_value(rules).unwrap());
    let mut room = Room::new(plan.unwrap(), 1);
    room.as_host(json!({"type": "set_cards_only", "on": true}));
    room.as_host(json!({"type": "add_numbered", "count": 8}));
    room.as_host(json!({"type": "start"}));
    room.go_on();
    room.as_host(json!({"type": "ring_bell", "round": 0}));
    assert!(doubt(&room, 1).unwrap().contains("who rolled it last"));
    assert!(doubt(&room, 2).unwrap().starts_with("Cards typed in: 0 of 8."));
    assert_eq!(room.part(Part::Desk)["traveler_question"], json!([]));
    room.as_host(json!({"type": "name_winners", "prize": 0, "winners": [3]}));
    assert_eq!(room.part(Part::Desk)["traveler_question"], Value::Null);
}
