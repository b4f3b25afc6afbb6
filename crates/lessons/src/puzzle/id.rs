//! The name of a puzzle.

use std::fmt;
use std::str::FromStr;

use super::PuzzleSet;

/// Names a puzzle that exists, in this version and every later one. Reads and prints as
/// `standard-17`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleId {
    set: PuzzleSet,
    index: usize,
}

/// An id that names no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownPuzzle {
    /// It is not a set and a number.
    #[error("a puzzle is named by standard, original or five and its number, as in standard-17")]
    Malformed,
    /// The set has no such number.
    #[error("there is no puzzle {set}-{number}: they go from 1 to {}", set.ids().len())]
    Number {
        /// The set.
        set: PuzzleSet,
        /// The number that was asked for.
        number: usize,
    },
}

impl PuzzleId {
    /// The puzzle of `set` with this number, counted from 1.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn new(set: PuzzleSet, number: usize) -> Result<PuzzleId, UnknownPuzzle> {
        let index = number.checked_sub(1).filter(|&index| index < set.ids().len());
        index.map(|index| PuzzleId { set, index }).ok_or(UnknownPuzzle::Number { set, number })
    }

    /// Its set.
    pub fn set(self) -> PuzzleSet {
        self.set
    }

    /// Its number in the set, from 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub(super) fn at(set: PuzzleSet, index: usize) -> PuzzleId {
        PuzzleId { set, index }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.set, self.number()))
    }
}

impl FromStr for PuzzleId {
    type Err = UnknownPuzzle;

    fn from_str(text: &str) -> Result<PuzzleId, UnknownPuzzle> {
        let (name, number) = text.trim().split_once('-').ok_or(UnknownPuzzle::Malformed)?;
        let set = PuzzleSet::find(name);
        let (set, number) = set.zip(number.parse().ok()).ok_or(UnknownPuzzle::Malformed)?;
        PuzzleId::new(set, number)
    }
}
