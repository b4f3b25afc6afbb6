//! The puzzles, and a solver's record at them.

use ninefold::{Grid, for_game};
use ninefold_lessons::{Progress, PuzzleSet};

use super::full_title;

/// The game and the rules of a set.
pub fn puzzle_set(set: PuzzleSet) -> String {
    for_game!(set.game(), G => full_title(&G::empty(set.rules())))
}

/// `Rating 640. 3 of 1200 solved, 2 in a row.`
pub fn puzzle_record(progress: &Progress, set: PuzzleSet) -> String {
    let tally = progress.tally(set);
    let streak =
        if tally.streak() > 1 { format!(", {} in a row", tally.streak()) } else { String::new() };
    format!("Rating {}. {} of {} solved{streak}.", tally.rating(), tally.solved(), set.ids().len())
}
