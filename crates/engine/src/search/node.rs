//! What negamax knows about a position while it tries the moves.

use super::Estimate;
use super::depth::Depth;
use super::ordering::Child;
use super::value::INFINITY;
use crate::game::Game;

/// The search of one position.
pub(super) struct Node<'p, G: Game> {
    pub position: &'p G,
    pub ply: usize,
    pub depth: Depth,
    pub alpha: i32,
    pub beta: i32,
    /// The static evaluation.
    pub estimate: Estimate,
    /// The best value so far, and the move that raised alpha to it.
    pub value: i32,
    pub best: Option<G::Move>,
    pub tried: usize,
}

impl<'p, G: Game> Node<'p, G> {
    #[inline]
    pub fn new(
        position: &'p G,
        ply: usize,
        depth: Depth,
        (alpha, beta): (i32, i32),
        estimate: Estimate,
    ) -> Self {
        Node { position, ply, depth, alpha, beta, estimate, value: -INFINITY, best: None, tried: 0 }
    }

    /// Whether the window is open, so that the node may be on the principal variation.
    #[inline]
    pub fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether `child` is expected to stay at or below alpha.
    #[inline(always)]
    pub fn should_fail_low(&self, child: &Child<G::Move>) -> bool {
        self.tried > 0 || !self.is_pv() && child.value <= self.alpha
    }

    /// Whether a move has reached beta, which ends the search of this node.
    #[inline]
    pub fn is_cut(&self) -> bool {
        self.value >= self.beta
    }

    /// Takes in a move's value.
    #[inline]
    pub fn take(&mut self, mv: G::Move, value: i32) {
        self.tried += 1;
        self.value = self.value.max(value);
        if value > self.alpha {
            (self.alpha, self.best) = (value, Some(mv));
        }
    }
}
