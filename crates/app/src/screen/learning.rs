//! The list of lessons, and the kinds of puzzle.

use std::time::Duration;

use ninefold::GameKind;
use ninefold_lessons::{Lesson, PuzzleId, PuzzleSet};

use super::GAMES;
use crate::learning::Learning;
use crate::look::Icon;
use crate::view::{Item, Row, Tone};
use crate::{Action, words};

pub(crate) fn lessons(learning: &Learning) -> Vec<Item> {
    let row = |lesson: &'static Lesson| {
        let done = learning.lessons.contains(lesson.id);
        let icon = if done { (Icon::Done, Tone::Good) } else { (Icon::Lesson, Tone::Muted) };
        let detail = format!("{}{}", if done { "Done. " } else { "" }, lesson.summary);
        row(icon, lesson.title.to_owned(), detail, Action::Lesson(lesson))
    };
    let of_game = |game: GameKind| {
        let rows = Lesson::ALL.iter().filter(move |lesson| lesson.game == game).map(row);
        [Item::caption(words::title(game))].into_iter().chain(rows)
    };
    GAMES.into_iter().flat_map(of_game).collect()
}

pub(crate) fn puzzles(learning: &Learning, now: Duration) -> Vec<Item> {
    let progress = &learning.puzzles;
    let daily = |id: PuzzleId| {
        let (icon, state) = match progress.result(id) {
            Some(true) => ((Icon::Done, Tone::Good), "Solved"),
            Some(false) => ((Icon::Undo, Tone::Doubtful), "Tried"),
            None => ((Icon::Sun, Tone::Doubtful), "The same for everyone"),
        };
        row(
            icon,
            "Today's puzzle".to_owned(),
            format!("{state}. Grade {} of 5", id.grade()),
            Action::Puzzle(id),
        )
    };
    let of_set = |set: PuzzleSet| {
        let (title, next) =
            ("One that suits you".to_owned(), Action::Puzzle(progress.next(set, None)));
        [
            Item::Caption(words::puzzle_set(set)),
            row((Icon::Puzzle, Tone::Good), title, words::puzzle_record(progress, set), next),
            daily(set.daily(now.as_secs() / 86_400)),
        ]
    };
    PuzzleSet::ALL.into_iter().flat_map(of_set).collect()
}

fn row(icon: (Icon, Tone), title: String, detail: String, action: Action) -> Item {
    Item::Row(Row::new(words::Message { detail, ..title.into() }, icon, action))
}
