//! A game in which a side may move again, against brute force.

use std::collections::HashMap;

use ninefold::{Ai, Engine, Evaluator, Game, GameResult, Limits, Question, Score};

use super::{TrustedNoise, assert_true, minimax, noise};
use crate::support::{brute_force, random_plies, score_of_move, small};

type Kalah = crate::kalah::Kalah<3>;

/// Every position that can follow the start with three seeds a pit, and a sample of them.
fn truths() -> (HashMap<Kalah, Score>, Vec<Kalah>) {
    let (start, mut truths) = (Kalah::new(3), HashMap::new());
    brute_force(&start, &mut truths);
    (truths, random_plies(start, 40).map(|ply| ply.before).take(300).collect())
}

fn engine(evaluator: impl Evaluator<Kalah>, threads: usize) -> Engine<Kalah> {
    let mut engine = small(Engine::new(evaluator));
    engine.set_threads(threads).unwrap();
    engine
}

#[test]
fn both_provers_and_the_search_agree_with_brute_force() {
    let ((mut truths, sample), none) = (truths(), Limits::new());
    let mut engines = [1, 2].map(|n| [engine(noise::<Kalah>, n), engine(TrustedNoise, n)]);
    for (index, position) in sample.into_iter().enumerate() {
        let (truth, engine) = (truths[&position], &mut engines[index / 2 % 2][index % 2]);
        let mut of_move = |mv| score_of_move(&position, mv, |p| brute_force(p, &mut truths));
        engine.clear();
        for line in engine.analyze(&position, &none.clone().nodes(300), |_| {}).unwrap().lines() {
            assert_true(line.score(), of_move(line.first_move()), || format!("{position:?}"));
        }
        let found = engine.solve_for(&position, Question::Result, &none, |_| {});
        assert_eq!(found.result(), truth.result(), "{position:?}");
        assert_eq!(of_move(found.best_move().unwrap()).result(), truth.result(), "{position:?}");
        let found = engine.solve_for(&position, Question::WinWithin(9), &none, |_| {});
        assert_eq!(found.result() == Some(GameResult::Win), truth >= Score::win_in(9));

        let best: Vec<_> = position.legal_moves().filter(|&mv| of_move(mv) == truth).collect();
        let found = engine.solve(&position, &none, |_| {});
        assert_eq!((found.score(), found.best_moves()), (Some(truth), &best[..]), "{position:?}");
        for line in engine.analyze(&position, &none, |_| {}).unwrap().lines() {
            assert_eq!(line.score(), of_move(line.first_move()), "{position:?}");
        }
    }
}

#[test]
fn a_search_to_a_depth_equals_plain_minimax() {
    let mut engine = engine(noise::<Kalah>, 1);
    for (position, depth) in truths().1.into_iter().zip((1..=7).cycle()) {
        engine.clear();
        let found = engine.search(&position, &Limits::new().depth(depth), |_| {}).unwrap().score();
        let expected = minimax(&position, depth);
        assert_eq!((found.chance(), found.plies()), (expected.chance(), expected.plies()));
    }
}

#[test]
fn a_player_keeps_the_result_and_its_line_ends_the_game() {
    let (truths, sample) = truths();
    let mut ai = Ai::new(engine(TrustedNoise, 1), Limits::new());
    // No time is spent on a forced move.
    for position in sample.into_iter().filter(|position| position.legal_moves().len() > 1) {
        let found = ai.choose(&position, &Limits::new(), |_| {}).unwrap();
        let (line, truth) = (found.best_line().moves(), truths[&position]);
        let end = line.iter().fold(position, |now, &mv| now.play(mv).unwrap());
        let winner = match truth.result() {
            Some(GameResult::Win) => Some(position.side_to_move()),
            Some(GameResult::Loss) => Some(position.side_to_move().other()),
            _ => None,
        };
        assert_eq!((found.score(), end.outcome().unwrap().winner()), (truth, winner));
        assert!(truth.plies().is_none_or(|plies| plies as usize == line.len()));
    }
}
