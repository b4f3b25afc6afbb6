//! Four in a row on 5×5.

mod deal;
mod heuristic;
mod lines;
mod notation;
mod proofs;
mod rules;

pub use deal::{Deal, DealError};
pub use heuristic::FiveHeuristic;
pub use rules::{Five, FiveMove};
