//! The solver, against figures worked out independently and against the simulator.

use bunco_engine::night::Event;
use bunco_engine::odds::{Chances, Game, Race, Roll, Round, Turn, casino};
use bunco_engine::rules::Count;
use bunco_engine::{Face, Rules, Score, Seat, Simulation};

use crate::support::rules;

/// Between them, every rule that changes a race.
const HOUSE_RULES: [&str; 5] = [
    "",
    "targets = [2, 5]\nwipeout = 'zero'\ngoal = 30\npoints.bunco = 3",
    "targets = [4, 1, 6]\nsets = 2\nwipeout = 'zero_and_pass'\ntriple_ends_turn = true\ngoal = 12",
    "targets = [3, 'wild']\nbunco_wins = true\npoints = {bunco = 1, low_triple = 0, high_triple = 15}",
    "targets = [6, 'wild', 2]\ngoal = 1\npoints.two = 100",
];

fn head_to_head(changes: &str) -> Rules {
    rules(&format!("preset = 'head-to-head'\n{changes}"))
}

fn first_race(rules: &Rules) -> (Roll, Race) {
    let target = rules.targets[0].face().unwrap();
    (Roll::new(rules, target), Race::new(rules, target, rules.goal))
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N], within: f64) {
    let near =
        found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < within);
    assert!(near, "{found:?} is not {expected:?}");
}

#[test]
fn head_to_head_matches_figures_worked_out_independently() {
    let rules = head_to_head("");
    let (roll, race) = first_race(&rules);
    let kinds = [Score::Miss, Score::One, Score::Two, Score::Triple, Score::Wipeout, Score::Bunco];
    assert_eq!(kinds.map(|kind| roll.ways(kind)), [120, 75, 15, 5, 0, 1]);
    assert_near([roll.points(), roll.variance()], [0.699074074, 2.756665809], 1e-9);

    let turn = Turn::new(&roll);
    assert_near([turn.rolls, turn.points, turn.five_running], [1.8, 1.258333333, 0.01734153], 1e-9);

    for (goal, expected) in [
        (21, [49.859753156, 0.230832191, 0.517666104]),
        (11, [26.249022184, 0.121523251, 0.526919349]),
    ] {
        let round = Race::new(&rules, Face::ONE, goal).round();
        assert_near([round.rolls(), round.has_bunco(), round.opener_wins()], expected, 1e-9);
    }
    assert_near([race.holder_wins()[20][20]], [216.0 / (216.0 + 120.0)], 1e-12);

    let game = Game::new(&rules);
    let tiebreak = game.tiebreak.unwrap();
    assert_near(
        [
            tiebreak.win,
            tiebreak.draw,
            game.rounds_tied,
            game.own_bunco,
            game.own_rolls,
            game.own_points,
        ],
        [0.496567973, 0.006864054, 0.312734361, 0.520898564, 149.579259468, 104.566982313],
        1e-9,
    );
}

#[test]
fn figures_reached_by_different_routes_agree() {
    // What is unlisted lies beyond the end of the list, but not far.
    let mean = |chances: &Chances| {
        let listed: f64 = chances.exactly.iter().zip(0..).map(|(p, n)| p * f64::from(n)).sum();
        listed + chances.more * chances.exactly.len() as f64
    };
    for changes in HOUSE_RULES {
        let (roll, race) = first_race(&head_to_head(changes));
        let (turn, round) = (Turn::new(&roll), race.round());
        assert_near([race.holder_wins()[0][0]], [round.opener_wins()], 1e-10);
        assert_near(
            [mean(&turn.by_rolls), mean(&turn.by_points), mean(&race.by_rolls())],
            [turn.rolls, turn.points, round.rolls()],
            0.01,
        );
    }
}

/// Plays a game, and pairs what happened in it with what the solver expects on average.
fn compare(
    simulation: &Simulation,
    seed: u64,
    (round, game, holder_wins): &(Round, Game, Vec<Vec<f64>>),
) -> [(&'static str, f64, f64); 11] {
    let (mut opener, mut own_rolls, mut first_rolls) = (None, 0, 0);
    // The opener's chance in the first round, as last seen within its first 20 rolls.
    let mut live_chance = holder_wins[0][0];
    let played = simulation.run(seed, |night, event| {
        let &Event::Rolled { player, .. } = event else { return };
        own_rolls += u32::from(*opener.get_or_insert(player) == player);
        if night.results().is_empty() {
            first_rolls += 1;
            let table = &night.round().unwrap().tables()[0];
            let [ours, theirs] = [0, 1].map(|side| table.scores()[side] as usize);
            live_chance = match table.holder() {
                _ if first_rolls > 20 => live_chance,
                None => f64::from(Some(player) == opener),
                holder if holder == opener => holder_wins[ours][theirs],
                _ => 1.0 - holder_wins[theirs][ours],
            };
        }
    });
    let night = played.unwrap().night;
    let first = &night.results()[0].tables[0];
    let [ours, theirs] = [0, 1].map(|seat| night.totals(first.seats[seat]));
    let (our_rank, their_rank) =
        ((ours[Count::Wins], ours[Count::Points]), (theirs[Count::Wins], theirs[Count::Points]));
    let has_bunco = first.tallies.iter().any(|tally| tally.score == Score::Bunco);
    let opener_won = first.won(Seat::new(0)).into();
    let tiebreak = game.tiebreak.unwrap();
    [
        ("rolls", first_rolls.into(), round.rolls()),
        ("has_bunco", has_bunco.into(), round.has_bunco()),
        ("opener_wins", opener_won, round.opener_wins()),
        ("holder_wins", opener_won * live_chance, live_chance * live_chance),
        ("win", (our_rank > their_rank).into(), tiebreak.win),
        ("draw", (our_rank == their_rank).into(), tiebreak.draw),
        ("more_rounds", (ours[Count::Wins] > theirs[Count::Wins]).into(), game.more_rounds),
        ("rounds_tied", (ours[Count::Wins] == theirs[Count::Wins]).into(), game.rounds_tied),
        ("own_bunco", (ours[Count::Buncos] > 0).into(), game.own_bunco),
        ("own_rolls", own_rolls.into(), game.own_rolls),
        ("own_points", ours[Count::Points].into(), game.own_points),
    ]
}

#[test]
fn the_solver_agrees_with_the_simulator() {
    const GAMES: u32 = 2_500;
    for changes in HOUSE_RULES {
        let rules = head_to_head(changes);
        let (_, race) = first_race(&rules);
        let solved = (race.round(), Game::new(&rules), race.holder_wins());
        let simulation = Simulation::new(rules, 2);
        let games: Vec<_> =
            (0..GAMES).map(|seed| compare(&simulation, seed.into(), &solved)).collect();
        for (figure, (name, ..)) in games[0].iter().enumerate() {
            let errors = games.iter().map(|game| game[figure].1 - game[figure].2);
            let (sum, squares) = errors.fold((0.0, 0.0), |(a, b), e| (a + e, b + e * e));
            // Four standard errors.
            assert!(sum.abs() <= 4.0 * f64::sqrt(squares), "{name} under {changes:?}: {sum}");
        }
    }
}

#[test]
fn long_games_are_solved_and_only_the_longest_lose_their_tiebreak() {
    // The sides open as often as each other, so neither has an edge.
    for changes in ["sets = 20", "sets = 4\ngoal = 100"] {
        let tiebreak = Game::new(&head_to_head(changes)).tiebreak.unwrap();
        assert_near([2.0 * tiebreak.win + tiebreak.draw], [1.0], 1e-9);
    }
    let longest = format!("sets = 20\ngoal = 100\npoints.bunco = 100\ntargets = {:?}", [2; 24]);
    let game = Game::new(&head_to_head(&longest));
    assert_eq!(game.tiebreak, None);
    assert_near([2.0 * game.more_rounds + game.rounds_tied], [1.0], 1e-9);
}

#[test]
fn the_casino_pays_by_matches() {
    let table = casino::outcomes().map(|outcome| (outcome.matches, outcome.ways, outcome.pays));
    assert_eq!(table, [(0, 125, -1), (1, 75, 1), (2, 15, 2), (3, 1, 3)]);
    assert_eq!(casino::edge(), 17);
}
