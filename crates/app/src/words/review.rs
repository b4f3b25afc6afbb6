//! What a review says of a game and of a move.

use ninefold::{Judgement, ReviewedMove};

use super::{percent, score};
use crate::tr;

/// An accuracy from 0 to 1, if a side had any move to be judged by.
pub fn accuracy(accuracy: Option<f64>) -> String {
    accuracy.map_or("–".to_owned(), percent)
}

/// `1 inaccuracy, 0 mistakes, 2 blunders`, given how many there are of each.
pub fn faults(count: impl Fn(Judgement) -> usize) -> String {
    let [inaccuracies, mistakes, blunders] =
        [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder].map(count);
    tr!("faults", inaccuracies, mistakes, blunders)
}

/// What the move on `square` is worth or, if it is at fault, what it cost and, `with_reason`, why.
pub(crate) fn account<M: Copy>(mv: &ReviewedMove<M>, square: &str, with_reason: bool) -> String {
    let (side, [best, score]) = (mv.side(), [mv.best_score(), mv.score()].map(score::plain));
    match (mv.judgement(), mv.reason().filter(|_| with_reason)) {
        (None, _) => tr!("move-worth", side, score),
        (_, None) => tr!("move-cost", side, best, score),
        (_, Some(reason)) => tr!("move-cost-with-reason", square, reason, side, best, score),
    }
}
