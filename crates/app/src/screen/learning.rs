//! The list of lessons, and the kinds of puzzle.

use std::time::Duration;

use ninefold::{Grid, for_game};
use ninefold_lessons::{Lesson, PuzzleSet, PuzzleTheme};

use crate::learning::Learning;
use crate::look::Icon;
use crate::view::{Button, Dialog, Item, Row, Tone};
use crate::{Action, PuzzleChoice, msg, tr, words};

pub(crate) fn lessons(learning: &Learning) -> Vec<Item> {
    let row = |lesson: &'static Lesson| {
        let (mut label, mut icon) = (words::lesson(lesson), (Icon::LESSON, Tone::Muted));
        if learning.lessons.contains(lesson.id) {
            (label.detail, icon) =
                (tr!("done-lesson", summary = label.detail), (Icon::DONE, Tone::Good));
        }
        Item::Row(Row::new(label, icon, Action::Lesson(lesson)))
    };
    let of_chapter = |lessons: &'static [Lesson]| {
        let caption = Item::Caption(words::chapter(lessons[0].chapter));
        [caption].into_iter().chain(lessons.iter().map(row))
    };
    Lesson::ALL.chunk_by(|one, next| one.chapter == next.chapter).flat_map(of_chapter).collect()
}

/// It needs none of the puzzles, so they are fetched only once one is chosen.
pub(crate) fn puzzles(learning: &Learning, now: Duration) -> Vec<Item> {
    let of_set = |set: PuzzleSet| {
        let suited = msg!("suited-puzzle", record = words::puzzle_record(&learning.puzzles, set));
        let streak = msg!("puzzle-streak", best = learning.puzzles.tally(set).best_streak());
        let rows = [
            Row::new(
                suited,
                (Icon::PUZZLE, Tone::Good),
                Action::Puzzles(PuzzleChoice::Suited(set, None)),
            ),
            daily(learning, set, now),
            Row::new(msg!("by-theme"), (Icon::THEMES, Tone::Muted), Action::PuzzleThemes(set)),
            Row::new(
                streak,
                (Icon::STREAK, Tone::Poor),
                Action::Puzzles(PuzzleChoice::Streak(set)),
            ),
        ];
        [Item::Caption(title(set))].into_iter().chain(rows.map(Item::Row))
    };
    PuzzleSet::ALL.into_iter().flat_map(of_set).collect()
}

/// The way to today's puzzle.
pub(crate) fn daily(learning: &Learning, set: PuzzleSet, now: Duration) -> Row {
    let id = set.daily(now.as_secs() / 86_400);
    let (icon, state) = match learning.puzzles.result(id) {
        Some(true) => ((Icon::DONE, Tone::Good), "solved"),
        Some(false) => ((Icon::UNDO, Tone::Doubtful), "tried"),
        None => ((Icon::SUN, Tone::Doubtful), "new"),
    };
    Row::new(msg!("daily-puzzle", state), icon, Action::Puzzle(id))
}

pub(crate) fn themes(set: PuzzleSet) -> Dialog {
    let row = |theme| {
        let action = Action::Puzzles(PuzzleChoice::Suited(set, Some(theme)));
        Item::Row(Row::new(words::theme(theme), (Icon::PUZZLE, Tone::Muted), action))
    };
    let items = PuzzleTheme::ALL.into_iter().filter(|theme| theme.is_in(set)).map(row).collect();
    let buttons = vec![Button::new(msg!("cancel"), Action::CloseDialog)];
    Dialog { title: tr!("by-theme"), width: 520.0, items, buttons }
}

fn title(set: PuzzleSet) -> String {
    for_game!(set.game(), G => words::full_title(&G::empty(set.rules())))
}
