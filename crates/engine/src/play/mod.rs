//! The referee of a game, its players, and a match between two of them.

mod act;
mod ai;
mod clock;
mod id;
mod level;
mod matches;
mod name;
mod player;
mod ratings;
mod referee;
mod seat;

pub use act::{Act, Ending, Offer, Refusal};
pub use ai::Ai;
pub use clock::{Clock, TimeControl, TimeControlError};
pub use id::{GameId, GameIdError};
pub use level::Level;
pub use matches::{Match, Step};
pub use name::{Name, NameError};
pub use player::{Human, Player, Reply, Role, Turn};
pub use referee::Referee;
pub use seat::Seat;
