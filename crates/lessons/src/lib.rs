//! Ninefold's lessons and puzzles, as data and plain logic with no I/O, thread or clock.

#![deny(missing_docs)]

mod lesson;
mod puzzle;

pub use lesson::*;
pub use puzzle::*;
