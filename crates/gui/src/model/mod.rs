//! The window's state, and how it changes. Nothing here paints.

mod analyst;
mod job;
mod paste;
mod reading;
mod reviewer;
mod session;
mod settings;
mod setup;
mod status;
mod store;
mod table;

pub use paste::Paste;
pub use reading::{Reading, Saved};
pub use reviewer::Reviewer;
pub use session::{Command, Session};
pub use settings::{Settings, Speed, Theme};
pub use setup::{Setup, capitalized, rules_title, title};
pub use status::{Status, consequence};
pub use store::{Restored, Store};
pub use table::Table;
pub(crate) use table::either_game;
