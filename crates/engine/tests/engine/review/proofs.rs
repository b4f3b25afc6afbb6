//! What a review calls proved, and what it leaves unjudged.

use ninefold::{
    Five, Game, GameResult, Grid, History, Judgement, Limits, Question, Reader, Record, Review,
    RootMoves, Rules, Score, Side, StopHandle, Ultimate,
};

use super::{random_history, review};
use crate::support::endgames;

/// What the solver proves of `position`, for the side that has just moved.
fn result_for_mover<G: Grid>(position: &G) -> GameResult {
    match G::engine().solve_for(position, Question::Result, &Limits::new(), |_| {}).result() {
        Some(GameResult::Win) => GameResult::Loss,
        Some(GameResult::Loss) => GameResult::Win,
        other => other.unwrap(),
    }
}

#[test]
fn a_move_is_a_proved_win_once_every_reply_is_proved_lost() {
    let moves = "08 84 48 81 18 87 71 13 36 67 72 24 45 53 37 70 06 66 64 40 07 73 33 32 23 30 63 31 \
                 14 42 27 75 54 41 12 21 16 68 22 28 55 50 78 56";
    let whole = Reader::new().rules(Rules::Standard).history::<Ultimate>(None, moves).unwrap();
    let mut game = History::new(whole.positions()[31]);
    whole.moves()[31..].iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(review(&game).moves()[0].score().result(), Some(GameResult::Win));
}

/// So few nodes prove some moves of an endgame and not others.
#[test]
fn proofs_are_true_and_agree_from_move_to_move() {
    let (mut proved, mut estimated) = (0, 0);
    for (seed, start) in (0..).zip(endgames(Ultimate::new(Rules::Standard), 24).take(40)) {
        let (game, nodes) = (random_history(start, seed, 0..81), 50 << (seed % 4));
        let engine = Ultimate::engine();
        let review = Review::with_engine(engine, nodes, &game, &StopHandle::new(), |_, _| {});
        let moves = review.as_ref().unwrap().moves();
        for (pair, mv) in game.positions().windows(2).zip(moves) {
            let after_best = pair[0].play(mv.best_move()).unwrap();
            for (after, score) in [(pair[1], mv.score()), (after_best, mv.best_score())] {
                assert!(score.result().is_none_or(|it| it == result_for_mover(&after)), "{after}");
                *(if score.result().is_some() { &mut proved } else { &mut estimated }) += 1;
            }
            if mv.best_score().plies_to_loss().is_some() {
                assert_eq!(result_for_mover(&pair[0]), GameResult::Win, "{}", pair[0]);
            }
        }
        for pair in moves.windows(2) {
            let (first, reply) = (pair[0].score().result(), pair[1].best_score().result());
            assert_eq!(first == Some(GameResult::Win), reply == Some(GameResult::Loss), "{pair:?}");
            assert!(reply != Some(GameResult::Win) || first == Some(GameResult::Loss), "{pair:?}");
        }
    }
    assert!(proved > 100 && estimated > 100, "{proved}, {estimated}");
}

#[test]
fn the_proof_of_one_move_is_no_proof_of_its_position() {
    let position: Five = "xxx../oo.../o..../...../....x".parse().unwrap();
    let only = RootMoves::new().only(["24".parse().unwrap()]);
    let found = Five::engine().search_among(&position, &only, &Limits::new(), |_| {});
    let found = found.unwrap().unwrap();
    assert_eq!((found.score(), found.position_score().result()), (Score::loss_in(2), None));
}

#[test]
fn a_dictated_move_is_scored_but_not_judged() {
    // X misses a win, O fails to block it, X misses it again.
    let start = Some("xxx../oo.../o..../...../.....");
    let mut game = Reader::new().history::<Five>(start, "25 24 20").unwrap();
    let chosen = review(&game);
    assert!(chosen.moves().iter().all(|mv| mv.judgement().is_some() && !mv.is_dictated()));

    game.set_dictated(2);
    let dictated = review(Record::new(game).history());
    for mv in &dictated.moves()[..2] {
        assert!(mv.is_dictated() && mv.judgement().is_none() && mv.reason().is_none());
    }
    assert_eq!(dictated.moves()[2], chosen.moves()[2]);
    assert_eq!(dictated.chances(Side::X), chosen.chances(Side::X));
    assert_eq!(Side::BOTH.map(|side| dictated.count(side, Judgement::Blunder)), [1, 0]);
    assert_eq!((dictated.accuracy(Side::O), dictated.deciding_moments(None)), (None, vec![2]));
}
