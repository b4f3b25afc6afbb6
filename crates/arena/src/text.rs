//! Printing, and making the words of users and bots fit for a terminal or a file's name.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};
use ninefold::printable;

/// Writes to standard output. If its reader has left, the work is still finished.
pub fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Writes a line to standard error. A match must not fail because nobody reads that.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// The start of a program's words, quoted.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(120).collect::<String>())
}

/// A name as a part of a file's name, on any system.
pub fn slug(name: &str) -> String {
    const MAX_BYTES: usize = 80;
    let safe = name.replace(|c: char| !c.is_alphanumeric() && !"-.".contains(c), "_");
    safe[..safe.floor_char_boundary(MAX_BYTES)].to_owned()
}

/// `1 game`, or `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
