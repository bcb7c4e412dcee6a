//! What a roll costs, with seating, standings and prizes included, beside a loop that only rolls and
//! scores. Criterion's throughput is in rolls a second.

use std::hint::black_box;
use std::time::Duration;

use bunco_engine::odds::WAYS;
use bunco_engine::planner::Planner;
use bunco_engine::{Dice, Face, Rules, Simulation};
use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Times `play`, which says how many rolls it made.
fn per_roll(criterion: &mut Criterion, group: &str, id: BenchmarkId, play: impl Fn() -> u64) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(play()));
    group.bench_function(id, |bench| bench.iter(&play));
    group.finish();
}

/// The simulator's own generator and scoring, and nothing else.
fn bare_loop(criterion: &mut Criterion) {
    const ROLLS: u64 = 300_000;
    let rules = Rules::default();
    per_roll(criterion, "bare_loop", BenchmarkId::new("rolls", ROLLS), || {
        let (rules, target) = black_box((&rules, Face::ALL[2]));
        let mut luck = ChaCha8Rng::seed_from_u64(black_box(0));
        let mut dice = || Dice::from_index(luck.random_range(0..WAYS) as usize);
        let roll = |_| rules.score(target, dice()).points;
        black_box((0..ROLLS).map(roll).sum::<u32>());
        ROLLS
    });
}

fn whole_nights(criterion: &mut Criterion) {
    for movement in ["winners_up", "mix"] {
        let rules = Rules::read(format!("movement = '{movement}'").as_bytes()).unwrap();
        // Both rooms make about as many rolls, too many for a branch predictor to learn.
        for (players, nights) in [(12, 160), (1_000, 2)] {
            let simulation = Simulation::new(rules.clone(), players);
            let play = |seed| simulation.run(black_box(seed), |_, _| {}).unwrap().rolls;
            let id = BenchmarkId::new("players", players);
            per_roll(criterion, movement, id, || (0..nights).map(play).sum());
        }
    }
}

fn threads(criterion: &mut Criterion) {
    let planner = Planner::new(Simulation::new(Rules::default(), 12), 0);
    for threads in [1, 2] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        per_roll(criterion, "planner", BenchmarkId::new("threads", threads), || {
            pool.install(|| planner.forecast(160, || {})).unwrap().rolls
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = bare_loop, whole_nights, threads
}
criterion_main!(benches);
