//! Players, and a match between two of them.

mod ai;
mod level;
mod matches;
mod player;
mod seat;

pub use ai::{Ai, MAX_MOVE_TIME};
pub use level::Level;
pub use matches::{Ending, Match, Step};
pub use player::{Human, Player, Reply, Role, Turn};
pub use seat::{Name, NameError, Seat};
