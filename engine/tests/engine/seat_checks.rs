//! Records whose seats were chosen by someone else.

use bunco_engine::Command;
use bunco_engine::night::Event;
use bunco_engine::records::verify;

use crate::support::{Game, p};

/// What is wrong with a night seated in order and then like this, or "" if nothing is. Tables are
/// written as "0123 4567", and at each the first seat scores 2, the second 1 and the rest 0.
fn fault(rules: &str, people: usize, later_rounds: &[&str]) -> String {
    let mut game = Game::gathered(&format!("targets = [6]\nsets = 9\n{rules}"), people);
    for seats in [None].into_iter().chain(later_rounds.iter().map(Some)) {
        if let Some(seats) = seats {
            let table = |seats: &str| seats.bytes().map(|digit| p((digit - b'0').into())).collect();
            let seated =
                Event::Seated { tables: seats.split(' ').map(table).collect(), plan: None };
            game.night.apply(&seated).unwrap();
            game.log.push(seated);
        }
        game.start();
        (0..game.seats().len()).for_each(|table| game.roll(table, &[661, 123, 612]));
        game.ring();
    }
    game.play(Command::EndEarly);
    game.settle(0);
    verify(&game.record()).err().map(|fault| fault.problem).unwrap_or_default()
}

#[test]
fn partners_change_to_the_pairing_played_least() {
    let four = |rounds| fault("teams = 'always'", 4, rounds);
    assert_eq!(four(&["0123"]), "P0 (#0) and P2 (#2) are partners two rounds running");
    assert_eq!(four(&["0213", "0123"]), "table 1 had a pairing that had been played less");
    assert_eq!(four(&["0213", "0132"]), "");
}

#[test]
fn a_lone_table_of_individuals_moves_the_opening_on() {
    assert_eq!(fault("", 3, &["012"]), "the opening did not move one seat on");
    assert_eq!(fault("", 3, &["120"]), "");
}

#[test]
fn among_individuals_it_is_the_lowest_score_that_goes_down() {
    let threes = |seats| fault("teams = 'never'\ntable_size = 3", 6, &[seats]);
    assert_eq!(threes("023 145"), "P2 (#2) should not be at table 1");
    assert_eq!(threes("013 245"), "");
}

#[test]
fn mix_repeats_no_pair_where_that_is_promised() {
    let too_soon = "P0 (#0) and P2 (#2) are partners again before everyone has partnered everyone";
    let four = |rounds| fault("movement = 'mix'\nteams = 'always'", 4, rounds);
    assert_eq!(four(&["0213", "0123"]), too_soon);
    assert_eq!(four(&["0213", "0132", "0123"]), "");

    for (rules, people, told) in
        [("", 8, too_soon), ("", 7, ""), ("move_every = 2", 8, ""), ("pod_tables = 2", 8, "")]
    {
        let rules = format!("movement = 'mix'\n{rules}");
        assert_eq!(fault(&rules, people, &["0213 4657", "0123 4576"]), told, "{rules}");
    }
}
