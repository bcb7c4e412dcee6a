//! The right people are paid: early ends, the fuzzy die, the pot and paper cards.

use super::sheets::playing;
use super::*;

impl Room {
    pub(super) fn part(&self, part: Part) -> Value {
        let scene = Scene { party: &self.party, online: &HashSet::new() };
        serde_json::from_str(&scene.shared(part)).unwrap()
    }

    #[track_caller]
    pub(super) fn as_host(&mut self, action: Value) {
        assert_eq!(self.act(0, action.clone()), Ok(Submitted::Done), "{action}");
    }

    pub(super) fn go_on(&mut self) {
        self.as_host(json!({"type": "next", "round": self.party.round()}));
    }

    pub(super) fn give_every_prize(&mut self) {
        while self.party.phase() == Phase::Prizes {
            self.as_host(json!({"type": "reveal", "shown": self.party.ceremony().prizes_shown()}));
        }
    }

    pub(super) fn assert_record_verifies(&self) {
        let stored = Stored { header: self.party.header().clone(), log: self.log.clone() };
        let record = bunco_engine::records::Record::from_json(&record(stored, PACE()).unwrap());
        bunco_engine::records::verify(&record.unwrap()).unwrap();
        assert_eq!(everything_shown(&self.replayed()), everything_shown(&self.party));
    }

    pub(super) fn settle_every_tie(&mut self) {
        while let Some(tie) = self.part(Part::Room)["tie"]["tie"].as_u64() {
            let winner = self.part(Part::Room)["tie"]["players"][0]["guest"].clone();
            self.as_host(json!({"type": "settle_tie", "tie": tie, "winner": winner}));
        }
    }

    pub(super) fn first_side_wins(&mut self, round: usize, table: usize) {
        self.as_host(score(
            round,
            table,
            json!({"type": "report", "winners": [0, 2], "sure": true}),
        ));
    }

    pub(super) fn guest_at(&self, table: usize, seat: usize) -> Value {
        json!(self.party.round_sheets(0)[table].seats[seat].guest)
    }

    fn pot(&self) -> Value {
        self.part(Part::Results)["pot"]["total"].clone()
    }
}

pub(super) fn score(round: usize, table: usize, change: Value) -> Value {
    let mut action = json!({"type": "score", "round": round, "table": table});
    action["change"] = change;
    action
}

fn bunco() -> Value {
    json!({"type": "tap", "side": 0, "button": "bunco", "roller": 0})
}

fn rounds(count: usize) -> Value {
    json!({"sets": 1, "targets": vec![1; count], "stake": 5, "teams": "always"})
}

#[test]
fn stopping_drops_a_half_reported_round_and_what_waited_on_it() {
    let mut room = playing(&rounds(3), 8);
    let stop = || json!({"type": "stop_playing"});
    assert_eq!(room.act(0, stop()), Err("nothing_played"));
    room.first_side_wins(0, 0);
    assert_eq!(room.act(0, stop()), Err("nothing_played"));
    room.first_side_wins(0, 1);
    room.go_on();
    room.first_side_wins(1, 1);
    room.act_as(&room.phone(1), score(1, 1, bunco())).unwrap();
    assert_eq!(room.part(Part::Desk)["late"][0]["round"], 1);
    assert_eq!(room.part(Part::Room)["counted"], 1);

    room.as_host(stop());
    assert_eq!(room.part(Part::Desk)["late"], json!([]));
    assert_eq!(room.part(Part::Room)["next"]["type"], "prizes");
    assert_eq!(room.part(Part::Results), Value::Null);
    assert!(room.party.night().standings().iter().all(|row| row.totals.rounds() == 1));
}

#[test]
fn a_round_that_every_table_reported_counts_though_its_bell_was_undone() {
    let mut room = playing(&rounds(3), 4);
    room.first_side_wins(0, 0);
    room.as_host(json!({"type": "undo_bell", "round": 0}));
    assert_eq!(room.part(Part::Room)["counted"], 1);
    room.as_host(json!({"type": "stop_playing"}));
    assert_eq!(room.part(Part::Room)["played"], 1);
}

#[test]
fn a_bunco_that_arrives_after_its_table_stopped_leaves_the_die_to_the_host() {
    for is_reported in [false, true] {
        let mut room = playing(&rounds(1), 8);
        room.act_as(&room.phone(0), score(0, 0, bunco())).unwrap();
        room.first_side_wins(0, 0);
        if is_reported {
            room.first_side_wins(0, 1);
        } else {
            room.as_host(json!({"type": "close_round", "round": 0}));
        }
        assert_eq!(room.part(Part::Desk)["traveler_question"], Value::Null);
        room.act_as(&room.phone(1), score(0, 1, bunco())).unwrap();
        if is_reported {
            room.as_host(json!({"type": "answer_late", "round": 0, "table": 1, "allow": true}));
        }
        assert_eq!(room.part(Part::Room)["traveler"]["guest"], room.guest_at(0, 0));
        let question = &room.part(Part::Desk)["traveler_question"];
        assert_eq!(
            [0, 1].map(|i| question[i]["guest"].clone()),
            [0, 1].map(|t| room.guest_at(t, 0))
        );
        room.as_host(json!({"type": "hand_traveler", "guest": room.guest_at(1, 0)}));
        assert_eq!(room.part(Part::Desk)["traveler_question"], Value::Null);
    }
}

#[test]
fn a_tap_made_before_hearing_of_the_latest_bunco_does_not_take_the_die() {
    for (heard, holders_table) in [(0, 0), (1, 1)] {
        let mut room = playing(&rounds(1), 8);
        room.act_as(&room.phone(0), score(0, 0, bunco())).unwrap();
        let mut tap = score(0, 1, bunco());
        tap["buncos_heard"] = json!(heard);
        room.act_as(&room.phone(1), tap).unwrap();
        assert_eq!(room.part(Part::Room)["traveler"]["guest"], room.guest_at(holders_table, 0));
        assert_eq!(room.party.night().traveler_doubt().is_empty(), heard == 1);
    }
}

#[test]
fn a_latecomer_who_paid_is_in_the_pot_though_she_never_played() {
    let mut room = playing(&rounds(1), 4);
    room.as_host(json!({"type": "add_guests", "names": ["Paid", "Unpaid"], "here": true}));
    room.as_host(json!({"type": "set_paid", "guest": 4, "paid": true}));
    // A tick that is taken off again says nothing of someone who plays.
    room.as_host(json!({"type": "set_paid", "guest": 0, "paid": false}));
    room.first_side_wins(0, 0);
    assert_eq!(room.part(Part::Desk)["stakes"]["payers"], json!([0, 1, 2, 3, 4]));
    room.go_on();
    room.give_every_prize();
    assert_eq!((room.pot(), room.party.results_page().unwrap().players), (json!(2500), 4));
    room.assert_record_verifies();
}

#[test]
fn online_someone_removed_wins_nothing_and_the_host_corrects_the_pot() {
    let rules = json!({"sets": 1, "targets": [1], "stake": 5, "prize_ties": "split"});
    for stranger in 0..4 {
        let mut room = Room::started(rules.clone(), 4, 1);
        room.as_host(json!({"type": "remove", "guest": stranger}));
        room.act(5, json!({"type": "join", "name": "Too late"})).unwrap();
        while room.party.phase() != Phase::Finished {
            room.wait();
        }
        assert_eq!(room.pot(), 1500);
        let winners = |room: &Room| {
            let page = room.party.results_page().unwrap();
            let paid = page.results.payouts.into_iter().map(|it| it.who);
            paid.chain(page.results.champions).map(|who| who.guest).collect::<HashSet<_>>()
        };
        let before = winners(&room);
        assert!(!before.contains(&Some(GuestId(stranger))));

        for (guest, on, pot) in [(4, true, 2000), (stranger, true, 2500), (4, false, 2000)] {
            room.as_host(json!({"type": "set_in_pot", "guest": guest, "on": on}));
            assert_eq!((room.party.phase(), room.pot()), (Phase::Finished, json!(pot)));
            assert_eq!(room.part(Part::Desk)["stakes"]["total"], pot);
            assert_eq!(winners(&room), before);
            room.assert_record_verifies();
        }
        let by_a_guest = room.act(5, json!({"type": "set_in_pot", "guest": 4, "on": true}));
        assert_eq!(by_a_guest, Err("not_allowed"));

        room.as_host(json!({"type": "let_back", "guest": stranger}));
        assert_eq!(room.party.results_page().unwrap().standings.len(), 4);
        room.assert_record_verifies();
    }
}

#[test]
fn removing_someone_after_the_prizes_changes_none() {
    let mut room = playing(&rounds(1), 4);
    room.first_side_wins(0, 0);
    room.go_on();
    room.give_every_prize();
    let before = room.part(Part::Results);
    room.as_host(json!({"type": "remove", "guest": room.guest_at(0, 0)}));
    room.first_side_wins(0, 0);
    assert_eq!(room.part(Part::Results), before);
}

#[test]
fn a_card_must_fit_the_night_and_the_results_count_the_whole_hall() {
    let rules = serde_json::from_value(rounds(6)).unwrap();
    let mut room = Room::new(Plan::real_dice(device(0).device, rules).unwrap(), 1);
    room.as_host(json!({"type": "set_cards_only", "on": true}));
    room.as_host(json!({"type": "add_numbered", "count": 120}));
    room.as_host(json!({"type": "start"}));
    room.go_on();
    room.as_host(json!({"type": "stop_playing"}));
    let card = |guest: usize, wins: u32, losses: u32, replace: bool| {
        let totals = json!({"wins": wins, "losses": losses, "buncos": 0, "points": 0, "triples": 0, "wipeouts": 0});
        json!({"type": "enter_card", "guest": guest, "totals": totals, "replace": replace, "check": true})
    };
    assert_eq!(room.act(0, card(0, 9, 0, false)), Err("too_many_rounds"));
    assert_eq!(room.act(0, card(0, 4, 3, false)), Err("too_many_rounds"));
    room.as_host(card(0, 4, 2, false));
    assert_eq!(room.act(0, card(0, 5, 1, false)), Err("has_card"));
    room.as_host(card(0, 5, 1, true));
    room.as_host(card(1, 0, 6, false));
    assert_eq!(room.part(Part::Desk)["traveler_question"], json!([]));
    room.go_on();
    room.give_every_prize();

    let page = room.party.results_page().unwrap();
    assert_eq!((page.players, page.standings.len(), room.pot()), (120, 2, json!(60_000)));
    assert_eq!(json!(page.played_by), room.part(Part::Party)["summary"]);
}

#[test]
fn a_pot_corrected_while_a_finished_night_is_open_again_is_the_one_paid() {
    let mut rules = rounds(1);
    rules["prizes"] =
        json!([{"for": "most_wins", "gift": "A pie"}, {"for": "most_losses", "share": 1}]);
    let mut room = playing(&rules, 8);
    (0..2).for_each(|table| room.first_side_wins(0, table));
    room.go_on();
    room.settle_every_tie();
    room.give_every_prize();
    assert_eq!(room.pot(), 4_000);
    for table in 0..2 {
        room.as_host(score(0, table, json!({"type": "report", "winners": [1, 3], "sure": true})));
    }
    assert!(room.part(Part::Room)["tie"].is_object());
    room.as_host(json!({"type": "set_in_pot", "guest": 0, "on": false}));
    room.settle_every_tie();
    room.give_every_prize();
    assert_eq!(room.pot(), 3_500);
    room.assert_record_verifies();
}

#[test]
fn someone_removed_does_not_use_up_the_first_bunco() {
    let mut rules = rounds(2);
    rules["prizes"] = json!([{"for": "first_bunco", "share": 1}]);
    let mut room = playing(&rules, 8);
    for table in 0..2 {
        room.act_as(&room.phone(table), score(0, table, bunco())).unwrap();
    }
    let [stranger, guest] = [0, 1].map(|table| room.guest_at(table, 0));
    (0..2).for_each(|table| room.first_side_wins(0, table));
    room.as_host(json!({"type": "remove", "guest": stranger}));
    room.as_host(json!({"type": "end_early"}));
    room.settle_every_tie();
    room.give_every_prize();
    assert_eq!(room.part(Part::Results)["payouts"][0]["who"]["guest"], guest);
    room.assert_record_verifies();
}

#[test]
fn with_cards_only_nobody_is_an_answer_to_who_has_the_die() {
    let plan = Plan::real_dice(device(0).device, serde_json::from_value(rounds(1)).unwrap());
    let mut room = Room::new(plan.unwrap(), 1);
    room.as_host(json!({"type": "add_numbered", "count": 4}));
    room.as_host(json!({"type": "set_cards_only", "on": true}));
    room.as_host(json!({"type": "start"}));
    room.go_on();
    room.as_host(json!({"type": "ring_bell", "round": 0}));
    assert_eq!(room.part(Part::Desk)["traveler_question"], json!([]));
    room.as_host(json!({"type": "hand_traveler", "guest": null}));
    assert_eq!(room.part(Part::Desk)["traveler_question"], Value::Null);
}

#[test]
fn real_dice_pay_pooled_whole_yen_and_skip_a_prize_for_a_bigger_party() {
    let mut rules = rounds(1);
    (rules["stake"], rules["currency"], rules["keep_each"]) = (json!(500), json!("JPY"), json!(50));
    (rules["kept_for"], rules["tied_places"]) = (json!("Tea"), json!("pool"));
    rules["prizes"] = json!([
        {"for": "traveler", "amount": 100, "min_players": 5},
        {"for": "most_wins", "share": 5, "name": "=Queen"},
        {"for": "most_wins", "share": 2},
    ]);
    let mut room = playing(&rules, 4);
    room.first_side_wins(0, 0);
    room.go_on();
    for shown in 0..=2 {
        room.as_host(json!({"type": "reveal", "shown": shown}));
    }
    let results = room.part(Part::Results);
    assert_eq!(results["prize_count"], 2);
    assert_eq!(results["kept_for"], "Tea");
    assert_eq!(results["pot"], json!({"total": 200_000, "kept": 20_000, "unawarded": 0}));
    let sheet = crate::spreadsheet(&room.party.results_page().unwrap(), false);
    let sheet = String::from_utf8(sheet).unwrap();
    assert_eq!(sheet.matches("\"'=Queen, Most wins (2nd place)\",900\r\n").count(), 2, "{sheet}");
    room.assert_record_verifies();
}
