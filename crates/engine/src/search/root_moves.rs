//! Which moves of a position a search is about.

use crate::game::{Game, IllegalMove};

/// The moves that a search may choose from, and how many of the best it scores. These are
/// `searchmoves` and `MultiPV` in UGI.
///
/// ```
/// use ninefold::{Five, FiveMove, Grid, Limits, RootMoves};
///
/// let top_row = RootMoves::new().only((1..=5).filter_map(FiveMove::new)).best(2);
/// let found = Five::engine().search_among(&Five::new(), &top_row, &Limits::new(), |_| {})?;
/// assert_eq!(found.unwrap().lines().len(), 2);
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RootMoves<M> {
    only: Vec<M>,
    pub(crate) lines: usize,
}

impl<M: Copy + Eq> RootMoves<M> {
    /// The best one of all legal moves.
    pub fn new() -> RootMoves<M> {
        RootMoves { only: Vec::new(), lines: 1 }
    }

    /// Chooses only among `moves`. An empty list leaves all legal moves.
    pub fn only(self, moves: impl IntoIterator<Item = M>) -> RootMoves<M> {
        RootMoves { only: moves.into_iter().collect(), ..self }
    }

    /// Scores the best `lines` moves: at least one, and all of them if there are fewer.
    pub fn best(self, lines: usize) -> RootMoves<M> {
        RootMoves { lines: lines.max(1), ..self }
    }

    pub(crate) fn check<G: Game<Move = M>>(&self, position: &G) -> Result<(), IllegalMove> {
        self.only.iter().try_for_each(|&mv| position.play(mv).map(drop))
    }

    /// The moves to search, in the game's own order.
    pub(super) fn of<G: Game<Move = M>>(&self, position: &G) -> Vec<M> {
        position.legal_moves().filter(|mv| self.only.is_empty() || self.only.contains(mv)).collect()
    }
}

impl<M: Copy + Eq> Default for RootMoves<M> {
    fn default() -> RootMoves<M> {
        RootMoves::new()
    }
}
