//! Questions on standard output, and their answers from standard input.
//!
//! The terminal's own line editing is all that one- and two-digit answers need, and it keeps what
//! was typed ahead while the AI thought.

use std::io::{self, IsTerminal, StdinLock};

use ninefold_files::{LineError, Lines};

use super::{say, write};
use crate::draw::style::{self, paint};
use crate::draw::{COLUMNS, shorten};

pub struct Dialogue {
    lines: Lines<StdinLock<'static>>,
    /// Answers that no terminal has shown are written out, so that the output reads as a dialogue.
    echo: bool,
}

impl Dialogue {
    pub fn new() -> Dialogue {
        Dialogue { lines: Lines::new(io::stdin().lock()), echo: !io::stdin().is_terminal() }
    }

    /// The answer without the spaces around it, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        loop {
            write(prompt)?;
            let answer = self.lines.next();
            match &answer {
                Some(Ok(line)) if self.echo => say(printable(line, COLUMNS - 12))?,
                Some(_) if !self.echo => {}
                _ => say("")?,
            }
            match answer.transpose() {
                Err(error @ LineError::TooLong) => Dialogue::refuse(error)?,
                answer => return Ok(answer?.map(|line| line.trim().to_owned())),
            }
        }
    }

    /// Says why an answer is not taken.
    pub fn refuse(cause: impl std::fmt::Display) -> io::Result<()> {
        say(format_args!("  {}", paint(style::WARNING, cause)))
    }
}

/// The user's own `text`, in at most `width` columns and with nothing that a terminal would obey.
pub fn printable(text: &str, width: usize) -> String {
    shorten(&text.replace('\t', " ").replace(char::is_control, "\u{fffd}"), width)
}
