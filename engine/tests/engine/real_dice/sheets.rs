//! Taps, reports and prompts at one table.

use bunco_engine::limits::MAX_TALLIES;
use bunco_engine::real_dice::{Button, RealDiceCommand, RungBy, SheetChange};
use bunco_engine::rules::Count;
use bunco_engine::{Dice, Face, Refusal, Score, Seat, Side, Table};

use super::{add, bunco, scored, sure, tap, won, won_with_buncos};
use crate::support::{Game, p, rules};

#[test]
fn the_buttons_cover_every_scoring_roll_and_no_other() {
    for house in ["", "wipeout = 'zero'\ntraveler = 1", "points.low_triple = 7\ntraveler = 6"] {
        let rules = rules(house);
        for target in Face::ALL {
            let rolls = (0..216).map(|i| rules.score(target, Dice::from_index(i)));
            let rolls: Vec<_> =
                rolls.filter(|r| r.score != Score::Miss).map(|r| (r.score, r.points)).collect();
            let buttons: Vec<_> =
                rules.score_buttons(target).iter().map(|b| (b.score, b.points)).collect();
            assert!(rolls.iter().all(|roll| buttons.contains(roll)), "{house}: {target}");
            assert!(buttons.iter().all(|button| rolls.contains(button)), "{house}: {target}");
        }
    }
}

#[test]
fn low_and_high_triples_have_a_button_each_only_when_both_can_be_rolled() {
    let rules = rules("points.low_triple = 7\nwipeout = 'zero'");
    let labels = |pips| {
        let buttons = rules.score_buttons(Face::new(pips).unwrap());
        let starred = buttons.iter().map(|b| b.label.clone() + if b.needed { "*" } else { "" });
        starred.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(labels(1), "+1, +2, Baby Bunco, Bunco!*");
    assert_eq!(labels(2), "+1, +2, Baby Bunco, Bunco!*, Wipeout");
    assert_eq!(labels(3), "+1, +2, Low Baby Bunco, High Baby Bunco, Bunco!*, Wipeout");
    assert!(!rules.needs_points());
    assert!(crate::support::rules("prizes = [{for = 'fewest_points'}]").needs_points());
}

#[test]
fn a_table_at_twelve_all_is_asked_to_roll_off() {
    let mut game = Game::begun("", 12);
    game.write(1, add(0, 12));
    game.write(1, add(1, 12));
    assert_eq!(game.prompt(0, Table::new(1)), None);
    game.order(RealDiceCommand::RingBell { by: RungBy::Host });
    let prompt = game.prompt(0, Table::new(1)).unwrap();
    assert!(prompt.message.contains("It is a tie, so roll off"), "{prompt:?}");
    assert_eq!(prompt.leader, None);
    assert_eq!(game.report(1, won(&[0, 2])).map_err(Refusal::code), Err("tied"));

    game.write(1, tap(1, Button::One, None));
    assert_eq!(game.prompt(0, Table::new(1)).unwrap().leader, Some(Side::new(1)));
    assert_eq!(game.report(1, won(&[0, 2])).map_err(Refusal::code), Err("winner_behind"));
    assert_eq!(game.report(1, sure(won(&[0, 2]))), Ok(()));
    // Having said so once, the table is not asked again about the same scores.
    assert_eq!(game.report(1, won_with_buncos(&[0, 2], &[1])), Ok(()));
}

#[test]
fn a_bunco_credits_its_roller_and_her_side_and_one_undo_reverses_it() {
    let mut game = Game::begun("", 12);
    game.write(2, bunco(0));
    game.write(1, tap(1, Button::Two, None));
    game.write(1, bunco(3));
    let state = |game: &Game| {
        (game.latest(1).scores()[1], game.totals(p(7))[Count::Buncos], game.traveler())
    };
    assert_eq!(state(&game), (23, 1, Some(p(7))));
    assert_eq!((game.latest(1).marks()[1].before, game.totals(p(5))[Count::Buncos]), (2, 0));

    game.write(1, SheetChange::Undo { mark: 1 });
    assert_eq!(state(&game), (2, 0, Some(p(8))));
    assert_eq!(game.change(0, 1, SheetChange::Undo { mark: 1 }), Err(Refusal::NoSuchMark));
}

#[test]
fn undoing_a_wipeout_brings_the_score_back() {
    let mut game = Game::begun("targets = [2]\nwipeout = 'zero'", 8);
    for change in [add(0, 9), tap(0, Button::Wipeout, Some(2)), tap(0, Button::One, None)] {
        game.write(1, change);
    }
    assert_eq!((game.latest(1).scores(), game.totals(p(6))[Count::Wipeouts]), (&[1, 0][..], 1));
    game.write(1, SheetChange::Undo { mark: 1 });
    assert_eq!((game.latest(1).scores(), game.totals(p(6))[Count::Wipeouts]), (&[10, 0][..], 0));
}

#[test]
fn any_two_can_have_been_partners() {
    for pair in [[0, 1], [0, 2], [3, 0], [1, 2], [1, 3], [2, 3]] {
        let mut game = Game::begun("teams = 'always'", 4);
        let points: Vec<_> = (0..4).map(|seat| if pair.contains(&seat) { 21 } else { 4 }).collect();
        game.report(0, scored(points.clone(), won(&pair))).unwrap();
        for (seat, points) in points.into_iter().enumerate() {
            let totals = game.totals(p(seat));
            assert_eq!(
                (totals[Count::Points], totals[Count::Wins]),
                (points, u32::from(points == 21))
            );
        }
        assert_eq!(game.latest(0).seats(), [0, 1, 2, 3].map(p));
        game.seat();
        assert_ne!(game.seating().unwrap().partner_of(p(pair[0])), Some(p(pair[1])));
    }
}

#[test]
fn a_late_tap_adds_to_a_report_and_keeps_its_winner() {
    let mut game = Game::begun("teams = 'always'", 4);
    game.write(0, add(0, 3));
    game.report(0, scored(vec![21, 8, 21, 8], won(&[0, 2]))).unwrap();
    game.begin();
    game.change(0, 0, bunco(1)).unwrap();
    let late = game.totals(p(1));
    assert_eq!(
        (
            late[Count::Points],
            late[Count::Buncos],
            late[Count::Losses],
            game.totals(p(0))[Count::Points]
        ),
        (29, 1, 1, 21)
    );
}

#[test]
fn a_ghosts_bunco_goes_to_whoever_really_partnered_it_or_to_nobody() {
    for (credit, holder) in [("partner", Some(p(0))), ("nobody", None)] {
        let mut game = Game::begun(&format!("teams = 'always'\nghost_credit = '{credit}'"), 3);
        game.write(0, bunco(3));
        game.write(0, SheetChange::Pair { partner: Seat::new(3) });
        assert_eq!(game.traveler(), holder);
        assert_eq!(game.totals(p(0))[Count::Buncos], u32::from(holder.is_some()));
    }
}

#[test]
fn paper_comes_before_taps_and_hand_overs_and_resending_it_moves_nothing() {
    let mut game = Game::begun("", 12);
    game.report(0, won_with_buncos(&[0, 2], &[0])).unwrap();
    game.report(1, won_with_buncos(&[0, 2], &[1])).unwrap();
    game.report(0, won_with_buncos(&[0, 2], &[0])).unwrap();
    assert_eq!(game.traveler(), Some(p(5)));
    game.write(2, bunco(2));
    game.report(0, won_with_buncos(&[0, 2], &[0, 3])).unwrap();
    game.report(2, won_with_buncos(&[0, 2], &[2])).unwrap();
    assert_eq!((game.traveler(), game.totals(p(10))[Count::Buncos]), (Some(p(10)), 1));

    game.order(RealDiceCommand::HandTraveler { player: Some(p(1)) });
    game.write(2, bunco(0));
    assert_eq!(game.traveler(), Some(p(1)), "a late tap was rolled before the hand-over");
    game.begin();
    game.report(0, won_with_buncos(&[0, 2], &[2])).unwrap();
    assert_eq!(game.traveler(), Some(game.latest(0).seats()[2]));
}

#[test]
fn a_sheet_has_its_limits() {
    let mut game = Game::begun("", 8);
    assert_eq!(game.change(0, 1, add(0, i32::MIN)), Err(Refusal::AmountTooLarge));
    for _ in 0..MAX_TALLIES {
        game.write(1, bunco(0));
    }
    assert_eq!(game.change(0, 1, bunco(0)), Err(Refusal::TooManyTallies));
    while game.latest(1).next_mark() < 1_000 {
        game.write(1, add(1, -1));
    }
    assert_eq!(game.change(0, 1, add(1, 1)), Err(Refusal::TooManyMarks));
    assert_eq!(game.report(1, won(&[0, 2])), Ok(()));
}

#[test]
fn a_report_needs_whatever_decides_a_place_a_prize_or_the_fuzzy_die() {
    let bare = "wipeout = 'zero'\ntraveler = 'off'\nranking = ['wins']\nprizes = []";
    for (was, now, needed) in [
        ("", "", None),
        ("'off'", "'triple'", Some(Button::Triple)),
        ("['wins']", "['buncos']", Some(Button::Bunco)),
        ("[]", "[{for = 'most_buncos'}]", Some(Button::Bunco)),
        ("[]", "[{for = 'first_bunco'}]", Some(Button::Bunco)),
        ("[]", "[{for = 'most_wipeouts'}]", Some(Button::Wipeout)),
    ] {
        let buttons = rules(&bare.replace(was, now)).score_buttons(Face::ALL[2]);
        assert!(buttons.iter().filter(|it| it.needed).map(|it| it.button).eq(needed), "{now}");
        assert!(buttons.iter().filter(|it| it.wipes).map(|it| it.button).eq([Button::Wipeout]));
    }
    for text in ["ranking = ['points']", "prizes = [{for = 'most_points'}]"] {
        assert!(rules(text).needs_points(), "{text}");
    }
}
