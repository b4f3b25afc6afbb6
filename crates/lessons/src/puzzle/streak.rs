//! Ever harder puzzles, until the first miss.

use super::{PuzzleBook, PuzzleId};

/// The rating of the first puzzle, and how much each one that is solved adds to it.
const FIRST_RATING: u32 = 550;
const RISE: u32 = 50;

/// A run of puzzles that were solved with no wrong move. It leaves the solver's rating alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Streak {
    seed: u64,
    solved: Vec<PuzzleId>,
}

impl Streak {
    /// A streak of none. Each seed gives other puzzles.
    pub fn new(seed: u64) -> Streak {
        Streak { seed, solved: Vec::new() }
    }

    /// How many puzzles have been solved.
    pub fn length(&self) -> usize {
        self.solved.len()
    }

    /// Counts a puzzle as solved, once.
    pub fn extend(&mut self, id: PuzzleId) {
        if !self.solved.contains(&id) {
            self.solved.push(id);
        }
    }

    /// The puzzle that comes now: one of the easiest that have the rating which is due, or else of
    /// the hardest that are left. `None` once all are solved.
    pub fn next(&self, book: &PuzzleBook) -> Option<PuzzleId> {
        let mut left = book.rated(None);
        left.retain(|(id, _)| !self.solved.contains(id));
        let due = FIRST_RATING + RISE * self.length() as u32;
        let ratings = left.iter().map(|&(_, rating)| rating);
        let rating = ratings.clone().filter(|&rating| rating >= due).min().or(ratings.max())?;
        left.retain(|&(_, other)| other == rating);
        // Fibonacci hashing, so that seeds which are close give different puzzles.
        let chance = (self.seed ^ u64::from(due)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        Some(left[(chance % left.len() as u64) as usize].0)
    }
}
