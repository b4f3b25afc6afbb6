//! Ultimate tic-tac-toe.

mod distance;
mod forced_win;
mod grid;
mod heuristic;
mod moves;
mod network;
mod notation;
mod pattern;
mod position;
mod proofs;
mod rules;
mod threats;
mod three;

pub use grid::BoardState;
pub use heuristic::UltimateHeuristic;
pub use moves::UltimateMove;
pub use network::{Network, WeightsError};
pub use position::Ultimate;
pub use rules::Rules;
