//! Questions on standard output, and their answers from standard input.
//!
//! On a terminal a line can be edited, and Up brings back earlier ones.

use std::io::{self, IsTerminal, StdinLock};

use ninefold_files::{LineError, Lines, MAX_LINE_BYTES};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::{is_interactive, say, write};
use crate::draw::style::{self, paint};
use crate::draw::{COLUMNS, shorten};

pub struct Dialogue {
    editor: Option<DefaultEditor>,
    /// For where there is no editor.
    lines: Lines<StdinLock<'static>>,
    /// Answers that no terminal has shown are written out, so that the output reads as a dialogue.
    echo: bool,
}

impl Dialogue {
    pub fn new() -> Dialogue {
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = is_interactive().then(|| DefaultEditor::with_config(config).ok()).flatten();
        Dialogue { editor, lines: Lines::new(io::stdin().lock()), echo: !io::stdin().is_terminal() }
    }

    /// The answer without the spaces around it, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        while let Some(editor) = &mut self.editor {
            match editor.readline(prompt) {
                Ok(line) if line.len() > MAX_LINE_BYTES => Dialogue::refuse(LineError::TooLong)?,
                Ok(line) => return Ok(Some(line.trim().to_owned())),
                Err(ReadlineError::Eof) => return Ok(None),
                // The editor takes Ctrl-C as a key, which would otherwise have been this signal.
                Err(ReadlineError::Interrupted) => {
                    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT)?;
                }
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Dialogue::refuse("that is not UTF-8 text")?;
                }
                Err(error) => return Err(error.into()),
            }
        }
        loop {
            write(prompt)?;
            let answer = self.lines.next();
            match &answer {
                Some(Ok(line)) if self.echo => say(printable(line, COLUMNS - 12))?,
                Some(_) if !self.echo => {}
                _ => say("")?,
            }
            match answer.transpose() {
                Err(error @ (LineError::TooLong | LineError::NotUtf8(_))) => {
                    Dialogue::refuse(error)?
                }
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
