//! Who rolls and when: spacing, timers and computers.

use super::*;

#[test]
fn a_fast_thumb_is_held_to_the_tables_spacing() {
    let mut room = Room::started(json!({}), 8, 1);
    let (roller, roll) = (room.head_roller(), json!({"type": "roll", "round": 0, "turn": 0}));
    assert_eq!(room.act(roller, roll.clone()), Ok(Submitted::NotBefore(room.now + 1_080)));
    room.now += 1_080;
    assert_eq!(room.act(roller, roll), Ok(Submitted::Done));
}

#[test]
fn a_pause_stops_the_round_timer() {
    let mut room = Room::started(json!({"round_ends": "timer", "round_seconds": 10}), 8, 1);
    room.now += 4_000;
    room.act(0, json!({"type": "pause", "on": true})).unwrap();
    assert_eq!(room.party.next_due(), None);
    room.now += 600_000;
    room.act(0, json!({"type": "lock", "on": true})).unwrap();
    assert!(everything_shown(&room.party).concat().contains(r#""paused_left":6000"#));
    room.act(0, json!({"type": "pause", "on": false})).unwrap();
    room.party = room.replayed();
    assert_eq!(room.wait(), 6_000);
    assert!(room.party.night().round().unwrap().bell().is_some());
}

#[test]
fn an_outage_uses_up_neither_a_wait_nor_the_round() {
    let mut room = Room::started(json!({"round_ends": "timer"}), 4, 1);
    room.now += 600_000;
    let stored = Stored { header: room.party.header().clone(), log: room.log.clone() };
    room.party = Party::replay(stored, PACE()).unwrap();
    room.party.wake(Presence::Somebody, room.now);
    assert_eq!(room.wait(), 20_000);
    assert_eq!(room.party.phase_deadline(), Some(1_000 + 180_000));
    assert_eq!(room.replayed().next_due(), room.party.next_due());
}

#[test]
fn computers_stop_rolling_while_the_head_table_waits_for_ever() {
    let mut room = Room::new(
        Plan::solo(device(0).device, Some(Default::default()), Some(8), None).unwrap(),
        1,
    );
    let rolls =
        std::iter::from_fn(|| room.party.next_due().map(|_| room.wait())).take(2_000).count();
    assert!((500..600).contains(&rolls), "{rolls}");
    room.now += 5_000;
    let turn = room.party.night().round().unwrap().tables()[0].rolls();
    room.act(0, json!({"type": "roll", "round": 0, "turn": turn})).unwrap();
    assert!(room.party.next_due().is_some());
}

#[test]
fn the_dice_do_not_depend_on_who_rolls_or_when() {
    let (mut by_tap, mut by_timer) =
        (Room::started(json!({}), 2, 9), Room::started(json!({}), 2, 9));
    for turn in 0..5 {
        by_tap.now += 37;
        by_tap
            .act(by_tap.head_roller(), json!({"type": "roll", "round": 0, "turn": turn}))
            .unwrap();
        by_timer.wait();
        assert_eq!(
            by_tap
                .party
                .play()
                .rolled()
                .unwrap()
                .recent(Table::HEAD)
                .unwrap()
                .rolls
                .back()
                .unwrap()
                .dice,
            by_timer
                .party
                .play()
                .rolled()
                .unwrap()
                .recent(Table::HEAD)
                .unwrap()
                .rolls
                .back()
                .unwrap()
                .dice
        );
    }
}

#[test]
fn a_tap_hurries_the_computer_until_the_dice_come_back() {
    let mut room = Room::new(Plan::solo(device(0).device, None, None, None).unwrap(), 1);
    let turn = |room: &Room| room.party.night().round().unwrap().tables()[0].rolls();
    for hurry in [true, false] {
        while room.party.next_due().is_none() {
            room.act(0, json!({"type": "roll", "round": 0, "turn": turn(&room)})).unwrap();
        }
        if hurry {
            room.act(0, json!({"type": "hurry", "round": 0, "turn": turn(&room)})).unwrap();
        }
        assert_eq!(room.wait(), if hurry { 160 } else { 850 });
        while room.party.next_due().is_some() {
            room.wait();
        }
    }
}

#[test]
fn a_computer_gives_its_seat_to_a_latecomer() {
    let mut room = Room::new(Plan::online(device(0).device, None).unwrap(), 1);
    room.act(0, json!({"type": "set_fill", "fill": "computers"})).unwrap();
    for guest in 1..=8 {
        if guest == 8 {
            room.act(0, json!({"type": "start"})).unwrap();
        }
        room.act(guest, json!({"type": "join", "name": format!("Guest {guest}")})).unwrap();
    }
    while room.party.phase() == Phase::Playing {
        room.wait();
    }
    assert_eq!((room.party.table_count(), room.party.night().roster().head_count()), (2, 8));
}
