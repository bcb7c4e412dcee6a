//! Ties, cards, payouts and records.

use bunco_engine::real_dice::RealDiceCommand;
use bunco_engine::records::{Record, verify};
use bunco_engine::rules::Count;
use bunco_engine::{Command, Ruling, Side};

use super::{bunco, won, won_with_buncos};
use crate::support::{Game, p};

/// A night of one round that 0, 2, 4 and 6 won, with a Bunco on paper for each of 0 and 5.
fn played(rules: &str) -> Game {
    let mut game = Game::begun(&format!("targets = [4]\nsets = 1\n{rules}"), 8);
    game.report(0, won_with_buncos(&[0, 2], &[0])).unwrap();
    game.report(1, won_with_buncos(&[0, 2], &[1])).unwrap();
    game
}

fn winners(game: &Game) -> Vec<Vec<usize>> {
    let prizes = game.settlement().unwrap().prizes.iter();
    prizes.map(|award| award.winners.iter().map(|w| w.player.index()).collect()).collect()
}

#[test]
fn prizes_tie_one_leads_two_and_a_latecomer_changes_the_pot() {
    let mut game = Game::begun(
        "targets = [1, 2]\nsets = 1\nstake = 5\nprize_ties = 'split'\nmovement = 'stay'",
        7,
    );
    game.report(0, won_with_buncos(&[0, 2], &[0])).unwrap();
    game.report(1, won(&[0, 2])).unwrap();
    game.arrive();
    game.begin();
    game.order(RealDiceCommand::Close);
    assert_eq!(game.try_settling(&[]), None);

    // $40: four split $14 for wins; 0 has $12 for Buncos and $6 for the traveler; three split $8.
    let settled = game.settlement().unwrap();
    let payouts = settled.payouts();
    let sums: Vec<_> = payouts.iter().map(|p| (p.player.index(), p.exact.0, p.rounded.0)).collect();
    assert_eq!(settled.pot.total.0, 4000);
    assert_eq!(
        sums,
        [
            (0, 2150, 2200),
            (2, 350, 300),
            (4, 350, 300),
            (6, 350, 300),
            (1, 267, 300),
            (3, 267, 300),
            (5, 266, 300)
        ]
    );
    game.verified_record();
}

#[test]
fn each_roll_off_waits_for_a_ruling_and_a_stale_one_is_ignored() {
    let mut game = played(
        "ranking = ['wins', 'roll_off']\nprize_ties = 'roll_off'\nprizes = [{for = 'most_buncos'}]",
    );
    let first = game.try_settling(&[]).unwrap();
    assert_eq!((first.title, &first.players[..]), ("First place", &[0, 2, 4, 6].map(p)[..]));
    assert_eq!(first.message, "Take turns rolling for 4s. The first to 5 points wins.");
    assert_eq!(first.ruling(Some(p(1))), None);

    let mut rulings = vec![first.ruling(Some(p(6))).unwrap()];
    let second = game.try_settling(&rulings).unwrap();
    assert_eq!((second.prize, &second.players[..]), (Some(0), &[p(0), p(5)][..]));
    rulings.extend(second.ruling(None));
    assert_eq!(game.try_settling(&rulings), None);
    assert_eq!(game.standings()[0].player, p(6));
    let on_screen = game.verified_record().prizes[0].roll_off.clone().unwrap();
    assert!(!on_screen.rolls.is_empty());

    game.order(RealDiceCommand::Unsettle);
    game.report(0, won(&[1, 3])).unwrap();
    let again = game.try_settling(&rulings).unwrap();
    assert_eq!(again.players, [1, 3, 4, 6].map(p));
    rulings.extend(again.ruling(None));
    assert_eq!(game.try_settling(&rulings), None);
    assert_eq!(game.verified_record().prizes[0].roll_off, Some(on_screen));
}

#[test]
fn a_draw_keeps_its_winner_when_a_correction_changes_who_else_is_in_it() {
    let mut game = played("prizes = [{for = 'traveler'}, {for = 'draw'}]");
    game.order(RealDiceCommand::HandTraveler { player: None });
    game.try_settling(&[]);
    let drawn = winners(&game)[1][0];
    for other in (0..8).filter(|&other| other != drawn) {
        game.order(RealDiceCommand::Unsettle);
        game.order(RealDiceCommand::HandTraveler { player: Some(p(other)) });
        game.try_settling(&[]);
        assert_eq!(winners(&game), [[other], [drawn]]);
    }
}

#[test]
fn a_first_bunco_that_the_sheets_cannot_tell_is_put_to_the_host() {
    let prizes = "one_prize_each = true\nprizes = [{for = 'most_wins'}, {for = 'first_bunco'}]";
    for (first, takes_it) in [(5, vec![5]), (0, vec![])] {
        let mut game = played(prizes);
        let tie = game.try_settling(&[]).unwrap();
        assert_eq!((tie.title, &tie.players[..]), ("First Bunco", &[p(0), p(5)][..]));
        game.try_settling(&[tie.ruling(Some(p(first))).unwrap()]);
        assert_eq!(winners(&game), [vec![0], takes_it]);
        game.verified_record();
    }

    let mut tapped = Game::begun("targets = [1]\nsets = 1\nprizes = [{for = 'first_bunco'}]", 8);
    tapped.write(1, bunco(3));
    tapped.write(0, bunco(0));
    tapped.order(RealDiceCommand::Close);
    assert_eq!((tapped.try_settling(&[]), winners(&tapped)), (None, vec![vec![7]]));
}

#[test]
fn with_cards_only_the_contenders_are_ranked_and_everyone_pays_and_is_in_the_draw() {
    let mut game = Game::begun(
        "targets = [1]\nsets = 1\nstake = 10\nprizes = [{for = 'most_wins', share = 1}, \
         {for = 'fewest_points'}, {for = 'even_split'}, {for = 'first_bunco'}, {for = 'draw'}]",
        200,
    );
    game.order(RealDiceCommand::Close);
    for (player, wins, points, buncos) in [(150, 9, 200, 1), (20, 6, 90, 2), (3, 11, 1, 0)] {
        let card = super::card([
            (Count::Wins, wins),
            (Count::Losses, 12 - wins),
            (Count::Points, points),
            (Count::Buncos, buncos),
        ]);
        game.order(RealDiceCommand::EnterCard { player: p(player), totals: Some(card) });
    }
    game.order(RealDiceCommand::EnterCard { player: p(3), totals: None });
    let tie = game.try_settling(&[]).unwrap();
    let ruling: Ruling =
        serde_json::from_str(r#"{"prize":3,"players":[20,150],"winner":150}"#).unwrap();
    assert_eq!(tie.ruling(Some(p(150))).as_ref(), Some(&ruling));
    game.try_settling(&[ruling]);

    assert_eq!(winners(&game)[..4], [[150], [20], [20], [150]]);
    let record = game.verified_record();
    assert_eq!((record.standings.len(), record.prizes[4].tied.len()), (2, 198));
    assert_eq!(record.pot.total.0, 200_000);
}

#[test]
fn a_record_has_tallies_but_no_rolls_and_must_add_up() {
    let mut game = played("stake = 5");
    game.try_settling(&[]);
    let record = game.verified_record();
    assert_eq!(
        serde_json::to_value(&record.rounds[0]).unwrap(),
        serde_json::json!({
            "target": 4,
            "tables": [{"seats": [0, 1, 2, 3], "winner": 0}, {"seats": [4, 5, 6, 7], "winner": 0}],
            "tallies": [
                {"player": 0, "roll": "bunco", "paper": true},
                {"player": 5, "roll": "bunco", "paper": true},
            ],
            "bell": {"after": 0, "by": "table"},
        })
    );
    let fault = |alter: fn(&mut Record)| {
        let mut altered = record.clone();
        alter(&mut altered);
        verify(&altered).unwrap_err().to_string()
    };
    assert_eq!(
        fault(|r| r.rounds[0].tables[0].winner = Some(Side::new(1))),
        "the wins of P0 (#0) should be 0, not 1"
    );
    assert_eq!(fault(|r| r.rounds[0].tallies.reverse()), "the fuzzy die should be with P0 (#0)");
    assert_eq!(
        fault(|r| r.rounds[0].tables[1].winner = Some(Side::new(2))),
        "round 1: at table 2, that table has no such seat or side"
    );
}

#[test]
fn a_card_without_rounds_or_buncos_is_no_even_split_and_no_first_bunco() {
    let mut game = Game::begun("prizes = [{for = 'even_split'}, {for = 'first_bunco'}]", 2);
    game.play(Command::EndEarly);
    let card = super::card([(Count::Points, 9)]);
    game.order(RealDiceCommand::EnterCard { player: p(0), totals: Some(card) });
    game.order(RealDiceCommand::HandTraveler { player: Some(p(1)) });
    game.try_settling(&[]);
    assert!(winners(&game).concat().is_empty());
    assert!(game.verified_record().traveler_handed);
}
