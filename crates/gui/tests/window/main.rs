//! Drives the window as a user would, with no display: by pointer and keys, reading only what a
//! screen reader could.

mod autosave;
mod driver;
mod files;
mod learning;
mod matches;
mod pairings;
mod paste;
mod program;
mod review;
