//! The sampler, with made-up estimates and results in the place of the engine's.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use ninefold::{Game, Openings, Outcome, Rules, Side, Ultimate, UltimateMove};

use super::sampler::{LEAST_GAMES, Sampler, Weighted};
use super::{compare, report};

/// From 0 to 1.
fn noise(of: impl Hash) -> f64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(of) as f64 / u64::MAX as f64
}

/// What a move costs its player, as an estimate.
fn loss(position: &Ultimate, mv: UltimateMove) -> f64 {
    300.0 * noise(position.play_unchecked(mv).canonical().key())
}

fn rate(position: &Ultimate) -> Weighted {
    position.legal_moves().map(|mv| (mv, -loss(position, mv))).collect()
}

/// Every move of the opening changes the odds, so a policy that drifted would show.
fn outcome(opening: &[UltimateMove], seed: u64) -> Outcome {
    let (mut position, mut lead) = (Ultimate::new(Rules::Standard), 0.0);
    for (&mv, sign) in opening.iter().zip([-1.0, 1.0].into_iter().cycle()) {
        let least = rate(&position).iter().map(|it| -it.1).fold(f64::MAX, f64::min);
        lead += sign * (loss(&position, mv) - least);
        position = position.play_unchecked(mv);
    }
    match (noise((opening, seed, 0)), noise((opening, seed, 1))) {
        (..0.3, _) => Outcome::Draw,
        (_, luck) if luck < 1.0 / (1.0 + (-lead / 100.0).exp()) => Outcome::Win(Side::X),
        _ => Outcome::Win(Side::O),
    }
}

fn run(seed: u64, games: usize) -> Openings {
    let (mut table, mut sampler) = (Openings::new(Rules::Standard, 1), Sampler::new(seed, rate));
    while table.games().len() < games {
        let (opening, _) = sampler.next(&table).unwrap();
        assert!(table.add(&opening, outcome(&opening, seed)));
    }
    table
}

#[test]
fn the_best_lines_get_the_games_and_small_runs_agree_with_a_large_one() {
    let large = run(0, 12_000);
    let first = report::ranked(&large, &[]);
    assert!(first.len() == 15 && first.iter().all(|(_, counts)| counts.games() >= LEAST_GAMES));
    assert!(first[..3].iter().map(|(_, counts)| counts.games()).sum::<u32>() > 4_000);
    let (line, _) = report::main_line(&large);
    assert!(line.len() >= 8, "{line:?}");
    let replies = report::ranked(&large, &line[..1]);
    let after = Ultimate::new(Rules::Standard).play_unchecked(line[0]);
    let known: usize = replies.iter().map(|(row, _)| 1 + row.same_as().len()).sum();
    assert_eq!(known, after.legal_moves().len());

    // Each has 15 degrees of freedom, so that is the mean if the intervals are right.
    let chi_squared =
        |seed| compare::chi_squared(&compare::pairs(&large, &run(seed, 900)).unwrap());
    let mean = (1..=8).map(chi_squared).sum::<f64>() / 8.0;
    assert!((10.0..20.0).contains(&mean), "{mean}");
}
