use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::results::elo::score_of;

fn rate_these(count: usize, meetings: &[([usize; 2], [u64; 5])]) -> Vec<Elo> {
    let meeting = |&(players, pairs)| Meeting { players, pairs: Pairs(pairs) };
    rate(count, &meetings.iter().map(meeting).collect::<Vec<_>>()).players
}

/// Ordo gives these ratings for the same games, with `-a 0 -z 200.24`, which is the usual scale.
#[test]
fn the_ratings_are_those_of_ordo() {
    let meetings = [
        ([0, 1], [2, 8, 15, 15, 10]),
        ([0, 2], [0, 3, 10, 17, 20]),
        ([3, 0], [40, 6, 3, 1, 0]),
        ([1, 2], [5, 10, 15, 12, 8]),
        ([2, 3], [1, 1, 3, 2, 3]),
    ];
    for (rating, ordo) in rate_these(4, &meetings).iter().zip([171.48, 50.86, -13.77, -208.58]) {
        assert!((rating.estimate - ordo).abs() < 0.1, "{}", rating.estimate);
    }
}

#[test]
fn two_players_share_the_result_of_their_match() {
    let pairs = [50, 200, 400, 250, 100];
    let (rating, lead) = (rate_these(2, &[([0, 1], pairs)])[0], Pairs(pairs).elo().unwrap());
    for (half, whole) in
        [(rating.estimate, lead.estimate), (rating.low, lead.low), (rating.high, lead.high)]
    {
        assert!((2.0 * half - whole).abs() < 0.3, "{rating} and {lead}");
    }
}

#[test]
fn a_sweep_is_no_less_certain_than_a_close_result() {
    let first = |pairs| {
        let others = [([0, 2], [0, 0, 0, 0, 5]), ([1, 2], [1, 1, 1, 1, 1])];
        rate_these(3, &[([0, 1], pairs), others[0], others[1]])[0]
    };
    let [sweep, one_draw, one_loss] =
        [[0, 0, 0, 0, 5], [0, 0, 0, 1, 4], [0, 0, 1, 0, 4]].map(first);
    assert!(sweep.estimate.is_finite() && sweep.high.is_infinite() && one_draw.high.is_finite());
    assert!(sweep.low > one_draw.low - 0.5 && one_draw.low > one_loss.low, "{sweep} {one_draw}");
}

#[test]
fn a_long_chain_of_sweeps_is_rated_in_order() {
    let chain: Vec<_> = (1..30).map(|next| ([next - 1, next], [0, 0, 0, 0, 1_000_000])).collect();
    let ratings = rate_these(30, &chain);
    assert!(ratings.is_sorted_by(|a, b| a.estimate > b.estimate + 2000.0 && a.low > b.low));
}

#[test]
fn the_intervals_hold_the_truth_about_19_times_in_20() {
    let (truth, mut rng) = ([200.0, 50.0, 0.0, -250.0], Xoshiro256PlusPlus::seed_from_u64(1));
    let round_robin = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    for (pairings, count) in [(&round_robin[..], 5), (&round_robin, 50), (&round_robin[..3], 50)] {
        let mut play = |&[a, b]: &[usize; 2]| {
            let mut pairs = [0; 5];
            for _ in 0..count {
                // Four half points, each won by itself, so that there are draws.
                pairs[(0..4).filter(|_| rng.random_bool(score_of(truth[a] - truth[b]))).count()] +=
                    1;
            }
            ([a, b], pairs)
        };
        let mut held = 0;
        for _ in 0..250 {
            let ratings = rate_these(4, &pairings.iter().map(&mut play).collect::<Vec<_>>());
            held += ratings.iter().zip(truth).filter(|(r, t)| (r.low..r.high).contains(t)).count();
        }
        assert!((930..=995).contains(&held), "{held} of 1000");
    }
}
