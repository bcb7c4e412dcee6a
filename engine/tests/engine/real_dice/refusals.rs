//! What a score sheet will not take.

use bunco_engine::limits::MAX_TALLIES;
use bunco_engine::night::Event;
use bunco_engine::real_dice::{Entry, RealDiceCommand, RealDiceEvent, RungBy, SheetChange};
use bunco_engine::rules::Count;
use bunco_engine::{Refusal, Seat, Table};

use super::{add, bunco, scored, won, won_with_buncos};
use crate::support::{Game, p};

#[test]
fn partners_are_two_different_seats_and_never_two_ghosts() {
    let pair = |seat| SheetChange::Pair { partner: Seat::new(seat) };
    let mut game = Game::begun("teams = 'always'", 2);
    assert_eq!(game.change(0, 0, pair(0)), Err(Refusal::WrongPartner));
    assert_eq!(game.change(0, 0, pair(1)), Err(Refusal::GhostPartners));
    assert_eq!(game.report(0, won(&[1, 1])), Err(Refusal::WrongWinners));

    let mut individuals = Game::begun("", 3);
    assert_eq!(individuals.change(0, 0, pair(1)), Err(Refusal::WrongPartner));
    assert_eq!(individuals.report(0, won(&[0, 1])), Err(Refusal::WrongWinners));
    assert_eq!(individuals.report(0, won(&[1])), Ok(()));
}

#[test]
fn figures_go_up_to_their_limits_and_no_further() {
    let mut game = Game::begun("round_ends = 'timer'", 2);
    assert_eq!(game.change(0, 0, add(0, 1_000)), Err(Refusal::AmountTooLarge));
    game.write(0, add(0, 999));
    let with_points = |points| scored(vec![points, 0], won(&[0]));
    assert_eq!(game.report(0, with_points(100_000)), Err(Refusal::FigureTooLarge));
    assert_eq!(game.report(0, with_points(99_999)), Ok(()));
    let buncos = |count| won_with_buncos(&[0], &vec![0; count]);
    assert_eq!(game.report(0, buncos(MAX_TALLIES + 1)), Err(Refusal::TooManyTallies));
    assert_eq!(game.report(0, buncos(MAX_TALLIES)), Ok(()));

    let card = |points| RealDiceCommand::EnterCard {
        player: p(0),
        totals: Some(super::card([(Count::Points, points)])),
    };
    assert_eq!(game.ask(card(100_000)), Err(Refusal::FigureTooLarge));
    assert_eq!(game.ask(card(99_999)), Ok(()));

    let entries = vec![Entry::Scored(vec![1, 2, 3])];
    let damaged = Event::RealDice(RealDiceEvent::Changed { round: 0, table: Table::HEAD, entries });
    assert_eq!(game.night.apply(&damaged), Err(Refusal::WrongPoints));
}

#[test]
fn changing_seats_cannot_overfill_a_sheet() {
    let mut game = Game::begun("", 12);
    (0..MAX_TALLIES).for_each(|_| game.write(1, bunco(0)));
    game.write(2, bunco(0));
    let exchange = |b| RealDiceCommand::Exchange { a: p(5), b: p(b) };
    assert_eq!(game.ask(exchange(8)), Err(Refusal::TooManyTallies));
    assert_eq!(game.ask(exchange(9)), Ok(()));
}

#[test]
fn a_ghost_holds_nothing() {
    let hand_over = RealDiceCommand::HandTraveler { player: Some(p(7)) };
    assert_eq!(Game::begun("", 7).ask(hand_over), Err(Refusal::GhostsWinNothing));
}

#[test]
fn the_bell_rings_once_and_a_timer_only_in_timed_rounds() {
    let timer = || RealDiceCommand::RingBell { by: RungBy::Timer };
    assert_eq!(Game::begun("", 8).ask(timer()), Err(Refusal::NoTimer));
    let mut timed = Game::begun("round_ends = 'timer'", 8);
    timed.order(timer());
    assert_eq!(timed.ask(timer()), Err(Refusal::BellAlreadyRung));
}

#[test]
fn only_what_was_done_can_be_taken_back() {
    assert_eq!(Game::at_tables("", 8).ask(RealDiceCommand::UndoBell), Err(Refusal::NothingPlayed));
    let mut game = Game::begun("targets = [1]\nsets = 1", 8);
    assert_eq!(game.change(0, 1, SheetChange::Reopen), Err(Refusal::NotReported));
    game.order(RealDiceCommand::Close);
    game.write(1, SheetChange::Reopen);
    game.order(RealDiceCommand::Close);
    assert_eq!(game.ask(RealDiceCommand::Unsettle), Err(Refusal::NotSettled));
    game.try_settling(&[]);
    assert_eq!(game.change(0, 1, add(0, 1)), Err(Refusal::NightOver));
}
