use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::*;
use crate::{Game, Reader, Rules, Score};

#[test]
fn every_kernel_updates_to_the_portable_score_from_scratch() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let reference = Network::new().portable();
    for network in Kernel::available().into_iter().map(|kernel| Network { kernel }) {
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
fn winning_chances_are_within_two_points_of_the_trainers() {
    let tables = [
        include_str!("../../../../weights/original.tsv"),
        include_str!("../../../../weights/standard.tsv"),
        include_str!("../../../../weights/codingame.tsv"),
    ];
    let (network, chance) = (Network::new(), |value| Score::from_estimate(value).chance());
    for (&rules, table) in Rules::ALL.iter().zip(tables) {
        let errors = table.lines().skip(1).map(|row| {
            let (text, trainer) = row.split_once('\t').unwrap();
            let position: Ultimate = Reader::new().rules(rules).position(text).unwrap();
            let ours = network.evaluate(&network.init(&position), &position);
            (chance(ours) - chance(trainer.parse().unwrap())).abs()
        });
        let errors: Vec<_> = errors.collect();
        assert!(errors.iter().all(|&error| error < 0.02), "{rules}: {errors:?}");
        assert!(errors.iter().sum::<f64>() / (errors.len() as f64) < 0.003, "{rules}: {errors:?}");
    }
}

#[test]
fn only_a_whole_weights_file_of_this_version_is_read() {
    let file = include_bytes!("../../../../weights/standard.bin");
    assert!(Weights::read(file).is_some());
    assert!(Weights::read(&file[..file.len() - 4]).is_none());
    let mut newer = file.to_vec();
    newer[8] += 1;
    assert!(Weights::read(&newer).is_none());
}
