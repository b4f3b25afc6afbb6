use std::array::from_fn;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::ranges::MAX_WEIGHT;
use super::*;
use crate::{Engine, Game, Limits, Rules, Score};

mod loading;

#[test]
fn every_kernel_updates_to_the_portable_score_from_scratch() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let reference = Network::new().portable();
    for network in Kernel::available().into_iter().map(|kernel| Network { kernel, loaded: None }) {
        for &rules in Rules::ALL.iter().cycle().take(90) {
            let mut position = Ultimate::new(rules);
            let mut sums = network.init(&position);
            while let Some(mv) = position.legal_moves().choose(&mut rng) {
                let expected = reference.estimate(&reference.init(&position), &position);
                assert_eq!(network.estimate(&sums, &position), expected, "{rules} {position}");
                let (parent, after) = (sums.clone(), position.play_unchecked(mv));
                network.update(&mut sums, &parent, &position, mv, &after);
                position = after;
            }
        }
    }
}

/// The trainer writes these tables beside the weights, from its own floats.
#[test]
fn winning_chances_and_priors_are_close_to_the_trainers() {
    let tables = [
        include_str!("../../../../../weights/original.tsv"),
        include_str!("../../../../../weights/standard.tsv"),
        include_str!("../../../../../weights/codingame.tsv"),
    ];
    for (&rules, table) in Rules::ALL.iter().zip(tables) {
        assert_close_to_the_trainers(&Network::new(), rules, table);
    }
}

fn assert_close_to_the_trainers(network: &Network, rules: Rules, table: &str) {
    let chance = |value| Score::from_estimate(value).chance();
    let errors = table.lines().skip(1).map(|row| {
        let [moves, score, prior] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let play = |position: Ultimate, mv: &str| position.play(mv.parse().unwrap()).unwrap();
        let position = moves.split(' ').fold(Ultimate::new(rules), play);
        let (sums, mut rated) = (network.init(&position), Vec::new());
        network.rate_candidates(&sums, &position, |mv, prior| rated.push((mv, prior)));
        assert!(rated.iter().map(|&(mv, _)| mv).eq(position.candidates()), "{row}");
        // A sole candidate is not rated.
        if rated.len() > 1 && position.legal_moves().next() == Some(rated[0].0) {
            assert!(rated[0].1.abs_diff(prior.parse().unwrap()) < 40, "{row}: {rated:?}");
        }
        (chance(network.evaluate(&sums, &position)) - chance(score.parse().unwrap())).abs()
    });
    let errors: Vec<_> = errors.collect();
    assert!(errors.iter().all(|&error| error < 0.02), "{rules}: {errors:?}");
    assert!(errors.iter().sum::<f64>() / (errors.len() as f64) < 0.003, "{rules}: {errors:?}");
}

/// Real weights and positions never come near the limits at which the kernels clip.
#[test]
fn every_kernel_agrees_on_extreme_weights_and_rows() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for round in 0..200 {
        let mut weights = Weights::read(loading::FILES[0]).unwrap();
        // All at one limit, all at the other, and then at random.
        let mut fill = |values: &mut [f32], most: f32| {
            values.fill_with(|| match round {
                0 => most,
                1 => -most,
                _ => rng.random_range(-most..=most),
            });
        };
        fill(weights.hidden_1.weights.as_flattened_mut(), MAX_WEIGHT);
        fill(weights.hidden_2.weights.as_flattened_mut(), MAX_WEIGHT);
        fill(weights.output.weights.as_flattened_mut(), MAX_WEIGHT);
        fill(weights.policy.weights.as_flattened_mut(), MAX_WEIGHT);
        fill(&mut weights.hidden_1.bias, 8.0);
        fill(&mut weights.hidden_2.bias, 8.0);
        let (head, policy) = (Head::new(&weights), Policy::new(&weights));
        let [a, b, c, d] = [(); 4].map(|()| Row(from_fn(|_| rng.random::<i16>() >> (round % 7))));

        let expected = Kernel::PORTABLE.forward(&head, [&a, &b], [&c, &d]);
        for kernel in Kernel::available() {
            assert_eq!(kernel.forward(&head, [&a, &b], [&c, &d]), expected, "round {round}");
            let [ours, portable] = [kernel, Kernel::PORTABLE]
                .map(|k| k.sums(&policy.0[round % 9], [&a, &b], [&c, &d]));
            assert_eq!(ours, portable, "round {round}");
        }
        if round == 0 {
            let sum_of_saturated = 32 * i64::from(i16::MAX) * (MAX_WEIGHT * 1024.0) as i64;
            assert_eq!(expected.map(i64::from), [sum_of_saturated; 2], "no sum has wrapped");
        }
    }
}

#[test]
fn a_processor_with_vectors_gets_a_kernel_for_them() {
    #[cfg(target_arch = "x86_64")]
    let has_vectors = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_vectors = cfg!(any(target_feature = "neon", target_feature = "simd128"));
    assert_eq!(Kernel::available().len() > 1, has_vectors);
}
