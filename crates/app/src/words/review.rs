//! What a review says of a game and of a move.

use std::fmt::Display;

use ninefold::{Game, History, Judgement, Openings, ReasonKind, ReviewedMove, Rules, Ultimate};

use super::{Message, percent, score};
use crate::{msg, tr};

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

/// The short name of a kind of mistake, as a habit: `Giving a free move`.
pub fn mistake_kind(kind: ReasonKind) -> String {
    tr!("mistake-kind", kind)
}

/// What a move is worth or, if it is at fault, what it cost.
pub(crate) fn account<M: Copy>(mv: &ReviewedMove<M>) -> String {
    let (side, [best, score]) = (mv.side(), [mv.best_score(), mv.score()].map(score::plain));
    match mv.judgement() {
        None => score::explained(tr!("move-worth", side, score), &[mv.score()]),
        Some(_) => {
            score::explained(tr!("move-cost", side, best, score), &[mv.best_score(), mv.score()])
        }
    }
}

/// Says that `game` left the known lines with the move of this index, which is written as `square`.
pub fn departure(
    table: &Openings,
    game: &History<Ultimate>,
    index: usize,
    square: impl Display,
) -> Message {
    let position = &game.positions()[index];
    let (ply, side) = (index + 1, position.side_to_move());
    match position.rules() {
        Rules::Original => msg!("left-the-tree", ply, side, square),
        _ if table.moves(position).is_empty() => msg!("table-ends", ply = index),
        _ => msg!("left-the-table", ply, side, square),
    }
}
