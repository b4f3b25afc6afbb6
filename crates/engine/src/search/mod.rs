//! Negamax with alpha-beta, for any [`Game`](crate::Game).
//!
//! [`engine`] is the public face. [`deepening`] drives one search from the root, and hands
//! positions to a [`tree`] walker: [`negamax`] for estimates and [`prover`] for exact results.
//!
//! Every value is relative to its own node: it is for the side to move there, and a win counts
//! its plies from there. So a value in the hash table is true wherever it is met again.

mod analysis;
mod claims;
mod deepening;
mod engine;
mod evaluator;
mod exact;
mod limits;
mod meter;
mod negamax;
mod ordering;
mod prefetch;
mod prover;
mod root_moves;
mod selectivity;
mod strategy;
mod table;
mod tree;

pub use analysis::{Analysis, Line, Solution};
pub(crate) use deepening::Goal;
pub use engine::{Engine, MAX_TABLE_MIB, MAX_THREADS, SettingError};
pub use evaluator::{Estimate, Evaluator};
pub use limits::{Limits, StopHandle};
pub use root_moves::RootMoves;
pub(crate) use strategy::Strategy;

use crate::game::{WIN, is_loss, is_win};

/// One ply of depth. A selective search reduces by fractions of it.
const PLY: i32 = 4;

/// Beyond every value.
const INFINITY: i32 = WIN + 1;

/// A child's value as its parent sees it: the sign changes, and the end is one ply further off.
#[inline]
const fn to_parent(value: i32) -> i32 {
    -value + is_win(value) as i32 - is_loss(value) as i32
}

/// The inverse of [`to_parent`].
#[inline]
const fn to_child(value: i32) -> i32 {
    -value - is_win(value) as i32 + is_loss(value) as i32
}
