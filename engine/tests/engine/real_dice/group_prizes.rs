//! Prizes and plays that some groups add.

use bunco_engine::rules::PrizeFor;

use super::*;
use crate::support::p;

fn one_table(text: &str) -> Game {
    Game::begun(&format!("sets = 1\nteams = 'always'\n{text}"), 4)
}

#[test]
fn a_run_is_tapped_and_a_grabbed_die_scores_for_the_other_side() {
    let mut game = one_table("targets = [2]\nsnatch = 5\nprizes = [{for = 'most_runs'}]");
    for change in [tap(1, Button::Run, Some(3)), bunco(0), tap(1, Button::Snatch, None)] {
        game.write(0, change);
    }
    assert_eq!(game.latest(0).scores(), [21, 6]);
    game.report(0, won(&[0, 2])).unwrap();
    assert_eq!(game.try_settling(&[]), None);
    assert_eq!(game.settlement().unwrap().prizes[0].winners[0].player, p(3));
    verify(&game.record()).unwrap();
}

#[test]
fn a_correction_to_an_early_round_joins_two_streaks() {
    let mut game = Game::begun("teams = 'never'\nprizes = [{for = 'most_wins_in_a_row'}]", 2);
    let seat_of_first = |game: &Game, round: usize| {
        game.real().sheets(round)[0].seats().iter().position(|&it| it == p(0)).unwrap()
    };
    for (round, loses) in [0, 1, 0].into_iter().enumerate() {
        game.report(0, won(&[seat_of_first(&game, round) ^ loses])).unwrap();
        game.begin();
    }
    assert_eq!(game.totals(p(0))[Count::WinsInARow], 1);
    game.change(1, 0, SheetChange::Report(won(&[seat_of_first(&game, 1)]))).unwrap();
    assert_eq!([0, 1].map(|it| game.totals(p(it))[Count::WinsInARow]), [3, 0]);
}

#[test]
fn the_host_is_asked_who_rolled_the_last_triple_when_paper_hides_it() {
    let mut game =
        one_table("targets = [2]\nwords.triple = 'Funco'\nprizes = [{for = 'last_triple'}]");
    game.write(0, tap(0, Button::Triple, Some(0)));
    game.write(0, tap(0, Button::Triple, Some(2)));
    assert_eq!(game.holder(PrizeFor::LastTriple), Some(p(2)));
    let mut report = won(&[0, 2]);
    let triple = |seat| SeatTally { seat: Seat::new(seat), button: Button::Triple };
    report.tallies = Some([0, 2, 1].map(triple).to_vec());
    game.report(0, report).unwrap();

    let tie = game.try_settling(&[]).unwrap();
    assert_eq!(tie.players, [p(1), p(2)]);
    assert!(tie.message.starts_with("Ask who rolled the last Funco."));
    assert_eq!(game.try_settling(&[tie.ruling(Some(p(1))).unwrap()]), None);
    assert_eq!(game.settlement().unwrap().prizes[0].winners[0].player, p(1));
    verify(&game.record()).unwrap();
}
