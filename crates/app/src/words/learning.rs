//! The lessons, the puzzles, and a solver's record at them.

use ninefold::{GameKind, Grid};
use ninefold_lessons::{
    Answer, Chapter, Consequence, Lesson, Progress, Puzzle, PuzzleSet, PuzzleTheme, Tutor, Verdict,
};

use super::Message;
use crate::{msg, tr};

/// The heading over a group of lessons.
pub fn chapter(chapter: Chapter) -> String {
    match chapter {
        Chapter::Rules => tr!("chapter-rules"),
        Chapter::Standard => tr!("chapter-standard"),
        Chapter::Original => tr!("chapter-original"),
        Chapter::Five => super::game(GameKind::Five).text,
    }
}

/// A lesson's title, and what it teaches.
pub fn lesson(lesson: &Lesson) -> Message {
    Message::new(&format!("lesson-{}", lesson.id), &[])
}

/// The text of the step that a tutor is at. The attribute `task` says what to do.
pub fn step<G: Grid>(tutor: &Tutor<G>) -> Message {
    Message::new(&format!("lesson-{}-{}", tutor.lesson().id, tutor.progress().0), &[])
}

/// What to say to the learner's last move in that step. For a wrong one, that is what it would lead
/// to, and a tip.
pub fn feedback<G: Grid>(tutor: &Tutor<G>) -> String {
    if tutor.answer() == Some(Answer::Right) {
        return step(tutor).attribute("right");
    }
    let (side, next) =
        (tutor.game().position().side_to_move().other(), step(tutor).attribute("wrong"));
    let place = |board: usize| tr!("place-of-board", board);
    let text = match tutor.consequence() {
        Some(Consequence::LosesGame(_)) => tr!("wrong-loses-game", side),
        Some(&Consequence::LosesBoard { board, .. }) => {
            tr!("wrong-loses-board", side, place = place(board))
        }
        Some(Consequence::GivesFreeMove) => tr!("wrong-gives-free-move", side),
        Some(&Consequence::Sends(board)) => tr!("wrong-sends", side, place = place(board)),
        None => return next,
    };
    tr!("reason-sentences", text, next)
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
