//! Drives the window as a user would, with no display: by pointer and keys, reading only what a
//! screen reader could. The flows themselves are tested in the app.

mod arrows;
mod autosave;
mod driver;
mod files;
mod fonts;
mod input;
mod learning;
mod openings;
mod pairings;
mod program;
mod review;
