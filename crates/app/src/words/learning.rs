//! The lessons, the puzzles, and a solver's record at them.

use ninefold::Grid;
use ninefold_lessons::{Answer, Lesson, Progress, Puzzle, PuzzleSet, PuzzleTheme, Tutor, Verdict};

use super::Message;
use crate::{msg, tr};

/// A lesson's title, and what it teaches.
pub fn lesson(lesson: &Lesson) -> Message {
    Message::new(&format!("lesson-{}", lesson.id), &[])
}

/// The text of the step that a tutor is at. The attribute `task` says what to do.
pub fn step<G: Grid>(tutor: &Tutor<G>) -> Message {
    Message::new(&format!("lesson-{}-{}", tutor.lesson().id, tutor.progress().0), &[])
}

/// What to say to the learner's last move in that step.
pub fn feedback<G: Grid>(tutor: &Tutor<G>) -> String {
    step(tutor).attribute(if tutor.answer() == Some(Answer::Right) { "right" } else { "wrong" })
}

/// A theme's name, and what to look for.
pub fn theme(theme: PuzzleTheme) -> Message {
    Message::new(&format!("puzzle-theme-{theme}"), &[])
}

/// `X to move, and win in 3 moves`, and that only one move does.
pub fn puzzle_task<G: Grid>(puzzle: &Puzzle<G>) -> Message {
    let side = puzzle.position().side_to_move();
    match puzzle.moves_to_win() {
        Some(moves) => msg!("puzzle-task-win", side, moves),
        None => msg!("puzzle-task-draw", side),
    }
}

/// What a move in a puzzle has come to.
pub fn puzzle_verdict<M>(verdict: &Verdict<M>) -> String {
    match verdict {
        Verdict::Solved => tr!("move-solves"),
        Verdict::Holds => tr!("move-holds"),
        Verdict::Keeps { moves_to_win, .. } => tr!("move-keeps-win", moves = moves_to_win),
        Verdict::Wrong { loses: true, .. } => tr!("move-loses"),
        Verdict::Wrong { loses: false, .. } => tr!("move-draws"),
        Verdict::Unproved => tr!("move-unproved"),
    }
}

/// `Rating 640. 3 of 1200 solved, 2 in a row.`
pub fn puzzle_record(progress: &Progress, set: PuzzleSet) -> String {
    let (tally, count) = (progress.tally(set), set.ids().len());
    let (rating, solved, streak) = (tally.rating(), tally.solved(), tally.run());
    tr!("puzzle-record", rating, solved, count, streak)
}

/// `Your best streak is 7.`
pub fn streak_record(progress: &Progress, set: PuzzleSet) -> String {
    tr!("streak-record", best = progress.tally(set).best_streak())
}
