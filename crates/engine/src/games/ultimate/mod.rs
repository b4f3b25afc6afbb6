//! Ultimate tic-tac-toe.

mod book;
mod distance;
mod forced_win;
mod grid;
mod heuristic;
mod moves;
mod network;
mod notation;
mod openings;
mod pattern;
mod position;
mod proofs;
mod prospects;
mod rules;
mod symmetry;
mod threats;
mod three;

pub use grid::BoardState;
pub use heuristic::UltimateHeuristic;
pub use moves::UltimateMove;
pub use network::{Network, WeightsError};
pub use openings::{GameCounts, OpeningMove, Openings, OpeningsError};
pub use position::Ultimate;
pub use rules::Rules;
