//! Who is who: wrong names, removals, latecomers and computers.

use super::*;
use crate::protocol::Farewell;

impl Room {
    pub(super) fn lobby(guests: usize) -> Self {
        let mut room = Self::new(Plan::online(device(0).device, None).unwrap(), 1);
        (1..=guests).for_each(|guest| room.join(guest, &format!("Guest {guest}")));
        room
    }

    pub(super) fn join(&mut self, number: usize, name: &str) {
        self.act(number, json!({"type": "join", "name": name})).unwrap();
    }

    /// What a device is shown, which a restart must not change.
    pub(super) fn me_on(&self, who: &Credentials) -> Value {
        let shown = |party| Scene { party, online: &HashSet::new() }.me(who, party.role(who));
        let replayed = self.replayed();
        assert_eq!(shown(&self.party), shown(&replayed));
        serde_json::from_str(&shown(&self.party)).unwrap()
    }

    pub(super) fn my(&self, number: usize, field: &str) -> Value {
        self.me_on(&device(number))[field].clone()
    }

    fn names(&self) -> Vec<&str> {
        self.party.guests().all().map(|(_, guest)| &*guest.name).collect()
    }

    fn seats_to_come(&self) -> bool {
        let room = Scene { party: &self.party, online: &HashSet::new() }.shared(Part::Room);
        serde_json::from_str::<Value>(&room).unwrap()["seats_to_come"] == true
    }

    pub(super) fn wait_for_phase(&mut self, phase: Phase) {
        while self.party.phase() != phase {
            self.wait();
        }
    }
}

#[test]
fn a_wrong_name_is_given_back_as_it_was_found() {
    for was_here in [false, true] {
        let mut room = Room::lobby(0);
        let names = json!({"type": "add_guests", "names": ["Mary", "Marie"], "here": was_here});
        room.act(0, names).unwrap();
        room.act(1, json!({"type": "claim", "guest": 0})).unwrap();
        room.act(0, json!({"type": "set_cohost", "guest": 0, "on": true})).unwrap();
        room.party = room.replayed();
        room.act(1, json!({"type": "not_me"})).unwrap();
        assert_eq!(room.party.guests().get(GuestId(0)).unwrap().here, was_here);

        room.act(1, json!({"type": "claim", "guest": 1})).unwrap();
        room.act(2, json!({"type": "claim", "guest": 0})).unwrap();
        assert_eq!([1, 2].map(|phone| room.my(phone, "name")), ["Marie", "Mary"]);
        assert_eq!(room.my(2, "host"), Value::Null);
    }
}

#[test]
fn a_name_that_is_given_back_goes_to_whoever_was_asking_for_it() {
    let mut room = Room::lobby(0);
    room.join(0, "Mary");
    room.act(1, json!({"type": "claim", "guest": 0})).unwrap();
    room.act(0, json!({"type": "not_me"})).unwrap();
    let me = ["name", "here", "host"].map(|field| room.my(1, field));
    assert_eq!(me, [json!("Mary"), json!(true), Value::Null]);
}

#[test]
fn a_seat_that_has_been_played_stays_in_the_game() {
    let mut room = Room::started(json!({}), 4, 1);
    room.act(1, json!({"type": "not_me"})).unwrap();
    assert!(room.party.guests().get(GuestId(0)).unwrap().here);

    let mut solo = Room::new(Plan::solo(device(0).device, None, None, None).unwrap(), 1);
    assert_eq!(solo.act(0, json!({"type": "not_me"})), Err("not_allowed"));
}

#[test]
fn a_withdrawn_request_cannot_be_granted_and_makes_way_for_another() {
    let mut room = Room::lobby(2);
    room.act(3, json!({"type": "claim", "guest": 0})).unwrap();
    room.act(3, json!({"type": "withdraw_claim"})).unwrap();
    assert_eq!((room.my(3, "claim"), room.my(0, "claims")), (Value::Null, json!([])));
    let yes = json!({"type": "answer_claim", "claim": 0, "allow": true});
    assert_eq!(room.act(0, yes), Err("too_late"));

    let mut asks = || {
        room.act(3, json!({"type": "withdraw_claim"})).unwrap();
        room.act(3, json!({"type": "claim", "guest": 1})).is_ok()
    };
    assert_eq!((0..limits::CLAIMS + 5).filter(|_| asks()).count() + 1, limits::CLAIMS as usize);
}

#[test]
fn a_guest_who_is_let_back_has_her_phone_her_seat_and_her_chance_of_a_prize() {
    let mut room = Room::started(json!({"goal": 3, "stake": 5}), 4, 1);
    let player = room.party.guests().get(GuestId(1)).unwrap().player.unwrap();
    room.act(0, json!({"type": "remove", "guest": 1})).unwrap();
    assert_eq!(room.party.revoked(&device(2)), Some(Farewell::Removed));
    assert_eq!(room.my(0, "removed")[0]["name"], "Guest 2");
    assert_eq!(room.my(1, "removed"), json!([]));
    room.wait_for_phase(Phase::Between);

    let back = || json!({"type": "let_back", "guest": 1});
    assert_eq!([1, 2, 0, 0].map(|it| room.act(it, back()).is_ok()), [false, false, true, true]);
    assert_eq!(room.party.revoked(&device(2)), None);
    assert_eq!((room.my(2, "name"), room.my(0, "removed")), (json!("Guest 2"), json!([])));
    assert!(room.my(2, "next").is_object() && !room.party.night().is_barred(player));
    room.wait_for_phase(Phase::Finished);
    assert_eq!(room.party.results_page().unwrap().results.pot.total, 2_000);
}

#[test]
fn a_guest_who_is_let_back_does_not_share_a_name() {
    let mut room = Room::lobby(1);
    room.act(0, json!({"type": "remove", "guest": 0})).unwrap();
    room.join(2, "Guest 1");
    room.act(0, json!({"type": "let_back", "guest": 0})).unwrap();
    assert_eq!(room.names(), ["Guest 1 2", "Guest 1"]);
}

#[test]
fn no_seat_is_promised_in_the_last_round() {
    let mut room = Room::started(json!({"targets": [1, 2], "sets": 1, "goal": 3}), 4, 1);
    let mut promised = vec![room.seats_to_come()];
    for phase in [Phase::Between, Phase::Playing, Phase::Between] {
        room.wait_for_phase(phase);
        promised.push(room.seats_to_come());
    }
    room.act(0, json!({"type": "add_set", "rounds": 2})).unwrap();
    promised.push(room.seats_to_come());
    assert_eq!(promised, [true, true, false, false, true]);
}

#[test]
fn a_computer_never_has_a_guests_name_and_is_marked_in_the_spreadsheet() {
    let mut room = Room::lobby(0);
    let rules = json!({"teams": "always", "targets": [1], "sets": 1, "goal": 3});
    room.act(0, json!({"type": "set_rules", "rules": rules})).unwrap();
    room.act(0, json!({"type": "set_fill", "fill": "computers"})).unwrap();
    room.join(1, "Pip Jones");
    room.act(0, json!({"type": "start"})).unwrap();
    assert_eq!(room.names(), ["Pip Jones", "Dotty", "Ace", "Lucky"]);

    room.join(2, "dotty");
    room.act(0, json!({"type": "add_guests", "names": ["Ace"], "here": false})).unwrap();
    room.act(1, json!({"type": "rename", "guest": 0, "name": "Lucky Jones"})).unwrap();
    assert_eq!(room.names(), ["Lucky Jones", "Trey", "Boxcar", "Pip", "dotty", "Ace"]);

    room.wait_for_phase(Phase::Finished);
    let sheet = String::from_utf8(spreadsheet(&room.party.results_page().unwrap(), true)).unwrap();
    assert!(sheet.lines().next().unwrap().ends_with(",Prizes,Won (USD),Computer"), "{sheet}");
    for (name, mark) in [(",Lucky Jones,", ",No"), (",Trey,", ",Yes")] {
        assert!(sheet.lines().any(|row| row.contains(name) && row.ends_with(mark)), "{sheet}");
    }
}
