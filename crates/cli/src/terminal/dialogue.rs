//! Questions on standard output, and their answers from standard input.
//!
//! On a terminal a line can be edited, and Up brings back earlier ones.

use std::cell::LazyCell;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Result, bail};
use ninefold::printable;
use ninefold_files::{LineError, Lines, MAX_LINE_BYTES};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::{interrupt, is_interactive, say, write};
use crate::draw::style::{self, paint};
use crate::draw::{COLUMNS, shorten};

/// A line that takes longer than this to come was not waiting in the pipe.
const MOMENT: Duration = Duration::from_millis(500);
/// The most waiting lines that are looked at, since a pipe may be endless.
const MAX_WAITING_LINES: usize = 10_000;

pub struct Dialogue {
    editor: Option<DefaultEditor>,
    /// For where there is no editor. A thread reads them, so that a wait can have a limit.
    lines: LazyCell<Receiver<Result<String, LineError>>>,
    /// Whether the answers come from a pipe or a file, and not from a person.
    pub is_script: bool,
}

impl Dialogue {
    pub fn new() -> Dialogue {
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let editor = is_interactive().then(|| DefaultEditor::with_config(config).ok()).flatten();
        let lines = LazyCell::<_>::new(|| {
            let (sender, lines) = mpsc::sync_channel(0);
            thread::spawn(move || {
                Lines::new(io::stdin().lock()).try_for_each(|it| sender.send(it))
            });
            lines
        });
        Dialogue { editor, lines, is_script: !io::stdin().is_terminal() }
    }

    /// The next line without the spaces around it, or `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        self.ask_within(prompt, Duration::MAX)
    }

    /// As [`ask`](Dialogue::ask), but also `None` if `time` runs out on a pipe. The editor cannot
    /// be stopped, so a person is then told to press Enter.
    pub fn ask_within(&mut self, prompt: &str, time: Duration) -> Result<Option<String>> {
        let start = Instant::now();
        loop {
            let left = time.saturating_sub(start.elapsed());
            let line = match &mut self.editor {
                Some(editor) => edit(editor, prompt, left),
                None => self.receive(prompt, left),
            };
            match line.transpose() {
                Err(LineError::Io(error)) if error.kind() != io::ErrorKind::InvalidData => {
                    return Err(error.into());
                }
                Err(error) => Dialogue::refuse(error)?,
                Ok(line) => return Ok(line.map(|line| line.trim().to_owned())),
            }
        }
    }

    /// Asks until `read` takes the answer. It is `None` if the user leaves.
    ///
    /// A script that does not answer at once is an error, since its line was meant for another
    /// prompt.
    pub fn question<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        loop {
            let (line, question) = (self.ask(prompt)?, prompt.trim_matches([' ', ':']));
            match line.filter(|line| !line.eq_ignore_ascii_case("quit")).map(|line| read(&line)) {
                Some(Ok(answer)) => return Ok(Some(answer)),
                Some(Err(cause)) if self.is_script => bail!("no answer to \"{question}\": {cause}"),
                Some(Err(cause)) => Dialogue::refuse(cause)?,
                None if self.is_script => bail!("no answer to \"{question}\""),
                None => return Ok(None),
            }
        }
    }

    /// The lines of a script that are still waiting to be read.
    pub fn waiting(&self) -> impl Iterator<Item = String> {
        let next = || self.is_script.then(|| self.lines.recv_timeout(MOMENT).ok())?;
        iter::from_fn(next).take(MAX_WAITING_LINES).flatten()
    }

    /// Says why an answer is not taken.
    pub fn refuse(cause: impl Display) -> io::Result<()> {
        say(format_args!("  {}", paint(style::WARNING, printable(cause))))
    }

    fn receive(&self, prompt: &str, time: Duration) -> Option<Result<String, LineError>> {
        if let Err(error) = write(prompt) {
            return Some(Err(LineError::Io(error)));
        }
        let line = self.lines.recv_timeout(time).ok();
        // A script's lines are written out, so that the output reads as a dialogue. If that fails,
        // the line is still obeyed, and the next write fails too.
        let _ = match &line {
            Some(Ok(line)) if self.is_script => say(shorten(&printable(line), COLUMNS - 12)),
            Some(_) if !self.is_script => Ok(()),
            _ => say(""),
        };
        line
    }
}

fn edit(
    editor: &mut DefaultEditor,
    prompt: &str,
    time: Duration,
) -> Option<Result<String, LineError>> {
    let (_asking, answered) = mpsc::channel::<()>();
    thread::spawn(move || match answered.recv_timeout(time) {
        Err(RecvTimeoutError::Timeout) => write("\r\n  The time is up. Press Enter. "),
        _ => Ok(()),
    });
    Some(match editor.readline(prompt) {
        Ok(line) if line.len() > MAX_LINE_BYTES => Err(LineError::TooLong),
        Ok(line) => Ok(line),
        Err(ReadlineError::Eof) => return None,
        // The editor takes Ctrl-C as a key, which would otherwise have been a signal.
        Err(ReadlineError::Interrupted) => interrupt::end_program(),
        Err(ReadlineError::Io(error)) => Err(LineError::Io(error)),
        Err(error) => Err(LineError::Io(io::Error::other(error))),
    })
}
