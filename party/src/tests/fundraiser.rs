//! The door, the draws and the accounts.

use super::*;
use crate::protocol::Job;

impl Room {
    fn volunteer(&self, number: usize, job: Job) -> Credentials {
        let link = self.party.volunteer_token(job).unwrap();
        let hello = json!({"token": format!("{number:032}"), "volunteer_token": link});
        Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap()
    }

    fn draw(&mut self, from: &Value) -> Result<Value, &'static str> {
        let drawn = self.party.fundraiser().draws.len();
        self.act(0, json!({"type": "draw", "drawn": drawn, "title": "", "from": from, "fifty_fifty": false}))?;
        Ok(self.shown(Part::Room)["draw"]["winner"].take())
    }
}

fn pay(guest: usize, by: &str, cents: u64) -> Value {
    json!({"type": "pay", "guest": guest, "payment": {"by": by, "cents": cents}})
}

#[test]
fn two_doors_count_nobody_twice() {
    let mut room = Room::listed(json!({}), 8, 1);
    let doors = [7, 8].map(|phone| room.volunteer(phone, Job::Door));
    let walk_in =
        json!({"type": "walk_in", "name": "Una", "payment": {"by": "cash", "cents": 500}});
    for (door, refusal) in doors.iter().zip([None, Some("has_paid")]) {
        room.act_as(door, json!({"type": "check_in", "guest": 3, "here": true})).unwrap();
        assert_eq!(room.act_as(door, pay(3, "cash", 2_500)).err(), refusal);
        assert_eq!(room.act_as(door, walk_in.clone()).err(), refusal);
    }
    let undo = json!({"type": "pay", "guest": 3, "payment": null});
    assert_eq!(room.act_as(&doors[1], undo), Err("not_allowed"));
    assert_eq!(room.shown(Part::Pulse)["here"], 2);
    assert_eq!(room.shown(Part::Desk)["accounts"]["net"], 3_000);
    assert_eq!(room.shown(Part::Door)[3]["table"], 0);
}

#[test]
fn a_volunteers_link_does_her_job_and_nothing_else() {
    let mut room = super::sheets::playing(&json!({}), 12);
    let door = room.volunteer(7, Job::Door);
    let scorer = room.volunteer(8, Job::Scores { first: 1, last: 1 });
    let report = |table: usize| json!({"type": "score", "round": 0, "table": table, "change": {"type": "report", "winners": [0, 2]}});
    for (action, allowed) in [
        (pay(0, "card", 100), [true, false]),
        (json!({"type": "walk_in", "name": "Una", "payment": null}), [true, false]),
        (report(1), [false, true]),
        (report(2), [false, false]),
        (json!({"type": "ring_bell", "round": 0}), [false, false]),
        (json!({"type": "remove", "guest": 1}), [false, false]),
        (json!({"type": "enter", "kind": "expense", "cents": 1, "note": ""}), [false, false]),
        (json!({"type": "new_volunteer_links"}), [false, false]),
    ] {
        assert_eq!(
            [&door, &scorer].map(|who| room.act_as(who, action.clone()).is_ok()),
            allowed,
            "{action}"
        );
    }
    let private = [Part::Desk, Part::Door, Part::Sheets];
    let sees = |who| Part::shared(room.party.role(who), &private).skip(4).collect::<Vec<_>>();
    assert_eq!(
        [&door, &scorer, &device(9)].map(sees),
        [vec![Part::Door], vec![Part::Sheets], vec![]]
    );

    room.must(json!({"type": "new_volunteer_links"}));
    assert!(room.party.revoked(&door).is_some() && room.act_as(&door, pay(1, "cash", 1)).is_err());
}

#[test]
fn a_draw_never_repeats_and_names_only_someone_who_is_here() {
    let mut room = Room::listed(json!({}), 4, 1);
    room.must(json!({"type": "set_cards_only", "on": true}));
    room.must(json!({"type": "add_numbered", "count": 50}));
    (0..3).for_each(|guest| room.must(json!({"type": "check_in", "guest": guest, "here": true})));
    for (from, all) in [
        (json!({"type": "names"}), ["Guest 0", "Guest 1", "Guest 2"]),
        (json!({"type": "tickets", "first": "0099", "last": "0101"}), ["0099", "0100", "0101"]),
    ] {
        let mut winners = vec![room.draw(&from).unwrap()];
        let again = json!({"type": "draw_again", "draw": room.shown(Part::Room)["draw"]["draw"]});
        room.party = room.replayed();
        room.must(again.clone());
        assert_eq!(room.act(0, again), Err("too_late"));
        winners
            .extend([room.shown(Part::Room)["draw"]["winner"].take(), room.draw(&from).unwrap()]);
        winners.sort_by_key(Value::to_string);
        assert_eq!(winners, all);
        assert_eq!(room.draw(&from), Err("nothing_to_draw"));
    }
}

#[test]
fn the_rules_door_prize_skips_players_who_have_only_a_number() {
    for seed in 0..5 {
        let rules =
            json!({"sets": 1, "targets": [1], "prizes": [{"for": "draw", "gift": "A pie"}]});
        let mut room = Room::listed(rules, 1, seed);
        room.must(json!({"type": "set_cards_only", "on": true}));
        room.must(json!({"type": "add_numbered", "count": 39}));
        room.must(json!({"type": "check_in_all"}));
        room.must(json!({"type": "start"}));
        ["next", "ring_bell", "next"].into_iter().for_each(|it| room.press(it));
        room.finish();
        assert_eq!(room.shown(Part::Results)["prizes"][0]["winners"][0]["who"]["name"], "Guest 0");
        verify(&room.record()).unwrap();
    }
}

#[test]
fn the_accounts_count_only_money_received() {
    let mut room = Room::listed(json!({"stake": 5}), 4, 1);
    room.must(json!({"type": "set_paid", "guest": 0, "paid": true, "tickets": 2}));
    room.must(
        json!({"type": "set_occasion", "occasion": {"cause": "St. Anne’s", "ticket_price": 2_500}}),
    );
    room.must(json!({"type": "check_in_all"}));
    room.must(pay(1, "check", 2_500));
    room.must(pay(2, "cash", 9_999));
    room.must(json!({"type": "pay", "guest": 2, "payment": null}));
    for (kind, cents) in
        [("donation", 10_000), ("fifty_fifty", 1_001), ("expense", 3_000), ("expense", 7)]
    {
        room.must(json!({"type": "enter", "kind": kind, "cents": cents, "note": "=SUM(A1)"}));
    }
    room.must(json!({"type": "reverse", "entry": 3}));
    assert!(room.act(0, json!({"type": "reverse", "entry": 3})).is_err());

    let net = 5_000 + 2_500 + 10_000 + 1_001 - 3_000 - 500 - 4 * 500;
    let (pulse, accounts) = (room.shown(Part::Pulse), room.shown(Part::Desk)["accounts"].take());
    assert_eq!(
        [&pulse["raised"], &pulse["jackpot"], &accounts["net"], &accounts["unpaid"]],
        [net, 500, net, 2]
    );
    let sheet = String::from_utf8(room.party.accounts_csv()).unwrap();
    let cents =
        |line: &str| line.rsplit(',').next().unwrap().replace('.', "").parse::<i64>().unwrap();
    assert_eq!(sheet.lines().skip(1).map(cents).sum::<i64>(), 2 * net, "{sheet}");
    assert!(!sheet.contains(",=SUM"), "{sheet}");
}

#[test]
fn a_picture_is_small_and_nothing_that_can_run() {
    let mut room = Room::listed(json!({}), 1, 1);
    let png = "data:image/png;base64,iVBORw0KGgo";
    for (picture, refusal) in [
        (format!("{png}AAAA"), None),
        (format!("{png}{}", "A".repeat(limits::PICTURE_BYTES)), Some("bad_picture")),
        (format!("{png}\"><b>"), Some("bad_picture")),
        ("data:image/svg+xml;base64,PHN2Zz4=".into(), Some("bad_picture")),
        ("https://example.org/logo.png".into(), Some("bad_picture")),
    ] {
        assert_eq!(room.act(0, json!({"type": "set_picture", "picture": picture})).err(), refusal);
    }
}

#[test]
fn a_second_fifty_fifty_pays_only_what_has_come_in_since_the_first() {
    let mut room = Room::listed(json!({}), 1, 1);
    let from = json!({"type": "tickets", "first": "1", "last": "99"});
    for (drawn, cents) in [(0, 20_000), (2, 10_000)] {
        room.must(json!({"type": "enter", "kind": "fifty_fifty", "cents": cents, "note": ""}));
        room.must(
            json!({"type": "draw", "drawn": drawn, "title": "", "from": from, "fifty_fifty": true}),
        );
        room.must(json!({"type": "draw_again", "draw": drawn}));
    }
    let desk = room.shown(Part::Desk);
    assert_eq!(
        [&desk["draws"][1]["jackpot"], &desk["draws"][3]["jackpot"], &desk["accounts"]["net"]],
        [10_000, 5_000, 15_000]
    );
    assert!(room.shown(Part::Pulse)["jackpot"].is_null());
}
