//! A final, with both kinds of dice.

use super::*;

fn rules() -> Value {
    let prizes = json!([{"for": "champion", "share": 1}]);
    json!({"sets": 1, "targets": [1], "goal": 6, "stake": 5, "prizes": prizes})
}

fn start(size: usize, drawn: usize) -> Value {
    json!({"type": "start_final", "size": size, "drawn": drawn, "target": 3})
}

impl Room {
    fn the_final(&self) -> Value {
        self.shown(Part::Room)["final"].take()
    }

    /// Gives every prize, and rolls any tie on screen.
    pub(super) fn finish(&mut self) {
        while self.party.phase() != Phase::Finished {
            let (tie, shown) = (self.shown(Part::Room)["tie"].take(), self.shown(Part::Results));
            self.must(match shown["prizes"].as_array() {
                Some(prizes) if tie.is_null() => json!({"type": "reveal", "shown": prizes.len()}),
                _ => json!({"type": "settle_tie", "tie": tie["tie"], "winner": null}),
            });
        }
    }

    fn check_champion_is_paid(&mut self, pot: u64) {
        let (champion, standings) =
            (self.the_final()["champion"].take(), self.shown(Part::Standings));
        assert!(champion.is_object());
        self.press("next");
        self.settle_every_tie();
        assert_eq!(self.rest_of_the_show(), ["first_place", "champion, Winning the final"]);
        let results = self.shown(Part::Results);
        assert_eq!(results["final_winner"], champion);
        assert_eq!(results["prizes"][0]["winners"], json!([{"who": champion, "cents": pot}]));
        let wins = |rows: &Value| {
            rows.as_array().unwrap().iter().map(|it| it["wins"].as_u64()).sum::<Option<u64>>()
        };
        assert_eq!(wins(&self.shown(Part::Standings)), wins(&standings));
    }
}

#[test]
fn a_rolled_final_is_in_the_record_and_cannot_be_forged() {
    for (seed, size, drawn) in [(1, 4, 0), (2, 8, 2), (3, 12, 0), (4, 16, 5)] {
        let mut room = Room::started(rules(), 18, seed);
        assert!(room.act(0, start(size, drawn)).is_err());
        while room.party.phase() == Phase::Playing {
            room.wait();
        }
        room.must(start(size, drawn));
        assert!(room.act(0, json!({"type": "next", "round": room.party.round()})).is_err());
        let table = room.the_final()["tables"][0].take();
        let device_of = |seat: usize| table["seats"][seat]["guest"].as_u64().unwrap() as usize + 1;
        let roll = json!({"type": "roll_in_final", "table": 0, "turn": 0});
        assert_eq!(room.act(device_of(1), roll.clone()), Err("not_your_turn"));
        room.act(device_of(0), roll.clone()).unwrap();
        assert_eq!(room.act(device_of(0), roll), Err("too_late"));
        assert_eq!(room.act(0, json!({"type": "call_off_final"})), Err("not_allowed"));
        while room.party.night().is_in_final() {
            room.wait();
        }
        let story = room.the_final();
        assert_eq!(story["tables"].as_array().unwrap().len(), size / 4 + usize::from(size > 4));
        assert_eq!(story["drawn"].as_array().unwrap().len(), drawn);
        room.check_champion_is_paid(9_000);

        let record = room.record();
        verify(&record).unwrap();
        let mut reseated = record.clone();
        reseated["final"]["tables"][0]["seats"].as_array_mut().unwrap().swap(0, 1);
        let mut shortened = record.clone();
        shortened["final"]["tables"][0]["rolls"].as_array_mut().unwrap().pop();
        assert!(verify(&reseated).is_err() && verify(&shortened).is_err());
    }
}

#[test]
fn with_real_dice_the_host_names_each_winner_and_can_take_one_back() {
    let mut room = super::sheets::playing(&rules(), 20);
    room.report(0..5);
    // Ten have won, and one of them has gone home.
    let winners: Vec<_> =
        (0..10).map(|row| room.shown(Part::Standings)[row]["who"]["guest"].take()).collect();
    room.must(json!({"type": "set_here", "guest": winners[0], "here": false}));
    let choice = room.shown(Part::Desk)["finals"][7].take();
    assert_eq!((choice["level"].as_array().unwrap().len(), &choice["seats_left"]), (9, &json!(8)));
    let with = |cut: &[Value]| json!({"type": "start_final", "size": 8, "drawn": 0, "target": 3, "cut_winners": cut});
    assert!(room.act(0, with(&winners[..8])).is_err());
    room.must(with(&winners[2..]));

    let name = |room: &mut Room, table: usize, seat: usize| {
        let winner = room.the_final()["tables"][table]["seats"][seat]["guest"].take();
        room.must(json!({"type": "win_final_table", "table": table, "winner": winner}));
        winner
    };
    (0..3).for_each(|table| drop(name(&mut room, table, 0)));
    let corrected = name(&mut room, 1, 2);
    let story = room.the_final();
    assert_eq!(story["champion"], Value::Null);
    assert!(
        story["tables"][2]["seats"].as_array().unwrap().iter().any(|it| it["guest"] == corrected)
    );
    name(&mut room, 2, 1);
    room.check_champion_is_paid(10_000);
    let undo = json!({"type": "win_final_table", "table": 2, "winner": null});
    assert_eq!(room.act(0, undo), Err("not_allowed"));
    verify(&room.record()).unwrap();
}

#[test]
fn without_a_final_nobody_is_champion() {
    let mut room = super::sheets::playing(&rules(), 8);
    room.report(0..2);
    room.must(start(4, 1));
    room.must(json!({"type": "call_off_final"}));
    room.press("next");
    room.finish();
    assert_eq!(room.shown(Part::Results)["prizes"][0]["winners"], json!([]));
    verify(&room.record()).unwrap();
}
