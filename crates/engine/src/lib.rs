#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod diagnostic;
mod dispatch;
mod game;
mod games;
mod hardware;
mod names;
mod play;
mod printable;
mod record;
mod review;
mod search;
#[cfg(feature = "serde")]
mod serialize;

// Each module lists what it publishes.
pub use diagnostic::Diagnostic;
pub use game::*;
pub use games::*;
pub use names::UnknownName;
pub use play::*;
pub use printable::printable;
pub use record::*;
pub use review::*;
pub use search::*;
