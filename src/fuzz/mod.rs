//! Hands each reader good input that bolero has spoiled. Nothing may panic.
//!
//! Every choice comes from bolero, so `cargo bolero test` can steer a case towards new code.

/// Defines what a test fuzzes: `$case` makes up one input, and says how many were accepted.
macro_rules! fuzz {
    ($cases:expr, $case:expr) => {{
        let (target, case) = (bolero::check!(), $case);
        super::run_seeded($cases, &case);
        // Bolero's own cases differ each time, so only BOLERO_RANDOM_ITERATIONS turns them on.
        target.with_iterations(0).run(|| _ = case());
    }};
}

mod choose;
mod messages;
mod record;
mod roster;
mod rules;

use bolero::generator::bolero_generator::any::scope;
use bolero::generator::bolero_generator::driver::{Options, bytes, object::Object};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// More than the choices of a whole night use up.
const CHOICE_BYTES: usize = 64 * 1024;

/// The same cases every time.
fn run_seeded(cases: u64, case: impl Fn() -> usize) {
    let run = |seed| {
        let mut choices = vec![0_u8; CHOICE_BYTES];
        ChaCha8Rng::seed_from_u64(seed).fill(&mut choices[..]);
        let driver = bytes::Driver::new(choices, &Options::default().with_max_len(CHOICE_BYTES));
        scope::with(Box::new(Object(driver)), &case).1
    };
    let accepted: usize = (0..cases).map(run).sum();
    println!("{accepted} inputs were accepted in {cases} cases");
    assert!(accepted > 0, "nothing was accepted, so only the first checks were tried");
}
