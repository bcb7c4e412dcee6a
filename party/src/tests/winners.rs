//! The host's last word on who wins a prize.

use super::sheets::playing;
use super::*;

impl Room {
    fn name(&mut self, prize: usize, winners: Value) {
        self.as_host(json!({"type": "name_winners", "prize": prize, "winners": winners}));
    }

    fn winners(&self, prize: usize) -> Vec<Value> {
        let results = self.part(Part::Results);
        let winners = results["prizes"][prize]["winners"].as_array().unwrap();
        winners.iter().map(|winner| winner["who"]["guest"].clone()).collect()
    }

    fn roll_until(&mut self, phase: Phase) {
        while self.party.phase() != phase {
            self.wait();
        }
    }
}

fn one_round(prizes: Value) -> Value {
    json!({"sets": 1, "targets": [2], "goal": 1, "stake": 5, "teams": "always", "prizes": prizes})
}

/// Eight who have played the only round, with rolled dice and with real ones.
fn played(rules: &Value) -> [Room; 2] {
    let (mut rolled, mut real) = (Room::started(rules.clone(), 8, 1), playing(rules, 8));
    rolled.roll_until(Phase::Between);
    (0..2).for_each(|table| real.first_side_wins(0, table));
    [rolled, real]
}

#[test]
fn named_winners_share_a_prize_until_it_goes_by_the_rules_again() {
    for mut room in played(&one_round(json!([{"for": "most_wins", "share": 1}]))) {
        room.name(0, json!([5]));
        assert_eq!(room.part(Part::Desk)["prizes"][0]["winners"][0]["guest"], 5);
        room.go_on();
        room.give_every_prize();
        assert_eq!(room.winners(0), [5]);

        room.name(0, json!([3, 1, 3]));
        assert_eq!(room.party.phase(), Phase::Finished);
        let prize = &room.part(Part::Results)["prizes"][0];
        assert_eq!(prize["reason"], "Named by the host");
        assert_eq!([0, 1].map(|i| prize["winners"][i]["cents"].clone()), [2000, 2000]);
        let sheet = spreadsheet(&room.party.results_page().unwrap(), false);
        assert!(String::from_utf8(sheet).unwrap().contains("Most wins (named by the host),20.00"));
        room.assert_record_verifies();

        room.name(0, json!([]));
        assert_eq!(room.part(Part::Results)["pot"]["unawarded"], 4000);
        room.assert_record_verifies();

        room.name(0, Value::Null);
        assert_eq!(room.part(Part::Results)["prizes"][0]["named_by_host"], Value::Null);
        assert!(!room.winners(0).is_empty());
        room.assert_record_verifies();
    }
}

#[test]
fn only_a_host_names_winners_and_only_those_who_can_win() {
    let prizes = json!([{"for": "most_wins"}, {"for": "draw", "min_players": 20}]);
    for mut room in played(&one_round(prizes)) {
        room.as_host(json!({"type": "add_guests", "names": ["Late"], "here": true}));
        room.as_host(json!({"type": "remove", "guest": 7}));
        assert_eq!(room.part(Part::Desk)["in_the_running"], json!([0, 1, 2, 3, 4, 5, 6]));
        let logged = room.log.len();
        for (device, prize, guest) in
            [(1, 0, 0), (0, 1, 0), (0, 2, 0), (0, 0, 7), (0, 0, 8), (0, 0, 99)]
        {
            let action = json!({"type": "name_winners", "prize": prize, "winners": [guest]});
            assert!(room.act(device, action).is_err(), "{device} {prize} {guest}");
        }
        assert_eq!(room.log.len(), logged);
    }
}

#[test]
fn naming_one_prize_leaves_the_luck_of_the_others() {
    let mut rules = one_round(json!([
        {"for": "most_wins"}, {"for": "most_losses"}, {"for": "hosts_choice"}, {"for": "draw"},
    ]));
    rules["prize_ties"] = json!("roll_off");
    for seed in 0..20 {
        let mut room = Room::started(rules.clone(), 8, seed);
        room.roll_until(Phase::Finished);
        let before = room.part(Part::Results);
        let drawn = room.winners(3);

        // One roll-off fewer, and then one name fewer in the draw.
        room.name(0, json!(room.winners(0)));
        room.name(2, json!([(0..8).find(|&guest| drawn != [guest])]));
        assert_eq!(room.part(Part::Results)["prizes"][1], before["prizes"][1]);
        assert_eq!(room.winners(3), drawn);
        room.assert_record_verifies();

        room.name(2, json!(drawn));
        assert_ne!(room.winners(3), drawn);
        room.assert_record_verifies();

        [0, 2].into_iter().for_each(|prize| room.name(prize, Value::Null));
        assert_eq!(room.part(Part::Results), before);
    }
}

#[test]
fn the_prizes_wait_for_a_hosts_choice_but_not_for_ever() {
    let mut rules = one_round(json!([{"for": "hosts_choice", "share": 1}]));
    rules["sets"] = json!(2);
    let mut room = Room::started(rules, 4, 1);
    room.roll_until(Phase::Between);
    room.roll_until(Phase::Playing);
    room.as_host(json!({"type": "stop_playing"}));
    (1..=4).for_each(|guest| _ = room.act(guest, json!({"type": "ready", "round": 0})).unwrap());
    assert_eq!(room.part(Part::Room)["hosts_choice"], true);
    assert_eq!(room.wait(), 300_000);
    room.give_every_prize();
    assert!(room.winners(0).is_empty());
    room.assert_record_verifies();
}

#[test]
fn naming_a_tied_prize_settles_the_tie() {
    let [_, mut room] = played(&one_round(json!([{"for": "most_wins", "gift": "A candle"}])));
    room.go_on();
    assert_eq!(room.part(Part::Room)["tie"]["title"], "Most wins");
    room.name(0, json!([1]));
    assert_eq!(room.party.phase(), Phase::Prizes);
    // It is a tie again when she takes that back.
    room.name(0, Value::Null);
    room.settle_every_tie();
    room.give_every_prize();
    room.assert_record_verifies();
}
