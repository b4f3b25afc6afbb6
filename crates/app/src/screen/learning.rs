//! The list of lessons, and the kinds of puzzle.

use std::time::Duration;

use ninefold::{GameKind, Grid, for_game};
use ninefold_lessons::{Lesson, PuzzleId, PuzzleSet};

use super::GAMES;
use crate::learning::Learning;
use crate::look::Icon;
use crate::view::{Item, Row, Tone};
use crate::{Action, msg, tr, words};

pub(crate) fn lessons(learning: &Learning) -> Vec<Item> {
    let row = |lesson: &'static Lesson| {
        let (mut label, mut icon) = (words::lesson(lesson), (Icon::LESSON, Tone::Muted));
        if learning.lessons.contains(lesson.id) {
            (label.detail, icon) =
                (tr!("done-lesson", summary = label.detail), (Icon::DONE, Tone::Good));
        }
        Item::Row(Row::new(label, icon, Action::Lesson(lesson)))
    };
    let of_game = |game: GameKind| {
        let rows = Lesson::ALL.iter().filter(move |lesson| lesson.game == game).map(row);
        [Item::Caption(words::game(game).text)].into_iter().chain(rows)
    };
    GAMES.into_iter().flat_map(of_game).collect()
}

pub(crate) fn puzzles(learning: &Learning, now: Duration) -> Vec<Item> {
    let progress = &learning.puzzles;
    let daily = |id: PuzzleId| {
        let (icon, state) = match progress.result(id) {
            Some(true) => ((Icon::DONE, Tone::Good), "solved"),
            Some(false) => ((Icon::UNDO, Tone::Doubtful), "tried"),
            None => ((Icon::SUN, Tone::Doubtful), "new"),
        };
        Row::new(msg!("daily-puzzle", state, grade = id.grade()), icon, Action::Puzzle(id))
    };
    let of_set = |set: PuzzleSet| {
        let title = for_game!(set.game(), G => words::full_title(&G::empty(set.rules())));
        let label = msg!("suited-puzzle", record = words::puzzle_record(progress, set));
        let suited =
            Row::new(label, (Icon::PUZZLE, Tone::Good), Action::Puzzle(progress.next(set, None)));
        [
            Item::Caption(title),
            Item::Row(suited),
            Item::Row(daily(set.daily(now.as_secs() / 86_400))),
        ]
    };
    PuzzleSet::ALL.into_iter().flat_map(of_set).collect()
}
