//! Files and pipes for Ninefold's front ends: reading that bounds memory and takes text as editors
//! save it, and saving that never leaves half a file.

#![deny(missing_docs)]

mod drafts;
mod error;
mod games;
mod lines;
mod read;
mod save;

pub use error::FileError;
pub use games::{readable, readable_over};
pub use lines::{LineError, Lines, MAX_LINE_BYTES};
pub use read::{MAX_FILE_BYTES, read_network, read_text, read_text_from, read_text_within};
pub use save::{check_writable, save, update};

/// The folder in which the window and the terminal keep what comes back at the next start.
#[cfg(not(target_family = "wasm"))]
pub fn data_dir() -> Option<std::path::PathBuf> {
    directories::ProjectDirs::from("", "", "ninefold").map(|dirs| dirs.data_dir().to_owned())
}

/// Runs the examples of the library's guide as tests. The library cannot, since its package holds
/// no file from outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryGuide;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
