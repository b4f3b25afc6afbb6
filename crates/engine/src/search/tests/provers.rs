//! The two provers against each other.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::{Engine, Game, GameResult, Grid, Limits, Question, Rules, Score, Ultimate};

/// Positions of random games, each the first with at most this many open squares.
fn endgames(rules: Rules, open: u32) -> impl Iterator<Item = Ultimate> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(open.into());
    let game = move || {
        let next = |now: &Ultimate| Some(now.play_unchecked(now.legal_moves().choose(&mut rng)?));
        std::iter::successors(Some(Ultimate::new(rules)), next)
            .find(|now| now.max_plies_left() <= open)
    };
    std::iter::repeat_with(game).flatten().filter(|position| position.outcome().is_none())
}

/// An evaluator that is not selective gets the alpha-beta prover alone, and the network gets
/// proof-number search wherever 17 squares or more are open.
fn agree(rules: Rules, open: u32, positions: usize) {
    let (mut plain, none) = (Engine::new(|_: &Ultimate| 0), Limits::new());
    let mut engines =
        [(1 << 9, 1), (1 << 12, 3), (1 << 20, 1), (1 << 20, 2)].map(|(bytes, threads)| {
            let mut engine = Ultimate::engine().with_table_bytes(bytes);
            engine.set_threads(threads).unwrap();
            engine
        });
    for (index, position) in endgames(rules, open).take(positions).enumerate() {
        let (truth, engine) = (plain.solve(&position, &none, |_| {}), &mut engines[index % 4]);
        let score = truth.score().unwrap();
        let found = engine.solve_for(&position, Question::Result, &none, |_| {});
        assert_eq!(found.result(), score.result(), "{rules} {position}");
        let after = position.play(found.best_move().unwrap()).unwrap();
        let reply = plain.solve_for(&after, Question::Result, &none, |_| {}).result();
        let results = [GameResult::Loss, GameResult::Draw, GameResult::Win];
        assert!(results.into_iter().zip(results.into_iter().rev()).any(|(own, other)| (
            Some(own),
            Some(other)
        ) == (
            score.result(),
            reply
        )));

        let plies = score.plies().unwrap_or(9) - (index / 4 % 2) as u32;
        let found = engine.solve_for(&position, Question::WinWithin(plies), &none, |_| {});
        let wins = score >= Score::win_in(plies);
        assert_eq!(found.result() == Some(GameResult::Win), wins, "{rules} {position}");
        assert_eq!(found.is_win_ruled_out(), !wins, "{rules} {position}");

        let found = engine.solve(&position, &none, |_| {});
        assert_eq!((found.score(), found.best_moves()), (Some(score), truth.best_moves()));
    }
}

#[test]
fn with_tiny_tables_and_with_threads() {
    for (&rules, open) in Rules::ALL.iter().zip([23, 22, 21]) {
        agree(rules, open, 700);
    }
}

#[test]
#[ignore = "takes a few minutes"]
fn on_larger_endgames() {
    for &rules in Rules::ALL {
        agree(rules, 27, 1_000);
    }
}
