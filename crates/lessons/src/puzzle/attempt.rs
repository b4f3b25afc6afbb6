//! Somebody's way through one puzzle.

use ninefold::{Grid, History, IllegalMove};

use super::{Puzzle, Verdict};

/// How far an [`Attempt`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The solver is to move.
    Solving,
    /// The last move was wrong, and stands in the game with its refutation.
    Refuted {
        /// The index of the wrong move in the game.
        ply: usize,
    },
    /// The game is won, or the draw is held and the rest of the solution stands in the game.
    Solved,
    /// The solver gave up, and the solution stands in the game.
    Revealed,
}

/// The moves that have been made in a puzzle. It does not search: [`judge`](crate::judge) does,
/// wherever the front end runs searches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt<G: Grid> {
    puzzle: Puzzle<G>,
    game: History<G>,
    stage: Stage,
    flawless: bool,
}

impl<G: Grid> Attempt<G> {
    /// An attempt with no move made.
    pub fn new(puzzle: Puzzle<G>) -> Attempt<G> {
        let game = History::new(*puzzle.position());
        Attempt { puzzle, game, stage: Stage::Solving, flawless: true }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle<G> {
        &self.puzzle
    }

    /// The moves to show, from the puzzle's position on.
    pub fn game(&self) -> &History<G> {
        &self.game
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// What to [record](crate::Progress::record), once that is known: `true` if the puzzle is
    /// solved with no wrong move, and `false` from the first wrong move or from giving up.
    pub fn result(&self) -> Option<bool> {
        (!self.flawless || self.stage == Stage::Solved).then_some(self.flawless)
    }

    /// Plays the solver's move, and the moves of its verdict. An unproved move is not played.
    ///
    /// # Errors
    ///
    /// If the solver is not to move, or a move is illegal. Nothing changes.
    pub fn play(&mut self, mv: G::Move, verdict: &Verdict<G::Move>) -> Result<(), IllegalMove> {
        if self.stage != Stage::Solving {
            return Err(IllegalMove::new("the puzzle is not waiting for a move"));
        }
        let (answer, stage) = match verdict {
            Verdict::Solved => (&[][..], Stage::Solved),
            Verdict::Holds => (&self.puzzle.solution()[1..], Stage::Solved),
            Verdict::Keeps { reply, .. } => (std::slice::from_ref(reply), Stage::Solving),
            Verdict::Wrong { refutation, .. } => {
                (&refutation[..], Stage::Refuted { ply: self.game.moves().len() })
            }
            Verdict::Unproved => return Ok(()),
        };
        let mut game = self.game.clone();
        [mv].iter().chain(answer).try_for_each(|&mv| game.play(mv))?;
        self.flawless &= !matches!(stage, Stage::Refuted { .. });
        (self.game, self.stage) = (game, stage);
        Ok(())
    }

    /// Takes back a wrong move and its refutation, if there is one.
    pub fn retry(&mut self) {
        if let Stage::Refuted { ply } = self.stage {
            while self.game.moves().len() > ply {
                self.game.undo();
            }
            self.stage = Stage::Solving;
        }
    }

    /// Gives up, unless the puzzle is solved. The game becomes the solution.
    pub fn reveal(&mut self) {
        if self.stage != Stage::Solved {
            self.game = History::new(*self.puzzle.position());
            for &mv in self.puzzle.solution() {
                self.game.play(mv).expect("a solution is legal");
            }
            (self.stage, self.flawless) = (Stage::Revealed, false);
        }
    }
}
