//! A night with real dice in play: slips are taken back, and nothing changes unannounced.

use super::sheets::playing;
use super::*;

impl Room {
    /// A part that everyone shares. A replay of the log must show the same.
    pub(super) fn shown(&self, part: Part) -> Value {
        let of = |party| Scene { party, online: &HashSet::new() }.shared(part).to_string();
        let shown = of(&self.party);
        assert_eq!(of(&self.replayed()), shown);
        serde_json::from_str(&shown).unwrap()
    }

    pub(super) fn press(&mut self, kind: &str) {
        self.act(0, json!({"type": kind, "round": self.party.round()})).unwrap();
    }

    pub(super) fn report(&mut self, tables: std::ops::Range<usize>) {
        for table in tables {
            self.act(0, score(self.party.round(), table, won([0, 2]))).unwrap();
        }
    }

    /// Swaps the first seats of the first two tables.
    fn swap_two(&mut self) {
        let seating = self.shown(Part::Seating);
        let [a, b] = [0, 1].map(|table| &seating[table]["seats"][0]["guest"]);
        self.act(0, json!({"type": "swap", "a": a, "b": b})).unwrap();
    }
}

fn score(round: usize, table: usize, change: Value) -> Value {
    json!({"type": "score", "round": round, "table": table, "change": change})
}

fn won(winners: [usize; 2]) -> Value {
    json!({"type": "report", "winners": winners})
}

fn bunco(seat: usize) -> Value {
    json!({"type": "tap", "side": seat % 2, "button": "bunco", "roller": seat})
}

/// Each guest's table and partner, by name.
fn places(seating: &Value) -> std::collections::BTreeMap<String, (u64, String)> {
    let at = |plan: &Value, seat: usize| {
        let name = |seat: usize| plan["seats"][seat]["name"].to_string();
        (name(seat), (plan["table"].as_u64().unwrap(), name(seat ^ 2)))
    };
    let plans = seating.as_array().unwrap().iter();
    plans.flat_map(|plan| (0..4).map(move |seat| at(plan, seat))).collect()
}

#[test]
fn a_report_from_a_stale_form_overwrites_nothing() {
    let mut room = playing(&json!({}), 8);
    let (phone, seen) = (room.phone(1), room.sheet(1)["revision"].clone());
    let stale =
        |change| json!({"type": "score", "round": 0, "table": 1, "change": change, "seen": seen});
    room.act_as(&phone, score(0, 1, bunco(0))).unwrap();
    for (key, value) in [("tallies", json!([])), ("points", json!([5, 0, 5, 0]))] {
        let mut report = won([0, 2]);
        report[key] = value;
        assert_eq!(room.act(0, stale(report)), Err("sheet_changed"));
    }
    room.act(0, stale(won([0, 2]))).unwrap();
    assert_eq!(room.sheet(1)["tallies"], json!([{"seat": 0, "button": "bunco"}]));
    assert_eq!(room.act(0, stale(won([1, 3]))), Err("sheet_changed"));

    let mut fresh = stale(json!({"type": "report", "winners": [0, 2], "tallies": []}));
    fresh["seen"] = room.shown(Part::Desk)["sheets"][1]["revision"].clone();
    room.act(0, fresh).unwrap();
    assert_eq!(room.sheet(1)["tallies"], json!([]));
}

#[test]
fn a_start_is_taken_back_until_someone_scores() {
    let mut room = playing(&json!({}), 8);
    let (phone, undo) = (room.phone(1), || json!({"type": "undo_start", "round": 0}));
    assert_eq!(room.act_as(&phone, undo()), Err("not_allowed"));
    room.act_as(&phone, score(0, 1, bunco(0))).unwrap();
    let tap = room.commands.to_string();
    assert_eq!(room.shown(Part::Desk)["can_undo_start"], false);
    assert_eq!(room.act(0, undo()), Err("not_allowed"));

    room.act_as(&phone, score(0, 1, json!({"type": "undo", "tap": tap}))).unwrap();
    room.act(0, json!({"type": "add_guests", "names": ["Nan"], "here": true})).unwrap();
    room.act(0, undo()).unwrap();
    assert_eq!(room.act(0, undo()), Err("too_late"));
    assert_eq!(room.party.phase(), Phase::Between);
    assert!(room.shown(Part::Seating).to_string().contains("Nan"));
    room.press("next");
    assert_eq!((&room.sheet(1)["revision"], &room.sheet(1)["taps"]), (&json!(0), &json!([])));
}

#[test]
fn a_wild_round_is_taken_back_before_or_after_its_pick() {
    let mut room = playing(&json!({"targets": ["wild"]}), 4);
    for target in [None, Some(4), Some(5)] {
        if let Some(target) = target {
            room.act(0, json!({"type": "pick", "round": 0, "target": target})).unwrap();
        }
        assert_eq!(room.shown(Part::Room)["target"], json!(target));
        room.press("undo_start");
        assert_eq!(room.party.phase(), Phase::Between);
        room.press("next");
    }
}

#[test]
fn swaps_outlast_an_undone_start_and_an_undone_bell() {
    let mut room = playing(&json!({}), 12);
    room.report(0..3);
    room.swap_two();
    let seats = room.shown(Part::Seating);
    for presses in
        [&["undo_bell", "ring_bell"][..], &["next", "undo_start", "undo_bell", "ring_bell"]]
    {
        presses.iter().for_each(|kind| room.press(kind));
        assert_eq!(room.shown(Part::Seating), seats);
        assert_eq!(room.shown(Part::Desk)["reseated"], Value::Null);
    }
}

#[test]
fn a_late_report_that_moves_people_names_them_until_the_host_has_read_it_out() {
    let mut room = playing(&json!({}), 12);
    room.report(0..2);
    room.press("close_round");
    let (phone, before) = (room.phone(2), places(&room.shown(Part::Seating)));
    assert_eq!(room.shown(Part::Room)["reseated"], false);

    // One of the two results is not the one that the seats had assumed.
    room.act_as(&phone, score(0, 2, won([0, 2]))).unwrap();
    if room.shown(Part::Room)["reseated"] == false {
        room.act_as(&phone, score(0, 2, won([1, 3]))).unwrap();
    }
    let mut moved = places(&room.shown(Part::Seating));
    moved.retain(|name, place| before[name] != *place);
    assert!(moved.len() >= 4);
    for press in ["next", "seats_read"] {
        let notice = room.shown(Part::Desk)["reseated"].clone();
        let told = notice["moves"].as_array().unwrap().iter().map(|it| {
            let place = (it["to"].as_u64().unwrap(), it["partner"]["name"].to_string());
            (it["who"]["name"].to_string(), place)
        });
        assert_eq!((&notice["cause"], &told.collect()), (&json!("result"), &moved));
        room.press(press);
    }
    assert_eq!(room.shown(Part::Desk)["reseated"], Value::Null);
}

#[test]
fn a_guest_who_leaves_reseats_her_partner_and_the_hosts_swap_is_no_news() {
    let mut room = playing(&json!({}), 8);
    room.report(0..2);
    room.swap_two();
    assert_eq!(room.shown(Part::Room)["reseated"], false);
    let seats = room.shown(Part::Seating)[1]["seats"].clone();
    for (phone, seat) in [(1, 0), (2, 2)] {
        room.act(phone, json!({"type": "claim", "guest": seats[seat]["guest"]})).unwrap();
    }
    room.act(1, json!({"type": "leave"})).unwrap();
    assert_eq!(room.shown(Part::Desk)["reseated"]["cause"], "guests");
    let scene = Scene { party: &room.party, online: &HashSet::new() };
    assert!(scene.me(&device(2), room.party.role(&device(2))).contains(r#""changed":true"#));
}

#[test]
fn a_round_that_goes_back_in_play_says_whose_result_was_taken_back() {
    let mut room = playing(&json!({}), 8);
    let phone = room.phone(1);
    room.report(0..1);
    room.act_as(&phone, score(0, 1, won([0, 2]))).unwrap();
    room.act_as(&phone, score(0, 1, won([1, 3]))).unwrap();
    assert_eq!(room.party.phase(), Phase::Between, "a correction alone leaves the round over");

    room.act_as(&phone, score(0, 1, json!({"type": "reopen"}))).unwrap();
    assert_eq!(room.shown(Part::Room)["resumed"], true);
    assert_eq!([0, 1].map(|table| room.sheet(table)["reopened"] == true), [false, true]);
    room.report(1..2);
    room.press("next");
    assert_eq!(room.shown(Part::Room)["resumed"], false);
}

#[test]
fn the_wrong_winner_of_a_tie_is_taken_back_even_after_the_prizes() {
    let prizes = json!([{"for": "most_wins"}]);
    let rules = json!({"sets": 1, "targets": [1], "teams": "always", "prize_ties": "roll_off", "prizes": prizes});
    let mut room = playing(&rules, 4);
    room.report(0..1);
    room.press("next");
    let players = room.shown(Part::Room)["tie"]["players"].clone();
    let settle_all = |room: &mut Room, choice: usize| {
        while let Some(tie) = room.shown(Part::Room)["tie"]["tie"].as_u64() {
            let winner = &players[choice]["guest"];
            room.act(0, json!({"type": "settle_tie", "tie": tie, "winner": winner})).unwrap();
        }
    };
    settle_all(&mut room, 0);
    while room.party.phase() == Phase::Prizes {
        let shown = room.party.ceremony().prizes_shown();
        room.act(0, json!({"type": "reveal", "shown": shown})).unwrap();
    }
    let settled = room.shown(Part::Desk)["settled_ties"].clone();
    assert_eq!(settled[0]["winner"], players[0]);
    for tie in settled.as_array().unwrap().iter().rev() {
        let undo = || json!({"type": "undo_tie", "tie": tie["tie"]});
        assert_eq!([0, 0].map(|host| room.act(host, undo()).err()), [None, Some("too_late")]);
    }
    assert_eq!(room.shown(Part::Desk)["settled_ties"], json!([]));

    settle_all(&mut room, 1);
    assert_eq!(room.party.phase(), Phase::Finished);
    let prize = room.shown(Part::Results)["prizes"][0]["winners"].to_string();
    let has_won = |choice: usize| prize.contains(players[choice]["name"].as_str().unwrap());
    assert_eq!([0, 1].map(has_won), [false, true]);
}

#[test]
fn a_namesake_gets_a_number_only_if_the_host_has_not_asked_to_be_told() {
    let mut room = playing(&json!({}), 4);
    let add = |another| json!({"type": "add_guests", "names": ["guest 1"], "here": true, "another": another});
    assert_eq!(room.act(0, add(false)), Err("name_taken"));
    room.act(0, add(true)).unwrap();
    assert_eq!(room.shown(Part::People)["guests"][4]["name"], "guest 1 2");
}
