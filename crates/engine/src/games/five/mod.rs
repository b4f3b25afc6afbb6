//! Four in a row on 5×5.

mod blocking;
mod deal;
mod heuristic;
mod lines;
mod notation;
mod proofs;
mod rules;
mod symmetry;

pub use deal::{Deal, DealError};
pub use heuristic::FiveHeuristic;
pub use rules::{Five, FiveMove};
