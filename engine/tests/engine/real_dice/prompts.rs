//! What the rules make of a sheet.

use bunco_engine::real_dice::{Button, RealDiceCommand, RungBy, SheetChange};
use bunco_engine::{Refusal, Side, Table};

use super::{add, bunco, scored, tap, won, won_with_buncos};
use crate::support::Game;

#[test]
fn after_the_bell_a_table_is_told_what_is_left_to_do() {
    let roll_off = "roll off: keep rolling in turn, and the first to pull ahead wins.";
    for (at_bell, scores, told) in [
        ("stop", &[30, 2][..], "Stop rolling.".to_owned()),
        ("stop", &[], format!("Stop rolling. If it is a tie, {roll_off}")),
        ("stop", &[2, 2], format!("It is a tie, so {roll_off}")),
        ("finish_turn", &[2, 2], format!("Finish your turn. If it is still a tie, {roll_off}")),
    ] {
        let mut game = Game::begun(&format!("tie = 'sudden_death'\nat_bell = '{at_bell}'"), 8);
        game.order(RealDiceCommand::RingBell { by: RungBy::Host });
        (0..).zip(scores).for_each(|(side, &points)| game.write(0, add(side, points)));
        assert_eq!(
            game.prompt(0, Table::HEAD).unwrap().message,
            format!("The bell has rung. {told}")
        );
    }
}

#[test]
fn a_bunco_short_of_the_goal_rings_only_where_the_rules_say() {
    for (rules, rings) in [("", false), ("bunco_wins = true", true), ("bunco_rings = true", true)] {
        let mut game = Game::begun(&format!("points.bunco = 5\n{rules}"), 8);
        game.write(0, tap(0, Button::One, None));
        assert_eq!(game.real().bell(0), None, "{rules}");
        game.write(0, bunco(0));
        assert_eq!(game.real().bell(0).is_some(), rings, "{rules}");
    }
    let mut on_paper = Game::begun("bunco_rings = true", 8);
    on_paper.report(1, won_with_buncos(&[0, 2], &[0])).unwrap();
    assert!(on_paper.real().bell(0).is_some());
}

#[test]
fn a_bell_stays_rung_while_the_goal_is_reached_and_is_not_rung_again_by_nothing() {
    let mut game = Game::begun("", 8);
    game.write(0, add(0, 21));
    game.write(0, add(1, 1));
    assert!(game.real().bell(0).is_some());
    game.order(RealDiceCommand::UndoBell);
    game.write(0, add(0, 0));
    assert_eq!(game.real().bell(0), None);
}

#[test]
fn a_bunco_that_wins_its_table_settles_a_tie_for_its_own_side() {
    let mut tapped = Game::begun("bunco_wins = true", 8);
    tapped.write(1, tap(0, Button::One, None));
    tapped.write(1, tap(1, Button::Bunco, None));
    assert_eq!(tapped.prompt(0, Table::new(1)).unwrap().leader, Some(Side::new(1)));

    let level = |winners| scored(vec![21; 4], won_with_buncos(winners, &[1]));
    let mut game = Game::begun("bunco_wins = true", 8);
    assert_eq!(game.report(1, level(&[0, 2])), Err(Refusal::Tied));
    assert_eq!(game.report(1, level(&[1, 3])), Ok(()));
    assert_eq!(Game::begun("", 8).report(1, level(&[1, 3])), Err(Refusal::Tied));
}

#[test]
fn a_report_replaces_only_what_differs_from_the_taps() {
    let mut game = Game::begun("", 12);
    game.write(1, bunco(0));
    game.report(1, scored(vec![21, 0, 21, 0], won_with_buncos(&[0, 2], &[0, 0, 1]))).unwrap();
    assert!(!game.latest(1).has_reported_scores());
    game.report(1, scored(vec![25, 0, 25, 0], won_with_buncos(&[0, 2], &[0, 1]))).unwrap();
    assert!(game.latest(1).has_reported_scores());
    let tallies = game.latest(1).tallies().iter().map(|it| (it.seat.index(), it.is_from_paper()));
    assert_eq!(tallies.collect::<Vec<_>>(), [(0, false), (1, true)]);

    game.write(1, SheetChange::Undo { mark: 0 });
    assert_eq!(game.latest(1).scores(), [25, 0]);
    assert_eq!(game.report(2, scored(vec![0; 4], won(&[0, 2]))), Err(Refusal::Tied));
}
