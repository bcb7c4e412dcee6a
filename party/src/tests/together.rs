//! Several people who pass one device around.

use super::*;

fn plan(mut game: Value) -> Result<Plan, String> {
    game["token"] = format!("{:032}", 0).into();
    Plan::new(serde_json::from_value(game).unwrap()).map_err(|problem| problem.message)
}

fn together(people: Value, computers: Value, rules: Value) -> Result<Plan, String> {
    plan(json!({"kind": "together", "people": people, "computers": computers, "rules": rules}))
}

fn names(room: &Room) -> Vec<&str> {
    room.party.guests().all().map(|(_, guest)| &*guest.name).collect()
}

/// Taps whatever a person may, and returns who rolled by a tap.
fn play_out(room: &mut Room) -> HashSet<GuestId> {
    let mut rollers = HashSet::new();
    while room.party.phase() != Phase::Finished {
        let round = room.party.round();
        if room.party.phase() == Phase::Between {
            room.must(json!({"type": "ready", "round": round}));
            assert_eq!(room.wait(), 0, "one tap is everyone's");
        } else if room.party.waiting_call(GuestId(0)).is_some() {
            room.must(json!({"type": "call", "round": round}));
        } else if let Some((id, guest)) = room.party.roller(Table::HEAD) {
            let turn = room.party.night().round().unwrap().tables()[0].rolls();
            let roll = json!({"type": "roll", "round": round, "turn": turn});
            if guest.computer {
                assert_eq!(room.act(0, roll), Err("not_your_turn"));
                room.wait();
            } else {
                assert_eq!(room.party.next_due(), None, "nobody is rolled for");
                room.must(roll.clone());
                assert_eq!(room.act(0, roll), Err("too_late"), "a double tap rolls once");
                rollers.insert(id);
            }
        } else {
            room.wait();
        }
    }
    rollers
}

#[test]
fn one_device_rolls_for_every_person_and_for_no_computer() {
    let plan = together(json!(["Nana", "Mia", "Theo"]), json!(["Dotty"]), Value::Null);
    let mut room = Room::new(plan.unwrap(), 1);
    assert_eq!(room.head_roller(), 1);
    assert_eq!(play_out(&mut room), [0, 1, 2].map(GuestId).into());
    let night = room.party.night();
    assert_eq!((night.results().len(), night.rules().goal), (3, 11));
    assert_eq!(verify(&room.record()), Ok(()));
    assert_eq!(everything_shown(&room.replayed()), everything_shown(&room.party));
}

#[test]
fn the_most_players_share_one_table_and_any_of_them_can_call_a_bunco() {
    let people: Vec<_> = (1..=8).map(|n| format!("Child {n}")).collect();
    let rules = json!({"preset": "association", "sets": 1});
    let plan = together(json!(people), json!(["A", "B", "C", "D"]), rules);
    let mut room = Room::new(plan.unwrap(), 2);
    assert_eq!(room.party.night().round().unwrap().tables().len(), 1);
    assert_eq!(play_out(&mut room).len(), 8);
    let log = room.log.concat();
    assert!(log.contains("called") && !log.contains("missed"));
}

#[test]
fn auto_roll_is_for_everyone_at_the_device() {
    let mut room =
        Room::new(together(json!(["Mia", "Theo"]), Value::Null, Value::Null).unwrap(), 1);
    room.must(json!({"type": "auto_roll", "on": true}));
    while room.party.phase() != Phase::Finished {
        room.wait();
    }
}

#[test]
fn namesakes_are_told_apart_and_computers_take_the_names_given() {
    let shared = together(json!([" Pip ", "pip"]), json!(["Pip"]), Value::Null);
    assert_eq!(names(&Room::new(shared.unwrap(), 1)), ["Pip", "pip 2", "Pip 3"]);
    let solo = plan(json!({"kind": "solo", "players": 3, "computers": ["Pip"]}));
    assert_eq!(names(&Room::new(solo.unwrap(), 1)), ["You", "Pip", "Dotty"]);
}

#[test]
fn a_game_that_cannot_be_played_is_refused_with_the_cause() {
    let none = || Value::Null;
    for (refused, cause) in [
        (together(json!(["Mia"]), none(), none()), "2 to 8 people"),
        (together(json!(vec!["Mia"; 9]), none(), none()), "2 to 8 people"),
        (together(json!(["Mia", "Theo"]), json!(vec!["Pip"; 5]), none()), "up to 4 computers"),
        (together(json!(["Mia", " "]), none(), none()), "Type a name"),
        (plan(json!({"kind": "solo", "computers": ["Pip", "Ace"]})), "more names than computers"),
    ] {
        assert!(refused.err().is_some_and(|message| message.contains(cause)), "{cause}");
    }
}
