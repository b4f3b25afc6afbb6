//! Proved wins with exactly one winning first move.

mod attempt;
mod codec;
mod id;
mod judge;
mod progress;
mod set;

pub use attempt::{Attempt, Stage};
pub use id::{PuzzleId, UnknownPuzzle};
pub use judge::{Verdict, judge};
pub use progress::{Progress, Tally};
pub use set::PuzzleSet;

use ninefold::Grid;

/// A position in which exactly one move wins by force.
///
/// ```
/// use ninefold::{Game, Ultimate};
/// use ninefold_lessons::Puzzle;
///
/// let puzzle = Puzzle::<Ultimate>::get("standard-1".parse()?).unwrap();
/// assert_eq!(puzzle.moves_to_win(), 1);
/// assert!(puzzle.position().play(puzzle.solution()[0])?.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<G: Grid> {
    position: G,
    solution: Vec<G::Move>,
    rating: u32,
}

impl<G: Grid> Puzzle<G> {
    /// The puzzle with this id, or `None` if it is one of the other game.
    pub fn get(id: PuzzleId) -> Option<Puzzle<G>> {
        (id.set().game() == G::KIND).then(|| codec::decode(id.row(), id.set().rules()))
    }

    /// A new puzzle, for the generator. Nothing is checked.
    pub fn new(position: G, solution: Vec<G::Move>, rating: u32) -> Puzzle<G> {
        Puzzle { position, solution, rating }
    }

    /// The puzzle as a row of its set's file, for the generator. `None` if a number is too large
    /// for the format.
    pub fn to_row(&self) -> Option<String> {
        codec::encode(self)
    }

    /// The position. Its side to move is the solver.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The fastest win against the longest resistance: both sides' moves, to the end of the game.
    pub fn solution(&self) -> &[G::Move] {
        &self.solution
    }

    /// How many moves of the solver's the solution has.
    pub fn moves_to_win(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}
