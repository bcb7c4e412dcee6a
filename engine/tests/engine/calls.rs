//! Buncos that must be called.

use bunco_engine::night::Phase;
use bunco_engine::records::verify;
use bunco_engine::rules::Count;
use bunco_engine::{Command, Refusal};

use crate::support::{Game, p};

/// Player 4 rolls a Bunco, and then player 0 rolls one that rings the bell.
fn two_waiting() -> Game {
    let mut game = Game::started(
        "targets = [6]\nsets = 1\nmust_call = true\nprizes = [{for = 'first_bunco'}]",
        8,
    );
    game.roll(1, &[666]);
    game.roll(0, &[666]);
    game
}

#[test]
fn an_uncalled_bunco_scores_and_ends_play_but_is_not_tallied() {
    let mut game = two_waiting();
    assert_eq!((game.winner(0), game.winner(1), game.phase()), (Some(0), Some(0), Phase::Playing));
    game.play(Command::MissCall { roll: 0 });
    assert_eq!(game.attempt(Command::Call { roll: 0 }), Err(Refusal::NothingToCall));
    game.play(Command::MissCall { roll: 1 });
    let totals = game.totals(p(0));
    assert_eq!((totals[Count::Points], totals[Count::Buncos], game.traveler()), (21, 0, None));
    assert!(game.settle(0).prizes[0].winners.is_empty());
}

#[test]
fn the_first_called_keeps_the_traveler_and_the_first_rolled_is_the_first_bunco() {
    for (calls, traveler) in [([0, 1], 4), ([1, 0], 0)] {
        let mut game = two_waiting();
        for roll in calls {
            game.play(Command::Call { roll });
            assert_eq!(game.traveler(), Some(p(traveler)));
        }
        assert_eq!([0, 4].map(|player| game.totals(p(player))[Count::Buncos]), [1, 1]);
        assert_eq!(game.settle(0).prizes[0].winners[0].player, p(4));

        let mut record = game.record();
        assert_eq!(
            calls.map(|roll| record.rounds[0].rolls[roll as usize].outcalled),
            [false, true]
        );
        assert_eq!(verify(&record), Ok(()));
        record.rounds[0].rolls[calls[0] as usize].outcalled = true;
        assert_eq!(verify(&record).unwrap_err().problem, "no other Bunco was called sooner");
    }
}

#[test]
fn a_record_can_have_the_host_ring_while_only_a_call_is_waiting() {
    let mut game =
        Game::started("targets = [6]\nsets = 1\nmust_call = true\nround_ends = 'each_table'", 2);
    game.roll(0, &[666]);
    game.ring();
    game.play(Command::MissCall { roll: 0 });
    game.settle(0);
    let mut record = game.record();
    assert_eq!(verify(&record), Ok(()));
    record.rounds[0].bell.as_mut().unwrap().after = 2;
    assert_eq!(verify(&record).unwrap_err().problem, "no bell rang after 2 rolls");
}
