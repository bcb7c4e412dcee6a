//! The host's seat, and going on when her phone dies.

use super::*;
use crate::keys::Key;

const MINUTE: Millis = 60_000;
const NEW_PHONE: usize = 9;

/// Ann hosts and plays as guest 0, and has called a break. Device `n` is guest `n`'s.
fn paused(guests: usize) -> Room {
    let mut room = Room::lobby(0);
    room.join(0, "Ann");
    (1..=guests).for_each(|guest| room.join(guest, &format!("Guest {guest}")));
    room.act(0, json!({"type": "start"})).unwrap();
    room.act(0, json!({"type": "pause", "on": true})).unwrap();
    room
}

fn answer(claim: u32, allow: bool) -> Value {
    json!({"type": "answer_rescue", "claim": claim, "allow": allow})
}

fn with_link(number: usize, token: &str) -> Credentials {
    let hello = json!({"token": format!("{number:032}"), "host_token": token});
    Credentials::of(&serde_json::from_value(hello).unwrap()).unwrap()
}

#[test]
fn two_players_give_the_host_her_seat_and_controls_once_she_has_had_time_to_refuse() {
    let mut room = paused(3);
    room.join(4, "Stranger");
    room.act(NEW_PHONE, json!({"type": "claim", "guest": 0})).unwrap();
    assert_eq!(room.my(0, "claims")[0]["hosts_seat"], true);
    assert_eq!(room.my(NEW_PHONE, "rescue")["needed"], 2);
    assert_eq!(room.my(1, "rescue")["opens_at"], room.now + MINUTE);
    assert_eq!(room.my(4, "rescue"), Value::Null);
    room.now += MINUTE - 1;
    assert_eq!(room.act(1, answer(0, true)), Err("not_allowed"));

    room.now += 1;
    let answers = [NEW_PHONE, 4, 1, 1].map(|phone| room.act(phone, answer(0, true)).is_ok());
    assert_eq!(answers, [false, false, true, false]);
    assert_eq!(room.my(NEW_PHONE, "host"), Value::Null);
    room.act(2, answer(0, true)).unwrap();
    assert_eq!(["name", "host"].map(|field| room.my(NEW_PHONE, field)), ["Ann", "host"]);
    room.act(NEW_PHONE, json!({"type": "pause", "on": false})).unwrap();

    // The room cannot give the party away for good: her own phone takes it all back.
    assert!(!room.party.is_owned_by(device(NEW_PHONE).device));
    assert_eq!(room.act(NEW_PHONE, json!({"type": "remove", "guest": 0})), Err("not_allowed"));
    room.act(0, json!({"type": "claim", "guest": 0})).unwrap();
    assert!(!room.party.is_run_by(device(NEW_PHONE).device));
}

#[test]
fn a_no_from_the_host_or_from_a_player_ends_a_rescue() {
    let mut room = paused(3);
    for (claim, refuser) in [(0, 0), (1, 3)] {
        room.act(1, json!({"type": "stand_in"})).unwrap();
        room.now += MINUTE;
        room.act(refuser, answer(claim, false)).unwrap();
        assert_eq!(room.act(2, answer(claim, true)), Err("too_late"));
        assert_eq!((room.my(1, "claim"), room.my(1, "host")), (json!("declined"), Value::Null));
    }
}

#[test]
fn a_guest_stands_in_when_another_agrees_or_when_she_is_the_only_one() {
    for (guests, backer) in [(3, 2), (1, 1)] {
        let mut room = paused(guests);
        room.act(1, json!({"type": "stand_in"})).unwrap();
        assert_eq!(room.my(0, "claims"), json!([]));
        assert_eq!(room.my(1, "rescue")["can_answer"], backer == 1);
        assert_eq!(room.act(backer, answer(0, true)), Err("not_allowed"));
        room.now += MINUTE;
        room.act(backer, answer(0, true)).unwrap();
        assert_eq!((room.my(1, "host"), room.my(1, "rescue")), (json!("cohost"), Value::Null));
        room.act(1, json!({"type": "pause", "on": false})).unwrap();
    }
}

#[test]
fn nobody_takes_over_a_party_before_it_starts() {
    let mut room = Room::lobby(3);
    room.act(1, json!({"type": "stand_in"})).unwrap();
    room.now += MINUTE;
    assert_eq!(room.my(1, "rescue")["needed"], 0);
    assert_eq!([1, 2].map(|phone| room.act(phone, answer(0, true))), [Err("not_allowed"); 2]);
}

#[test]
fn a_cohost_moves_the_host_to_a_new_phone_and_cannot_remove_her() {
    let mut room = paused(3);
    let remove = |guest| json!({"type": "remove", "guest": guest});
    room.act(0, json!({"type": "set_cohost", "guest": 1, "on": true})).unwrap();
    assert_eq!(room.act(1, remove(0)), Err("not_allowed"));
    room.act(NEW_PHONE, json!({"type": "claim", "guest": 0})).unwrap();
    room.act(1, json!({"type": "answer_claim", "claim": 0, "allow": true})).unwrap();
    assert_eq!(room.my(NEW_PHONE, "host"), "host");
    assert_eq!([0, 2].map(|guest| room.act(1, remove(guest)).is_ok()), [false, true]);

    room.act(2 + NEW_PHONE, json!({"type": "claim", "guest": 3})).unwrap();
    room.act(1, json!({"type": "answer_claim", "claim": 1, "allow": true})).unwrap();
    assert_eq!(room.my(2 + NEW_PHONE, "host"), Value::Null);
}

#[test]
fn the_hosts_link_offers_her_seat_and_a_wrong_name_keeps_no_controls() {
    let mut room = paused(3);
    let phone = with_link(NEW_PHONE, &format!("{:032}", 0));
    assert_eq!(room.me_on(&phone)["hosts_seat"]["name"], "Ann");
    room.act_as(&phone, json!({"type": "claim", "guest": 0})).unwrap();
    room.act_as(&phone, json!({"type": "not_me"})).unwrap();
    room.act(8, json!({"type": "claim", "guest": 0})).unwrap();
    assert_eq!((room.my(8, "name"), room.my(8, "host")), (json!("Ann"), Value::Null));
}

#[test]
fn the_next_hosts_token_makes_a_new_party_and_does_nothing_to_this_one() {
    let mut room = Room::started(json!({"targets": [1], "sets": 1, "goal": 3}), 2, 1);
    room.wait_for_phase(Phase::Finished);
    assert_eq!(room.my(1, "next_host_token"), Value::Null);
    let token = room.my(0, "next_host_token");
    let (token, party) = (token.as_str().unwrap(), &room.party);
    let key = Key::of(token).unwrap();
    assert!(party.can_be_repeated_by(key) && !party.can_be_repeated_by(device(1).device));
    assert!(!party.is_owned_by(key) && !party.is_run_by(key));
    assert!(party.role(&with_link(NEW_PHONE, token)).is_watcher());
}

#[test]
fn the_hosts_seat_is_given_up_only_by_her_own_token() {
    let mut room = paused(3);
    room.act(0, json!({"type": "set_cohost", "guest": 1, "on": true})).unwrap();
    room.act(NEW_PHONE, json!({"type": "claim", "guest": 0})).unwrap();
    room.act(1, json!({"type": "answer_claim", "claim": 0, "allow": true})).unwrap();
    assert_eq!(room.act(NEW_PHONE, json!({"type": "not_me"})), Err("not_allowed"));
    assert_eq!(room.act(1, json!({"type": "remove", "guest": 0})), Err("not_allowed"));
}

#[test]
fn nobody_takes_over_a_finished_night() {
    let mut room = paused(1);
    room.act(0, json!({"type": "pause", "on": false})).unwrap();
    room.wait_for_phase(Phase::Finished);
    room.act(NEW_PHONE, json!({"type": "claim", "guest": 0})).unwrap();
    room.now += MINUTE;
    assert_eq!(room.act(1, answer(0, true)), Err("not_allowed"));
}
