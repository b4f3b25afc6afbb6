//! Writing to the user, asking them, and keeping them company while they wait.

mod dialogue;
mod interrupt;
pub mod progress;

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

pub use dialogue::Dialogue;
pub use interrupt::{Interrupt, say_farewell, set_farewell};
use ninefold::printable;
pub use progress::Progress;
use serde::Serialize;

use crate::draw::style::{self, paint};

/// Whether a person both types the input and reads the output.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Writes a line to standard output, in colour if that is wanted there.
pub fn say(text: impl Display) -> io::Result<()> {
    write(&format!("{text}\n"))
}

/// Writes the text of games: exactly into a file or a pipe, and with escapes on a terminal.
pub fn say_games(text: &str) -> io::Result<()> {
    say(if io::stdout().is_terminal() { printable_lines(text) } else { text.to_owned() })
}

/// Writes one line of JSON to standard output.
pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

/// Writes an error to standard error.
pub fn complain(error: impl Display) {
    let lines = printable_lines(&format!("{error:#}"));
    aside(format_args!("{} {lines}", paint(style::ERROR, "error:")));
}

/// Writes to standard error a line that is no part of the result.
pub fn aside(text: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Tells how a text was read or written, on standard error.
pub fn note(text: impl Display) {
    aside(format_args!("note: {}", printable(text)));
}

fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

fn write(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
