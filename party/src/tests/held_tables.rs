//! Seats that were told stay true, and a pinned guest stays put.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;

use super::*;

impl Room {
    /// Each guest's table, as the door would tell it.
    fn told(&self) -> BTreeMap<u64, u64> {
        let table = |it: &Value| it["guest"].as_u64().zip(it["table"].as_u64());
        self.shown(Part::Door).as_array().unwrap().iter().filter_map(table).collect()
    }
}

#[test]
fn groups_get_their_tables_and_a_full_table_is_refused() {
    let mut room = Room::listed(json!({}), 12, 1);
    let groups =
        json!([{"table": null, "guests": [0, 5, 6]}, {"table": 0, "guests": [1, 2, 3, 11]}]);
    room.must(json!({"type": "seat_groups", "groups": groups}));
    let one_more = json!({"type": "seat_groups", "groups": [{"table": 0, "guests": [4]}]});
    assert_eq!(room.act(0, one_more), Err("table_full"));
    room.must(json!({"type": "check_in_all"}));
    let told = room.told();
    assert_eq!([1, 2, 3, 11, 0, 5, 6].map(|guest| told[&guest]), [0, 0, 0, 0, 1, 1, 1]);
    room.must(json!({"type": "start"}));
    assert_eq!(room.told(), told);
}

#[test]
fn no_shows_move_no_more_guests_than_are_missing_and_each_is_named() {
    for seed in 0..20 {
        let mut room = Room::listed(json!({}), 120, seed);
        room.must(json!({"type": "hold_seats"}));
        room.must(json!({"type": "signs_printed", "tables": 30}));
        let printed = room.told();
        let mut guests: Vec<_> = (0..120).collect();
        guests.shuffle(&mut rand_chacha::ChaCha8Rng::seed_from_u64(seed.into()));
        let missing = usize::from(seed) % 10;
        room.must(json!({"type": "check_in_all"}));
        for guest in &guests[..missing] {
            room.must(json!({"type": "check_in", "guest": guest, "here": false}));
        }
        room.must(json!({"type": "start"}));

        let (mut moved, desk) = (room.told(), room.shown(Part::Desk));
        assert_eq!(moved.len(), 120 - missing);
        moved.retain(|guest, table| printed[guest] != *table);
        assert!(moved.len() <= missing, "seed {seed}: {moved:?}");
        let named = desk["moved"].as_array().into_iter().flatten();
        let named =
            named.map(|it| (it["who"]["guest"].as_u64().unwrap(), it["to"].as_u64().unwrap()));
        assert_eq!(named.collect::<BTreeMap<_, _>>(), moved);
        let spare: Vec<_> = (30 - missing / 4..30).collect();
        assert_eq!(desk["stale_signs"]["take_away"], json!((missing >= 4).then_some(spare)));
    }
}

#[test]
fn a_pinned_guest_keeps_her_table_whatever_her_results() {
    for preset in ["classic", "association", "fundraiser"] {
        let mut room = Room::listed(json!({"preset": preset, "sets": 1}), 16, 3);
        room.must(json!({"type": "seat_groups", "groups": [{"table": 1, "guests": [5, 6]}]}));
        room.must(json!({"type": "pin", "guest": 5, "on": true}));
        assert_eq!(room.act(0, json!({"type": "pin", "guest": 6, "on": true})), Err("not_allowed"));
        room.must(json!({"type": "check_in_all"}));
        room.must(json!({"type": "start"}));
        for round in 0..6 {
            assert_eq!(room.told()[&5], 1, "{preset}, round {round}");
            room.press("next");
            room.report(0..4);
        }
        room.press("next");
        room.finish();
        verify(&room.record()).unwrap();
    }
}

#[test]
fn a_pinned_latecomer_gets_the_table_that_was_held_for_her() {
    for seed in 0..6 {
        let mut room = Room::listed(json!({}), 12, seed);
        room.must(json!({"type": "pin", "guest": 9, "on": true}));
        let held = room.told()[&9];
        room.must(json!({"type": "check_in_all"}));
        [9, 1, 2].into_iter().for_each(|guest| {
            room.must(json!({"type": "check_in", "guest": guest, "here": false}))
        });
        room.must(json!({"type": "start"}));
        room.must(json!({"type": "check_in", "guest": 9, "here": true}));
        assert_eq!(room.told()[&9], held);
    }
}
