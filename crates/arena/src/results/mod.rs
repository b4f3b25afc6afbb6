//! Finished games: their file, their sums and their statistics.

mod elo;
mod file;
mod json;
mod ledger;
mod likelihood;
mod ranking;
mod rating;
mod record;
mod report;
mod sprt;
mod standings;
mod summary;
mod tally;

pub use file::{GamesFile, read, read_from};
pub use ledger::Ledger;
pub use ranking::MAX_PLAYERS;
pub use record::{Clock, FORMAT, Forfeit, Participant, Reason, Record, Setup, Thinking};
pub use report::Report;
pub use sprt::Sprt;
pub use tally::{Results, Tally};
