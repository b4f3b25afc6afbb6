//! The lessons and the puzzles, tested through the public API.

mod attempts;
mod claims;
mod progress;
mod puzzles;
mod themes;
mod tutor;
