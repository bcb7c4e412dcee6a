//! What a roll costs in a small room and a large one, with seating, standings and prizes included.
//! Criterion's throughput is in rolls a second.

use std::hint::black_box;

use bunco_engine::{Rules, Simulation};
use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};

fn whole_nights(criterion: &mut Criterion) {
    for movement in ["winners_up", "mix"] {
        let rules = Rules::from_toml(&format!("movement = '{movement}'")).unwrap();
        let mut group = criterion.benchmark_group(movement);
        // Both rooms make about as many rolls, too many for a branch predictor to learn.
        for (players, nights) in [(12, 160), (1_000, 2)] {
            let simulation = Simulation::new(rules.clone(), players);
            let play = || -> u64 {
                (0..nights)
                    .map(|seed| simulation.play(black_box(seed), |_, _| {}).unwrap().rolls)
                    .sum()
            };
            group.throughput(Throughput::Elements(play()));
            group.bench_function(BenchmarkId::new("players", players), |bench| bench.iter(play));
        }
        group.finish();
    }
}

criterion_group!(benches, whole_nights);
criterion_main!(benches);
