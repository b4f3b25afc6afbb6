//! The lessons and the puzzles, tested through the public API.

mod attempts;
mod claims;
mod progress;
mod puzzles;
mod strategy;
mod themes;
mod tutor;
