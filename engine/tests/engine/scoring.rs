use std::collections::HashMap;

use bunco_engine::night::Phase;
use bunco_engine::rules::Count;
use bunco_engine::{Dice, Face, Rules, Score};

use crate::support::{Game, p, rules};

/// How many of the 216 rolls give each kind, points and going on.
fn ways(rules: &Rules, target: Face) -> HashMap<(Score, u32, bool), u8> {
    let mut ways = HashMap::new();
    for scored in (0..216).map(|roll| rules.score(target, Dice::from_index(roll))) {
        *ways.entry((scored.score, scored.points, scored.again)).or_default() += 1;
    }
    ways
}

#[test]
fn all_216_rolls_for_each_target() {
    let rules = Rules::default();
    for target in Face::ALL {
        for roll in (0..216).map(Dice::from_index) {
            let marks = roll.0.map(|face| face == target);
            let [a, b, c] = roll.pips();
            let points = match marks {
                [true, true, true] => 21,
                _ if a == b && b == c => 5,
                _ => marks.into_iter().map(u32::from).sum(),
            };
            let scored = rules.score(target, roll);
            assert_eq!((scored.points, scored.again), (points, points > 0), "{roll:?} at {target}");
        }
        let expected = [
            ((Score::Miss, 0, false), 120),
            ((Score::One, 1, true), 75),
            ((Score::Two, 2, true), 15),
            ((Score::Triple, 5, true), 5),
            ((Score::Bunco, 21, true), 1),
        ];
        assert_eq!(ways(&rules, target), expected.into());
    }
}

#[test]
fn house_scoring_over_all_rolls() {
    let rules = rules("wipeout = 'zero'\npoints = {two = 4, low_triple = 0, high_triple = 7}");
    for target in Face::ALL {
        let (ways, pips) = (ways(&rules, target), target.get());
        let count = |key| ways.get(&key).copied().unwrap_or(0);
        assert_eq!(count((Score::Wipeout, 0, true)), u8::from(pips > 1));
        assert_eq!(count((Score::Triple, 0, false)), pips.saturating_sub(2));
        assert_eq!(count((Score::Triple, 7, true)), 6 - pips);
        assert_eq!(count((Score::Two, 4, true)), 15);
    }
}

#[test]
fn triples_and_wipeouts_can_pass_the_dice() {
    let mut game =
        Game::started("targets = [2]\nwipeout = 'zero_and_pass'\ntriple_ends_turn = true", 2);
    game.roll(0, &[223, 444, 234]);
    assert_eq!((game.table(0).scores(), game.table(0).holder()), (&[7, 1][..], Some(p(1))));
    game.roll(0, &[111]);
    assert_eq!((game.table(0).scores(), game.table(0).holder()), (&[7, 0][..], Some(p(0))));
}

fn head_to_head(target: u8) -> Game {
    Game::started(&format!("preset = 'head-to-head'\ntargets = [{target}]"), 2)
}

#[test]
fn worked_cases() {
    let mut threes = head_to_head(3);
    threes.roll(0, &[335]);
    assert_eq!((threes.table(0).scores(), threes.table(0).holder()), (&[2, 0][..], Some(p(0))));
    threes.roll(0, &[666]);
    assert_eq!((threes.table(0).scores(), threes.table(0).holder()), (&[7, 0][..], Some(p(0))));
    threes.roll(0, &[333]);
    assert_eq!((threes.winner(0), threes.phase()), (Some(0), Phase::Played));

    let mut fives = head_to_head(5);
    fives.roll(0, &[124, 222]);
    assert_eq!((fives.table(0).scores(), fives.winner(0)), (&[0, 5][..], None));

    let mut sixes = head_to_head(6);
    sixes.roll(0, &[111, 222, 333, 661, 661, 612]);
    assert_eq!((sixes.table(0).scores()[0], sixes.winner(0)), (20, None));
    sixes.roll(0, &[663]);
    assert_eq!((sixes.table(0).scores()[0], sixes.winner(0)), (22, Some(0)));
}

/// Six rounds with these scores for players 0 and 1, and each player's points and place.
fn six_rounds(scores: [[usize; 2]; 6]) -> Vec<(usize, u32, u32)> {
    let mut game = Game::gathered("preset = 'head-to-head'\ntargets = [6, 6, 6, 6, 6, 6]", 2);
    for (round, scores) in scores.into_iter().enumerate() {
        game.start();
        assert_eq!(game.table(0).holder(), Some(p(round % 2)), "the opening alternates");
        let loser = usize::from(scores[1] < scores[0]);
        for player in [loser, 1 - loser] {
            if game.table(0).holder() != Some(p(player)) {
                game.roll(0, &[123]);
            }
            game.roll(0, &vec![612; scores[player]]);
        }
    }
    game.standings()
        .iter()
        .map(|row| (row.player.index(), row.totals[Count::Points], row.place))
        .collect()
}

#[test]
fn level_rounds_go_to_points_and_then_to_a_draw() {
    let on_points = [[21, 10], [15, 21], [21, 12], [15, 21], [21, 12], [15, 21]];
    assert_eq!(six_rounds(on_points), [(0, 108, 1), (1, 97, 2)]);
    let level = [[21, 3], [21, 3], [21, 3], [3, 21], [3, 21], [3, 21]];
    assert_eq!(six_rounds(level), [(0, 72, 1), (1, 72, 1)]);
}

#[test]
fn a_decided_game_still_plays_all_its_rounds() {
    assert_eq!(six_rounds([[0, 21]; 6]), [(1, 126, 1), (0, 0, 2)]);
}
