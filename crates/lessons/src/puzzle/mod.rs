//! Proved positions in which exactly one first move wins, or exactly one holds the draw.

mod attempt;
mod book;
mod codec;
mod id;
mod judge;
mod progress;
mod set;
mod streak;
mod theme;

pub use attempt::{Attempt, Stage};
pub use book::PuzzleBook;
pub use id::{PuzzleId, UnknownPuzzle};
pub use judge::{Verdict, judge};
pub use progress::{Progress, Tally};
pub use set::PuzzleSet;
pub use streak::Streak;
pub use theme::PuzzleTheme;

use ninefold::{Grid, Outcome};
use serde::{Deserialize, Serialize};

/// The ratings at which the grades from 2 on begin.
const GRADES: [u32; 4] = [850, 1100, 1400, 1700];

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// To win the game.
    Win,
    /// To find the one move that does not lose.
    Draw,
}

/// A position in which exactly one move reaches the [`Goal`]. A [`PuzzleBook`] has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle<G: Grid> {
    position: G,
    solution: Vec<G::Move>,
    rating: u32,
}

impl<G: Grid> Puzzle<G> {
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

    /// Both sides' perfect moves, to the end of the game. A win is the fastest one, against the
    /// longest resistance.
    pub fn solution(&self) -> &[G::Move] {
        &self.solution
    }

    /// What it asks for, which is how its solution ends.
    pub fn goal(&self) -> Goal {
        let end = self.positions().last().and_then(|end| end.outcome());
        if end == Some(Outcome::Draw) { Goal::Draw } else { Goal::Win }
    }

    /// How many moves of the solver's the win takes, if that is the goal.
    pub fn moves_to_win(&self) -> Option<usize> {
        (self.goal() == Goal::Win).then_some(self.solution.len().div_ceil(2))
    }

    /// How hard it is, on the scale of a solver's [rating](Tally::rating). It is worked out from
    /// the puzzle, and not from people's results.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// How hard it is, from 1 to 5.
    pub fn grade(&self) -> u32 {
        1 + GRADES.partition_point(|&least| least <= self.rating) as u32
    }

    /// What it is about.
    pub fn themes(&self) -> Vec<PuzzleTheme> {
        PuzzleTheme::ALL.into_iter().filter(|theme| theme.fits(self)).collect()
    }

    /// The position after each move of the solution.
    fn positions(&self) -> impl Iterator<Item = G> {
        self.solution.iter().scan(self.position, |position, &mv| {
            *position = position.play_unchecked(mv);
            Some(*position)
        })
    }

    /// Those of a win in which the defender is to move.
    fn defences(&self) -> impl Iterator<Item = G> {
        self.positions().step_by(2).take(self.moves_to_win().map_or(0, |moves| moves - 1))
    }
}
