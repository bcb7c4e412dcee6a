//! The pot is the money in the host's hand.

use bunco_engine::night::Phase;
use bunco_engine::records::verify;
use bunco_engine::{Cents, Command, Kind, Refusal};

use crate::support::{Game, p};

/// Player 0 wins the only round, at a table of three.
fn played() -> Game {
    let prizes = "prizes = [{for = 'most_wins', share = 1}, {for = 'most_losses', share = 1}]";
    let mut game = Game::gathered(&format!("targets = [1]\nsets = 1\nstake = 6\n{prizes}"), 3);
    game.round_won_by(&[0]);
    game
}

fn paid(game: &mut Game) -> Vec<Vec<(usize, u64)>> {
    let awards = game.settle(1).prizes;
    assert_eq!(verify(&game.record()), Ok(()));
    let won = |it: &bunco_engine::Winner| (it.player.index(), it.cents.0);
    awards.iter().map(|award| award.winners.iter().map(won).collect()).collect()
}

#[test]
fn those_who_played_are_the_payers_and_the_record_need_not_say_so() {
    let mut game = played();
    game.play(Command::SetPaid { player: p(1), paid: true });
    assert_eq!(paid(&mut game), [vec![(0, 900)], vec![(1, 450), (2, 450)]]);
    assert_eq!(game.record().payers, None);
}

#[test]
fn someone_can_pay_without_playing_or_play_without_paying_even_after_the_prizes() {
    let mut game = played();
    game.arrive();
    game.arrive();
    game.play(Command::SetPaid { player: p(4), paid: true });
    assert_eq!(paid(&mut game)[0], [(0, 1200)]);
    let mut record = game.record();
    assert_eq!((record.players.len(), record.standings.len()), (4, 3));
    assert_eq!(record.payers, Some([0, 1, 2, 3].map(p).into()));
    record.payers = None;
    assert!(verify(&record).is_err());

    game.play(Command::SetPaid { player: p(0), paid: false });
    assert_eq!(game.phase(), Phase::Played);
    assert_eq!(paid(&mut game)[0], [(0, 900)]);
    assert_eq!(game.record().payers, Some([1, 2, 3].map(p).into()));
}

#[test]
fn someone_barred_is_out_of_the_pot_and_wins_nothing_until_she_is_put_back() {
    let mut game = played();
    game.play(Command::Bar { player: p(1), barred: true });
    assert_eq!(paid(&mut game), [[(0, 600)], [(2, 600)]]);
    assert_eq!((game.record().barred, game.record().pot.total), (vec![p(1)], Cents(1200)));
    game.play(Command::Bar { player: p(1), barred: false });
    assert_eq!(paid(&mut game)[1], [(1, 450), (2, 450)]);
}

#[test]
fn only_people_pay() {
    let mut game = played();
    game.play(Command::Arrive { kind: Kind::Computer });
    for (player, refusal) in [(3, Refusal::NotAPerson), (4, Refusal::NoSuchPlayer)] {
        assert_eq!(game.attempt(Command::SetPaid { player: p(player), paid: true }), Err(refusal));
    }
}
