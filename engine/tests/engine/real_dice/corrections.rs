//! Putting mistakes right without moving what was not wrong.

use bunco_engine::night::Phase;
use bunco_engine::real_dice::{Button, RealDiceCommand, SheetChange};
use bunco_engine::rules::Count;
use bunco_engine::{Command, Refusal, Seat, Side};

use super::{bunco, card, sure, won, won_with_buncos};
use crate::support::{Game, p};

fn late_bunco(seat: usize) -> SheetChange {
    let (side, roller) = (Side::new(seat % 2), Some(Seat::new(seat)));
    SheetChange::Tap { side, button: Button::Bunco, roller, late: Some(true) }
}

#[test]
fn a_corrected_bunco_keeps_its_place_in_time() {
    for (first, last, holder) in [(2, 0, 2), (0, 2, 8)] {
        for by_report in [true, false] {
            let mut game = Game::begun("targets = [1]\nsets = 1", 12);
            game.write(first, bunco(0));
            game.write(last, bunco(0));
            if by_report {
                game.report(0, won_with_buncos(&[0, 2], &[2])).unwrap();
            } else {
                game.write(0, SheetChange::Undo { mark: 0 });
                game.write(0, bunco(2));
            }
            assert_eq!((game.traveler(), game.traveler_doubt()), (Some(p(holder)), vec![]));
            assert_eq!([0, 2].map(|it| game.totals(p(it))[Count::Buncos]), [0, 1]);
            game.order(RealDiceCommand::Close);
            game.try_settling(&[]);
            assert_eq!(game.verified_record().traveler, Some(p(holder)));
        }
    }
}

#[test]
fn a_bunco_after_an_undo_and_another_tables_is_not_backdated_unasked() {
    let mut game = Game::begun("", 12);
    game.write(2, bunco(0));
    game.write(2, SheetChange::Undo { mark: 0 });
    game.write(0, bunco(0));
    game.write(2, bunco(1));
    assert_eq!(game.traveler_doubt(), [p(0), p(9)]);
}

#[test]
fn a_bunco_of_unknown_time_leaves_the_fuzzy_die_in_doubt_until_it_is_handed_over() {
    let mut game = Game::begun("", 12);
    game.report(1, won_with_buncos(&[0, 2], &[0])).unwrap();
    assert_eq!(game.traveler_doubt(), []);
    game.write(0, bunco(0));
    assert_eq!(game.traveler_doubt(), [], "the paper was handed in before this was rolled");

    game.write(2, late_bunco(1));
    assert_eq!((game.traveler(), game.traveler_doubt()), (Some(p(0)), vec![p(0), p(9)]));
    let mut next = Game { night: game.night.clone(), log: Vec::new(), ..Game::at_tables("", 0) };
    game.order(RealDiceCommand::HandTraveler { player: Some(p(9)) });
    assert_eq!((game.traveler(), game.traveler_doubt()), (Some(p(9)), vec![]));

    next.order(RealDiceCommand::Close);
    next.begin();
    assert_eq!(next.traveler_doubt().len(), 2);
    next.write(1, bunco(0));
    assert_eq!(next.traveler_doubt(), [], "a later round's Bunco makes it moot");
}

#[test]
fn a_round_can_be_unstarted_until_someone_scores() {
    let mut game = Game::at_tables("", 8);
    game.seat();
    game.play(Command::Swap { a: p(0), b: p(7) });
    let seats = game.seats();
    game.begin();
    game.write(1, bunco(0));
    assert_eq!(game.ask(RealDiceCommand::Unbegin), Err(Refusal::AlreadyScored));
    game.write(1, SheetChange::Undo { mark: 0 });
    game.order(RealDiceCommand::Unbegin);
    assert_eq!((game.phase(), game.real().rounds_begun(), game.seats()), (Phase::Ready, 0, seats));
}

#[test]
fn the_hosts_swaps_outlast_an_undone_bell_unless_the_result_moves_those_two() {
    let swapped = || {
        let mut game = Game::begun("", 12);
        (0..3).for_each(|table| game.report(table, won(&[0, 2])).unwrap());
        game.seat();
        game.play(Command::Swap { a: p(0), b: p(9) });
        game
    };
    let mut game = swapped();
    let seats = game.seats();
    for _ in 0..2 {
        game.order(RealDiceCommand::UndoBell);
        game.order(RealDiceCommand::Close);
        game.seat();
        assert_eq!(game.seats(), seats);
    }
    game.report(1, sure(won(&[1, 3]))).unwrap();
    game.seat();
    assert_eq!(game.company(), [[2, 5, 7, 9], [4, 6, 8, 10], [0, 1, 3, 11]]);
    game.report(2, sure(won(&[1, 3]))).unwrap();
    game.seat();
    assert_eq!(game.company(), [[0, 2, 5, 7], [4, 6, 9, 11], [1, 3, 8, 10]]);
}

#[test]
fn a_card_cannot_have_more_results_than_the_night_has_rounds() {
    let game = Game::begun("sets = 1", 4);
    let check =
        |wins, losses| game.check_card(card([(Count::Wins, wins), (Count::Losses, losses)]));
    assert_eq!([check(9, 0), check(4, 3)], [Err(Refusal::TooManyRounds); 2]);
    assert_eq!(check(4, 2), Ok(()));
}
