//! The estimate of a night's size, against nights that were played.

use bunco_engine::Simulation;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::properties::any_rules;
use crate::support;

/// The estimate over the mean of about 150 rounds.
fn overestimate(rules: &str, players: usize) -> f64 {
    let simulation = Simulation::new(support::rules(rules), players);
    let (rules, nights) = (&simulation.rules, 150u64.div_ceil(simulation.rules.rounds() as u64));
    let played: u64 = (0..nights).map(|seed| simulation.run(seed, |_, _| {}).unwrap().rolls).sum();
    let estimate = rules.rolls_in_a_set(players, simulation.roll_time) * u64::from(rules.sets);
    (estimate * nights) as f64 / played as f64
}

#[test]
fn the_estimate_is_close_for_usual_rules_and_for_the_longest() {
    let slowest = "goal = 100\nwipeout = 'zero'\n\
                   points = {two = 1, low_triple = 0, high_triple = 0, bunco = 1}";
    for (rules, players, at_most) in [
        ("", 40, 1.4),
        ("preset = 'head-to-head'", 2, 1.4),
        ("preset = 'association'", 13, 1.4),
        ("preset = 'fundraiser'", 40, 1.4),
        ("preset = 'winning-moves'", 41, 1.4),
        ("round_ends = 'any_table'", 200, 2.0),
        ("goal = 1", 100, 2.0),
        (slowest, 8, 1.6),
    ] {
        let ratio = overestimate(rules, players);
        assert!((0.95..at_most).contains(&ratio), "{ratio:.2} for {players} with {rules}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_rules_make_a_night_much_longer_than_its_estimate(rules in any_rules(), players in 2..30usize) {
        let ratio = overestimate(&rules, players);
        prop_assert!((0.9..8.0).contains(&ratio), "{ratio:.2}");
    }
}
