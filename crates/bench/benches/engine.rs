//! Criterion benchmarks of move generation, perft, the search and the solver.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use ninefold::{Five, Grid, Limits, Rules, perft};
use ninefold_bench::{deals, middle_games};

fn every_game(criterion: &mut Criterion) {
    one_game(criterion, "five", &deals());
    for &rules in Rules::ALL {
        one_game(criterion, rules.name(), &middle_games(rules));
    }
}

fn one_game<G: Grid>(criterion: &mut Criterion, game: &str, positions: &[G]) {
    let mut group = criterion.benchmark_group(game);
    group.bench_function("generate and play", |bencher| {
        bencher.iter(|| {
            for position in black_box(positions) {
                for mv in position.legal_moves() {
                    black_box(position.play_unchecked(mv));
                }
            }
        });
    });
    group.bench_function("perft 4", |bencher| {
        bencher.iter(|| black_box(positions).iter().map(|p| perft(p, 4)).sum::<u64>());
    });
    let (mut engine, limits) = (G::engine(), Limits::new().depth(8));
    group.bench_function("search to depth 8", |bencher| {
        // Emptying the table is left out of the time.
        let mut search = |position| {
            engine.clear();
            let start = Instant::now();
            black_box(engine.search(position, &limits, |_| {}));
            start.elapsed()
        };
        bencher.iter_custom(|rounds| (0..rounds).flat_map(|_| positions).map(&mut search).sum());
    });
    group.finish();
}

fn solver(criterion: &mut Criterion) {
    criterion.bench_function("five/solve the empty board", |bencher| {
        bencher.iter(|| Five::engine().solve(&Five::new(), &Limits::new(), |_| {}));
    });
}

fn brief() -> Criterion {
    let second = Duration::from_secs(1);
    Criterion::default().warm_up_time(second / 2).measurement_time(2 * second).sample_size(20)
}

criterion_group!(name = benches; config = brief(); targets = every_game, solver);
criterion_main!(benches);
