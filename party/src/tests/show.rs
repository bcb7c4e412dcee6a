//! The prizes as a show: their order, going back, and hosts who tap at once.

use super::sheets::playing;
use super::*;

/// A table of four, at the opening. Two partners won the only round, and one of them rolled a Bunco.
fn at_the_opening() -> Room {
    let prizes = json!([
        {"for": "most_wins", "amount": 4},
        {"for": "most_losses", "amount": 2},
        {"for": "first_bunco", "amount": 14},
        {"for": "draw", "gift": "A pie"},
        {"for": "hosts_choice", "name": "Best hat"},
    ]);
    let rules = json!({
        "sets": 1, "targets": [1], "stake": 5, "teams": "always", "prizes": prizes,
        "ranking": ["wins", "buncos"], "prize_ties": "ranking", "one_prize_each": false,
    });
    let mut room = playing(&rules, 4);
    let bunco = json!({"type": "tap", "side": 0, "button": "bunco", "roller": 0});
    room.as_host(prizes::score(0, 0, bunco));
    room.first_side_wins(0, 0);
    room.go_on();
    room.settle_every_tie();
    room
}

impl Room {
    fn show(&self) -> Value {
        self.part(Part::Results)["show"].take()
    }

    /// Such as "first_place, Most wins".
    fn on_stage(&self) -> String {
        let show = self.show();
        let prizes = show["prizes"].as_array().unwrap().iter().map(|prize| &prize["title"]);
        let all = [&show["honor"]].into_iter().chain(prizes);
        all.filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
    }

    fn step(&mut self, action: &str) {
        let show = self.show();
        self.now = self.now.max(show["next_at"].as_u64().unwrap());
        self.as_host(json!({"type": action, "step": show["step"]}));
    }

    pub(super) fn rest_of_the_show(&mut self) -> Vec<String> {
        let next = || {
            self.step("next_prize");
            assert_eq!(everything_shown(&self.replayed()), everything_shown(&self.party));
            (self.party.phase() == Phase::Prizes).then(|| self.on_stage())
        };
        std::iter::from_fn(next).collect()
    }
}

#[test]
fn the_show_goes_from_the_least_prize_up_and_first_place_brings_its_own() {
    let mut room = at_the_opening();
    assert_eq!((room.on_stage(), &room.show()["steps"]), (String::new(), &json!(5)));
    assert_eq!(
        room.rest_of_the_show(),
        ["Best hat", "Lucky draw", "Most losses", "First Bunco", "first_place, Most wins"]
    );
    assert_eq!(room.show(), Value::Null);
    room.assert_record_verifies();
}

#[test]
fn the_released_list_grows_in_its_own_order_and_never_shrinks() {
    let mut room = at_the_opening();
    let mut lists = Vec::new();
    for action in ["next_prize", "next_prize", "previous_prize", "next_prize", "next_prize"] {
        room.step(action);
        lists.push(room.part(Part::Results)["prizes"].as_array().unwrap().clone());
    }
    room.rest_of_the_show();
    let whole = room.part(Part::Results)["prizes"].as_array().unwrap().clone();
    assert_eq!(whole[0]["title"], "Most wins");
    assert_eq!(lists, [1, 2, 2, 2, 3].map(|length| &whole[..length]));
}

#[test]
fn a_second_tap_skips_nothing_even_from_a_host_who_has_the_new_view() {
    let mut room = at_the_opening();
    let tap = |action, step| json!({"type": action, "step": step});
    assert_eq!(room.act(0, tap("previous_prize", 0)), Err("too_late"));
    assert_eq!(room.act(1, tap("next_prize", 0)), Err("not_allowed"));
    room.as_host(tap("next_prize", 0));
    room.now += 500;
    room.party = room.replayed();
    assert_eq!([0, 1].map(|step| room.act(0, tap("next_prize", step))), [Err("too_late"); 2]);
    room.step("next_prize");
    room.as_host(tap("previous_prize", 2));
    room.now += 60_000;
    for action in ["previous_prize", "next_prize"] {
        assert_eq!(room.act(0, tap(action, 2)), Err("too_late"));
    }
    assert_eq!(room.on_stage(), "Best hat");
    room.step("previous_prize");
    assert_eq!(room.rest_of_the_show().len(), 5);
}

#[test]
fn a_correction_moves_no_prize_past_the_room() {
    let mut room = at_the_opening();
    (0..3).for_each(|_| room.step("next_prize"));
    let told = |room: &Room, prize: usize| room.part(Part::Desk)["prizes"][prize]["winners"].take();
    assert_eq!([0, 1].map(|prize| told(&room, prize).is_array()), [false, true]);
    // With no winner, it would have been the first to be announced.
    room.as_host(json!({"type": "name_winners", "prize": 2, "winners": []}));
    room.as_host(json!({"type": "name_winners", "prize": 0, "winners": [room.guest_at(0, 1)]}));
    assert_eq!(room.on_stage(), "Most losses");
    assert_eq!(room.rest_of_the_show(), ["First Bunco", "Most wins", "first_place"]);
}

#[test]
fn a_ceremony_that_a_released_build_began_goes_on_with_the_prizes_that_are_left() {
    let mut room = at_the_opening();
    let shown = json!({"format": 1, "at": room.now, "entries": [{"events": ["prize_shown"]}]});
    room.log.push(shown.to_string());
    room.party = room.replayed();
    assert_eq!(room.on_stage(), "Most wins");
    room.as_host(json!({"type": "reveal", "shown": 1}));
    assert_eq!(room.on_stage(), "Most losses");
    assert_eq!(room.rest_of_the_show(), ["Best hat", "Lucky draw", "First Bunco", "first_place"]);
}

#[test]
fn on_phones_it_runs_by_itself_until_the_host_pauses_and_takes_her_own_time() {
    let mut room = Room::started(json!({"sets": 1, "targets": [1], "stake": 5}), 4, 1);
    while room.show()["step"] != 2 {
        room.wait();
    }
    room.as_host(json!({"type": "pause", "on": true}));
    room.step("previous_prize");
    room.step("next_prize");
    assert_eq!((room.show()["step"].take(), room.party.next_due()), (json!(2), None));
    room.as_host(json!({"type": "pause", "on": false}));
    assert!(room.wait() >= 9_000);
    assert_eq!(room.show()["step"], 3);

    room.as_host(json!({"type": "pause", "on": true}));
    room.rest_of_the_show();
    assert_eq!(room.part(Part::Room)["paused"], false);
}
