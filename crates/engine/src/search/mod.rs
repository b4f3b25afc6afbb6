//! Search and proof, for any [`Game`](crate::Game).
//!
//! [`engine`] is the public face. [`deepening`] drives a search from the root and [`solver`] a
//! proof. Both hand positions through [`tree`] to a [`walker`]: [`negamax`] for estimates, and [`dfpn`] and
//! [`prover`] for proofs, which [`exact`] puts together into values and [`perfect_play`] into moves.

mod abdada;
mod analysis;
mod cache;
mod candidate;
mod counter;
mod deepening;
mod depth;
mod dfpn;
mod engine;
mod entries;
mod evaluator;
mod exact;
mod frontier;
mod limits;
mod move_loop;
mod negamax;
mod node;
mod ordering;
mod perfect_play;
mod priors;
mod promises;
mod prover;
mod root_moves;
mod root_proofs;
mod selectivity;
mod solution;
mod solver;
mod strategy;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod time;
mod tree;
mod tunables;
#[cfg(feature = "tune")]
#[doc(hidden)]
pub mod tune;
mod value;
mod walker;

pub use analysis::{Analysis, Line};
pub(crate) use deepening::Goal;
pub use engine::{Engine, MAX_TABLE_MIB, MAX_THREADS, SettingError};
pub use evaluator::{Estimate, Evaluator};
pub use limits::{Limits, StopHandle};
pub use root_moves::RootMoves;
pub use solution::{Question, Solution, StopReason};
pub(crate) use strategy::{SHORT_WIN, Strategy};
pub use time::MAX_MOVE_TIME;
pub(crate) use time::TimeLeft;
