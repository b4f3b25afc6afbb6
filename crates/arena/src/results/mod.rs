//! Finished games: their file, their sums and their statistics.

mod elo;
mod log;
mod record;
mod sprt;
mod summary;
mod tally;

pub use log::{Log, read};
pub use record::{FORMAT, Forfeit, Participant, Reason, Record, Setup, Thinking, milliseconds};
pub use sprt::Sprt;
pub use summary::Summary;
pub use tally::Tally;
