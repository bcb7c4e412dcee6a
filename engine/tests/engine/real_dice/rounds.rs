//! The bell, the end of a round, and going back on either.

use bunco_engine::night::{Event, Night, Phase};
use bunco_engine::real_dice::{RealDiceCommand, RungBy, SheetChange};
use bunco_engine::rules::Count;
use bunco_engine::standings::Totals;
use bunco_engine::{Command, Refusal, Seat, Table};

use super::{add, bunco, scored, won};
use crate::support::{Game, p, rules};

fn rung_by(table: usize) -> Option<RungBy> {
    Some(RungBy::Sheet(Table::new(table)))
}

/// Two tables at which seats 0 and 2 have won the first round, with the next seats given.
fn between_rounds() -> Game {
    let mut game = Game::begun("", 8);
    (0..2).for_each(|table| game.report(table, won(&[0, 2])).unwrap());
    game.seat();
    game
}

#[test]
fn two_buncos_both_count_and_the_bell_rings_once() {
    let mut game = Game::begun("bunco_rings = true", 12);
    game.write(2, bunco(1));
    game.write(1, bunco(0));
    assert_eq!([9, 4].map(|player| game.totals(p(player))[Count::Buncos]), [1, 1]);
    assert_eq!(game.real().bell(0), rung_by(2));

    game.write(2, SheetChange::Undo { mark: 0 });
    assert_eq!(game.real().bell(0), rung_by(1));
    game.write(1, SheetChange::Undo { mark: 0 });
    assert_eq!(game.real().bell(0), None);
}

#[test]
fn only_a_racing_table_rings_by_its_score_or_its_report() {
    let mut game = Game::begun("at_bell = 'finish_turn'", 12);
    game.write(1, add(0, 30));
    game.report(2, won(&[1, 3])).unwrap();
    assert_eq!(game.real().bell(0), None);
    game.write(0, add(1, 21));
    assert_eq!(game.real().bell(0), rung_by(0));
    let message = |table| game.prompt(0, Table::new(table)).map(|prompt| prompt.message);
    assert_eq!(message(0).unwrap(), "The goal of 21 is reached. Stop rolling.");
    assert_eq!(message(1).unwrap(), "The bell has rung. Finish your turn.");
    assert_eq!(message(2), None);

    game.order(RealDiceCommand::UndoBell);
    game.write(0, add(0, 1));
    assert_eq!(game.real().bell(0), None);
    game.report(0, won(&[1, 3])).unwrap();
    assert_eq!((game.real().bell(0), game.phase()), (rung_by(0), Phase::Playing));
}

#[test]
fn a_round_goes_back_in_play_until_the_next_begins() {
    let mut game = between_rounds();
    game.write(1, SheetChange::Reopen);
    assert_eq!(
        (game.phase(), game.results().len(), game.totals(p(0))[Count::Wins]),
        (Phase::Playing, 0, 0)
    );
    game.report(1, won(&[1, 3])).unwrap();
    game.order(RealDiceCommand::UndoBell);
    assert_eq!((game.phase(), game.real().bell(0)), (Phase::Playing, None));
    game.order(RealDiceCommand::RingBell { by: RungBy::Host });
    game.begin();
    assert_eq!((game.totals(p(0))[Count::Wins], &game.company()[0][..]), (1, &[0, 2, 5, 7][..]));
    assert_eq!(game.ask(RealDiceCommand::UndoBell), Err(Refusal::BellNotRung));
}

#[test]
fn a_correction_gives_the_next_seats_again_but_leaves_those_played() {
    let mut game = between_rounds();
    game.write(1, bunco(0));
    assert_eq!(game.phase(), Phase::Ready);
    game.report(0, won(&[1, 3])).unwrap();
    assert_eq!(game.phase(), Phase::Seating);
    game.begin();
    assert_eq!(game.company()[0], [1, 3, 4, 6]);

    game.change(0, 0, SheetChange::Report(won(&[0, 1]))).unwrap();
    assert_eq!(game.company()[0], [1, 3, 4, 6]);
    assert_eq!([0, 1, 2, 3].map(|player| game.totals(p(player))[Count::Wins]), [1, 1, 0, 0]);
}

#[test]
fn reopening_an_earlier_round_leaves_the_latest_one_ended() {
    let mut game = between_rounds();
    game.begin();
    game.order(RealDiceCommand::Close);
    game.change(0, 0, SheetChange::Reopen).unwrap();
    assert_eq!((game.phase(), game.results().len()), (Phase::Seating, 2));
}

#[test]
fn a_silent_table_moves_on_and_is_filled_in_later() {
    let mut game = Game::begun("", 8);
    game.report(0, won(&[0, 2])).unwrap();
    game.order(RealDiceCommand::Close);
    game.begin();
    assert_eq!(game.company()[0], [0, 2, 4, 6]);
    assert_eq!(game.totals(p(4)).rounds(), 0);
    game.change(0, 1, SheetChange::Report(won(&[1, 3]))).unwrap();
    assert_eq!((game.totals(p(4))[Count::Losses], game.totals(p(5))[Count::Wins]), (1, 1));
}

#[test]
fn two_who_change_seats_in_mid_round_keep_their_own_buncos() {
    let mut game = Game::begun("", 12);
    game.write(1, bunco(1));
    game.arrive();
    game.order(RealDiceCommand::Exchange { a: p(5), b: p(8) });
    assert_eq!((game.latest(1).seats()[1], game.latest(1).scores()), (p(8), &[0, 21][..]));
    assert_eq!((game.totals(p(5))[Count::Buncos], game.totals(p(8))[Count::Buncos]), (1, 0));
    game.write(1, SheetChange::Undo { mark: 0 });
    assert_eq!((game.totals(p(5))[Count::Buncos], game.traveler()), (0, None));

    game.report(0, won(&[0, 2])).unwrap();
    assert_eq!(game.ask(RealDiceCommand::Exchange { a: p(0), b: p(5) }), Err(Refusal::TableClosed));
}

#[test]
fn ending_early_drops_a_round_whole_unless_every_table_reported() {
    for reported in 0..2 {
        let mut game = between_rounds();
        let before = game.standings();
        game.begin();
        game.write(1, bunco(0));
        (0..reported).for_each(|table| game.report(table, won(&[0, 2])).unwrap());
        game.play(Command::EndEarly);
        assert_eq!((game.phase(), game.real().rounds_begun()), (Phase::Played, 1));
        assert_eq!((game.standings(), game.traveler()), (before, None));
    }

    let mut first = Game::begun("", 8);
    first.report(1, won(&[0, 2])).unwrap();
    assert_eq!(first.attempt(Command::EndEarly), Err(Refusal::NothingPlayed));
    first.report(0, won(&[0, 2])).unwrap();
    first.order(RealDiceCommand::UndoBell);
    first.play(Command::EndEarly);
    assert_eq!(first.results().len(), 1);
}

#[test]
fn a_night_has_one_kind_of_dice() {
    assert_eq!(Game::started("", 8).ask(RealDiceCommand::Close), Err(Refusal::OtherDice));
    let start = Command::StartRound { wild: None };
    assert_eq!(between_rounds().attempt(start), Err(Refusal::OtherDice));
}

#[test]
fn a_tap_follows_its_roller_round_the_table_and_loses_her_when_she_leaves_it() {
    let mut game = Game::begun("", 12);
    for table in [1, 2] {
        (0..3).for_each(|seat| game.write(table, bunco(seat)));
    }
    let rollers = |game: &Game, table| -> Vec<_> {
        game.latest(table).marks().iter().map(|mark| mark.roller.map(Seat::index)).collect()
    };
    game.order(RealDiceCommand::Exchange { a: p(4), b: p(5) });
    assert_eq!(rollers(&game, 1), [Some(1), Some(0), Some(2)]);
    game.order(RealDiceCommand::Exchange { a: p(6), b: p(8) });
    assert_eq!(rollers(&game, 1), [Some(1), Some(0), None]);
    assert_eq!(rollers(&game, 2), [None, Some(1), Some(2)]);
}

#[test]
fn a_round_back_in_play_keeps_the_cards_and_can_take_the_fuzzy_die_from_a_hand_over() {
    let mut game = between_rounds();
    game.order(RealDiceCommand::HandTraveler { player: Some(p(0)) });
    game.order(RealDiceCommand::EnterCard { player: p(1), totals: Some(Totals::default()) });
    game.order(RealDiceCommand::UndoBell);
    game.write(1, bunco(0));
    assert_eq!((game.traveler(), game.real().cards().count()), (Some(p(4)), 1));
}

#[test]
fn correcting_who_scored_least_among_individuals_gives_the_next_seats_again() {
    let with_points = |points: [u32; 3]| scored(points.into(), won(&[0]));
    let mut game = Game::begun("teams = 'never'\ntable_size = 3", 6);
    (0..2).for_each(|table| game.report(table, with_points([21, 9, 3])).unwrap());
    game.seat();
    game.report(0, with_points([22, 9, 4])).unwrap();
    assert_eq!(game.phase(), Phase::Ready);
    game.report(0, with_points([21, 3, 9])).unwrap();
    game.seat();
    assert_eq!(game.company(), [[0, 2, 3], [1, 4, 5]]);
}

#[test]
fn only_a_night_with_rounds_to_go_has_ended_early() {
    for (sets, early) in [(1, false), (2, true)] {
        let mut game = Game::begun(&format!("targets = [1]\nsets = {sets}"), 8);
        game.play(Command::EndEarly);
        game.try_settling(&[]);
        assert_eq!(game.verified_record().ended_early, early);
    }
}

/// Every kind of event as the first release stored it. These lines must always be readable.
const STORED: &str = r#"{"by_hand":{"begun":{"target":1}}}
{"by_hand":{"exchanged":{"a":0,"b":4}}}
{"by_hand":{"changed":{"round":0,"table":0,"entries":[{"tapped":{"side":0,"button":"bunco","roller":0}},{"added":{"side":1,"points":-2}},{"undone":1}]}}}
{"by_hand":{"bell_rung":{"by":{"sheet":0}}}}
{"by_hand":{"bell_passed":{"table":1}}}
{"by_hand":"bell_undone"}
{"by_hand":{"bell_rung":{"by":"host"}}}
{"by_hand":"ended"}
{"by_hand":"resumed"}
{"by_hand":{"changed":{"round":0,"table":1,"entries":[{"paired":1},{"scored":[3,9]},{"noted":[0,"triple"]},{"struck":[0,"triple"]},{"won":0},"reopened",{"won":1}]}}}
{"by_hand":"ended"}
{"seated":{"tables":[[0,1,2,3],[4,5,6,7]]}}
{"by_hand":"seats_dropped"}
{"by_hand":{"traveler_handed":{"player":3}}}
{"by_hand":{"card_entered":{"player":1,"totals":{"wins":5,"losses":1,"points":0,"buncos":2,"triples":0,"wipeouts":0}}}}
"ended_early"
{"settled":{"prizes":[],"pot":{"total":0,"kept":0,"unawarded":0}}}
{"by_hand":"unsettled"}"#;

#[test]
fn stored_events_keep_their_form_and_meaning() {
    let mut game = Game::at_tables("prizes = []", 8);
    game.seat();
    let mut night = Night::with_real_dice(rules("prizes = []"));
    game.log.iter().for_each(|event| night.apply(event).unwrap());
    for line in STORED.lines() {
        let event: Event = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&event).unwrap(), line);
        night.apply(&event).unwrap();
    }
    assert_eq!((night.phase(), night.traveler()), (Phase::Played, Some(p(3))));
    assert_eq!([night.totals(p(4))[Count::Buncos], night.totals(p(6))[Count::Points]], [1, 9]);
    assert_eq!([night.totals(p(6))[Count::Wins], night.totals(p(1))[Count::Wins]], [1, 5]);
}
