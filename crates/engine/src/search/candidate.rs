//! What a search knows about one move of the root.

use super::Line;
use super::value::{Bounds, DRAW};
use crate::game::{MAX_ESTIMATE, Score, is_loss, is_win};

pub(super) struct Candidate<M> {
    /// The move, and the play that is expected to follow.
    pub line: Vec<M>,
    /// From the last search. If the move is not among the wanted ones, it is only an upper bound.
    estimate: i32,
    pub proved: Bounds,
    /// The nodes that negamax has spent on it.
    pub nodes: u64,
}

impl<M: Copy> Candidate<M> {
    pub fn new(mv: M) -> Candidate<M> {
        Candidate { line: vec![mv], estimate: 0, proved: Bounds::UNKNOWN, nodes: 0 }
    }

    pub fn mv(&self) -> M {
        self.line[0]
    }

    /// A proved result outranks an estimate, and a move that holds a draw is worth at least that.
    pub fn score(&self) -> Score {
        let least = if self.proved.lower == DRAW { DRAW } else { -MAX_ESTIMATE };
        self.proved.score().unwrap_or(Score::from_estimate(self.estimate.max(least)))
    }

    pub fn value(&self) -> i32 {
        self.score().value()
    }

    pub fn learn(&mut self, bounds: Bounds) {
        self.proved = self.proved.and(bounds);
    }

    /// Takes in what negamax found with a window from `alpha` up. Its wins and losses are proofs,
    /// apart from a win that is only an upper bound.
    pub fn take_search(&mut self, value: i32, alpha: i32) {
        self.estimate = value;
        if is_loss(value) {
            self.learn(Bounds::at_most(value));
        } else if is_win(value) && value > alpha {
            self.learn(Bounds::at_least(value));
        }
    }

    pub fn to_line(&self) -> Line<M> {
        Line::new(self.line.clone(), self.score())
    }
}
