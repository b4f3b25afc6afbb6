//! The name of a puzzle.

use std::fmt;
use std::str::FromStr;

use super::{PuzzleSet, codec};

/// The ratings at which the grades from 2 on begin.
const GRADES: [u32; 4] = [850, 1100, 1400, 1700];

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
        let index = number.checked_sub(1).filter(|&index| index < set.rows().len());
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

    /// How hard it is, on the scale of a solver's [rating](crate::Tally::rating). It is worked out
    /// from the puzzle, and not from people's results.
    pub fn rating(self) -> u32 {
        codec::rating(self.row())
    }

    /// How hard it is, from 1 to 5.
    pub fn grade(self) -> u32 {
        1 + GRADES.partition_point(|&least| least <= self.rating()) as u32
    }

    pub(super) fn at(set: PuzzleSet, index: usize) -> PuzzleId {
        PuzzleId { set, index }
    }

    pub(super) fn row(self) -> &'static str {
        self.set.rows()[self.index]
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
        let set = PuzzleSet::ALL.into_iter().find(|set| set.name().eq_ignore_ascii_case(name));
        let (set, number) = set.zip(number.parse().ok()).ok_or(UnknownPuzzle::Malformed)?;
        PuzzleId::new(set, number)
    }
}
