//! A start, and legal moves from it.

use super::{Game, IllegalMove};

/// A start, and the legal moves that were played from it.
///
/// ```
/// use ninefold::{Five, Grid, History};
///
/// let mut history = History::new(Five::new());
/// history.play("13".parse()?)?;
/// assert_eq!((history.start().occupied(), history.position().occupied()), (0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<G: Game> {
    positions: Vec<G>,
    moves: Vec<G::Move>,
    dictated: usize,
}

impl<G: Game> History<G> {
    /// A game in which no move has been played.
    pub fn new(start: G) -> History<G> {
        History { positions: vec![start], moves: Vec::new(), dictated: 0 }
    }

    /// The position before the first move.
    pub fn start(&self) -> &G {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    /// The start, and then the position after each move.
    pub fn positions(&self) -> &[G] {
        &self.positions
    }

    /// The moves.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// How many moves at the start the players did not choose, as in a set opening. A review does
    /// not judge them.
    pub fn dictated(&self) -> usize {
        self.dictated
    }

    /// Says that the first `plies` moves were [dictated](History::dictated), or all if there are
    /// fewer.
    pub fn set_dictated(&mut self, plies: usize) {
        self.dictated = plies.min(self.moves.len());
    }

    /// Adds a move.
    ///
    /// # Errors
    ///
    /// If it is illegal. Nothing changes.
    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<G::Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.set_dictated(self.dictated);
        Some(mv)
    }
}
