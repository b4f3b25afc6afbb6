//! The puzzles of a set, once its file is at hand.

use std::cell::OnceCell;

use ninefold::{Grid, for_game};

use super::{Puzzle, PuzzleId, PuzzleSet, PuzzleTheme, codec};

/// The puzzles of one set. A program has them [built in](PuzzleBook::built_in), and a web page
/// [reads](PuzzleBook::read) the set's file when it needs it.
///
/// ```
/// use ninefold::{Game, Ultimate};
/// use ninefold_lessons::{PuzzleBook, PuzzleSet};
///
/// let book = PuzzleBook::built_in(PuzzleSet::Standard);
/// let puzzle = book.puzzle::<Ultimate>("standard-1".parse()?).unwrap();
/// assert!(puzzle.position().play(puzzle.solution()[0])?.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleBook {
    set: PuzzleSet,
    rows: Vec<String>,
    /// The themes of each puzzle, from the first time that one is chosen.
    themes: OnceCell<Vec<Vec<PuzzleTheme>>>,
}

impl PuzzleBook {
    /// The puzzles of [`PuzzleSet::file`].
    pub fn built_in(set: PuzzleSet) -> PuzzleBook {
        PuzzleBook::read(set, set.file()).expect("it is the set's file")
    }

    /// The puzzles of a copy of [`PuzzleSet::file`], or `None` if `file` is anything else.
    pub fn read(set: PuzzleSet, file: &[u8]) -> Option<PuzzleBook> {
        let text = str::from_utf8(file).ok().filter(|_| set.has_file(file))?;
        let rows = text.lines().map(str::to_owned).collect();
        Some(PuzzleBook { set, rows, themes: OnceCell::new() })
    }

    /// Its set.
    pub fn set(&self) -> PuzzleSet {
        self.set
    }

    /// The puzzle with this id, or `None` if it is of another set or game.
    pub fn puzzle<G: Grid>(&self, id: PuzzleId) -> Option<Puzzle<G>> {
        (id.set() == self.set && self.set.game() == G::KIND)
            .then(|| codec::decode(&self.rows[id.number() - 1], self.set.rules()))
    }

    /// The puzzles of a theme, or all of them, by number and each with its
    /// [rating](Puzzle::rating).
    pub fn rated(&self, theme: Option<PuzzleTheme>) -> Vec<(PuzzleId, u32)> {
        let rated = self.set.ids().zip(self.rows.iter().map(|row| codec::rating(row)));
        let fits =
            |id: PuzzleId| theme.is_none_or(|it| self.themes()[id.number() - 1].contains(&it));
        rated.filter(|&(id, _)| fits(id)).collect()
    }

    fn themes(&self) -> &[Vec<PuzzleTheme>] {
        let of_row = |row: &String| for_game!(self.set.game(), G => codec::decode::<G>(row, self.set.rules()).themes());
        self.themes.get_or_init(|| self.rows.iter().map(of_row).collect())
    }
}
