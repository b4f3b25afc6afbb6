//! Judging moves, and going through a puzzle.

use ninefold::{Five, Game, Grid, Limits, Score, Ultimate};
use ninefold_lessons::{Attempt, Goal, Puzzle, PuzzleSet, Stage, Verdict, judge};

use crate::puzzles::puzzles;

fn puzzle_of(moves: usize) -> Puzzle<Five> {
    let mut puzzles = puzzles(PuzzleSet::Five).map(|(_, puzzle)| puzzle);
    puzzles.find(|puzzle| puzzle.moves_to_win() == Some(moves)).unwrap()
}

fn play<G: Grid>(attempt: &mut Attempt<G>, mv: G::Move) {
    let verdict = judge(attempt.game().position(), mv, attempt.puzzle().goal()).unwrap();
    attempt.play(mv, &verdict).unwrap();
}

#[test]
fn the_solution_solves_it() {
    let puzzle = puzzle_of(3);
    let mut attempt = Attempt::new(puzzle.clone());
    for &mv in puzzle.solution().iter().step_by(2) {
        assert_eq!((attempt.stage(), attempt.result()), (Stage::Solving, None));
        play(&mut attempt, mv);
    }
    attempt.reveal();
    assert_eq!((attempt.stage(), attempt.result()), (Stage::Solved, Some(true)));
    assert_eq!(attempt.game().moves(), puzzle.solution());
    assert_eq!(puzzle.moves_to_win(), Some(3));
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_can_be_taken_back() {
    let puzzle = puzzle_of(1);
    let (key, mut attempt) = (puzzle.solution()[0], Attempt::new(puzzle.clone()));
    play(&mut attempt, puzzle.position().legal_moves().find(|&mv| mv != key).unwrap());
    assert_eq!((attempt.stage(), attempt.result()), (Stage::Refuted { ply: 0 }, Some(false)));
    assert!(attempt.game().moves().len() > 1 && attempt.play(key, &Verdict::Solved).is_err());
    attempt.retry();
    assert_eq!(attempt.game().position(), puzzle.position());
    play(&mut attempt, key);
    assert_eq!((attempt.stage(), attempt.result()), (Stage::Solved, Some(false)));
}

#[test]
fn a_defence_is_solved_by_its_first_move() {
    let mut all = puzzles::<Ultimate>(PuzzleSet::Standard).map(|(_, puzzle)| puzzle);
    let puzzle = all.find(|puzzle| puzzle.goal() == Goal::Draw).unwrap();
    let mut attempt = Attempt::new(puzzle.clone());
    play(&mut attempt, puzzle.solution()[0]);
    assert_eq!((attempt.stage(), attempt.result()), (Stage::Solved, Some(true)));
    assert_eq!((attempt.game().moves(), puzzle.moves_to_win()), (puzzle.solution(), None));
}

#[test]
fn giving_up_shows_the_solution_and_an_unproved_move_changes_nothing() {
    let puzzle = puzzle_of(2);
    let (key, mut attempt) = (puzzle.solution()[0], Attempt::new(puzzle.clone()));
    attempt.play(key, &Verdict::Unproved).unwrap();
    attempt.play(key, &Verdict::Keeps { reply: key, moves_to_win: 1 }).unwrap_err();
    assert_eq!(attempt, Attempt::new(puzzle.clone()));
    attempt.reveal();
    assert_eq!((attempt.stage(), attempt.result()), (Stage::Revealed, Some(false)));
    assert_eq!(attempt.game().moves(), puzzle.solution());
}

#[test]
fn any_move_that_keeps_the_win_is_met_by_the_longest_resistance() {
    let position: Five = "o..../...../.xx../...../....o".parse().unwrap();
    let (mut solver, mut slower) = (Five::engine(), 0);
    for mv in position.legal_moves() {
        let defence = solver.solve(&position.play(mv).unwrap(), &Limits::new(), |_| {});
        if let Verdict::Keeps { reply, moves_to_win } = judge(&position, mv, Goal::Win).unwrap() {
            assert_eq!(defence.score(), Some(Score::loss_in(2 * moves_to_win as u32)));
            assert!(defence.best_moves().contains(&reply));
            slower += usize::from(moves_to_win > 1);
        } else {
            assert!(defence.score() >= Some(Score::DRAW));
        }
    }
    assert!(slower > 0);
    assert_eq!(
        judge(&position, "1".parse().unwrap(), Goal::Win).unwrap_err().to_string(),
        "square 1 is taken"
    );
}

#[test]
fn a_verdict_survives_the_way_to_a_worker_and_back() {
    let puzzle = puzzle_of(2);
    for mv in puzzle.position().legal_moves() {
        let verdict = judge(puzzle.position(), mv, Goal::Win).unwrap();
        let sent = serde_json::to_string(&verdict.clone().map(|mv| mv.to_string())).unwrap();
        let received: Verdict<String> = serde_json::from_str(&sent).unwrap();
        assert_eq!(received.map(|text| text.parse().unwrap()), verdict);
    }
}
