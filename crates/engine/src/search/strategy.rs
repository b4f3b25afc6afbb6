//! Following a winning strategy that is known without search.

use super::value::{Bounds, Edge};
use crate::game::{Game, Score};

/// The longest win for which the strategy is left. Looking for one is cheap enough to be granted
/// at any limit, and whoever has found one finds the rest of it on the next move in the same way.
pub(crate) const SHORT_WIN: u32 = 5;

/// A proved way to win from some positions.
pub(crate) struct Strategy<G: Game> {
    /// Does now what would otherwise delay the first advice.
    pub prepare: fn(),
    /// True on the winner's every turn in a game that has followed the strategy, or left it for a
    /// short win.
    pub applies: fn(&G) -> bool,
    /// The most plies that the strategy needs to win, if the winner is to move on its path.
    pub plies_to_win: fn(&G) -> Option<u32>,
}

impl<G: Game> Strategy<G> {
    /// What the strategy proves about a position, whoever is to move.
    pub(super) fn bounds(&self, position: &G) -> Bounds {
        let after = |mv| {
            let (after, edge) = Edge::play(position, mv);
            self.win(&after).map(|bounds| edge.bounds_to_parent(bounds))
        };
        let every_move = || {
            let mut moves = position.legal_moves().map(after);
            let first = moves.next()??;
            moves.try_fold(first, |best, bounds| Some(best.or(bounds?)))
        };
        self.win(position).or_else(every_move).unwrap_or(Bounds::UNKNOWN)
    }

    fn win(&self, position: &G) -> Option<Bounds> {
        let plies = (self.applies)(position).then(|| (self.plies_to_win)(position))??;
        Some(Bounds::at_least(Score::win_in(plies).value()))
    }
}
