//! The `ninefold` command, run as a user runs it.

mod arguments;
mod convert;
mod learn;
mod openings;
mod play;
mod protocol;
mod review;
mod saved;
mod saving;
mod searches;
mod support;
#[cfg(unix)]
mod terminal;
