//! A line of the terminal that is redrawn in place, whatever is typed meanwhile.
//!
//! The terminal echoes keys at the cursor. So the line is kept below the cursor, and each drawing
//! also erases the rest of the cursor's row, which after Enter holds the old line.

use std::io::{self, StderrLock, Write};
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstream::AutoStream;
use indicatif::{ProgressDrawTarget, TermLike};

const ERASE_TO_END: &str = "\x1b[K";
/// Down and up again, which scrolls if the cursor is on the last row.
const MAKE_ROOM: &str = "\x1bD\x1bM";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";

const DRAWINGS_PER_SECOND: u8 = 20;

/// Collects one line from indicatif, and places it without heeding indicatif's cursor moves.
#[derive(Debug, Default)]
struct StatusLine(Mutex<String>);

/// Where progress is drawn, if standard error is a terminal.
pub fn open() -> Option<ProgressDrawTarget> {
    let line = Box::new(StatusLine::default());
    is_shown().then(|| ProgressDrawTarget::term_like_with_hz(line, DRAWINGS_PER_SECOND))
}

/// Erases the line. Nothing is drawn again while the result is held.
pub fn close() -> StderrLock<'static> {
    let lock = io::stderr().lock();
    if is_shown() {
        let _ = draw("", "");
    }
    lock
}

fn is_shown() -> bool {
    !ProgressDrawTarget::stderr().is_hidden()
}

fn draw(cursor_move: &str, line: &str) -> io::Result<()> {
    let below = format!("{MAKE_ROOM}{SAVE_CURSOR}\r\n{line}{ERASE_TO_END}{RESTORE_CURSOR}");
    let codes = format!("{cursor_move}{ERASE_TO_END}{below}");
    // Through anstream, which makes a Windows console obey escape codes.
    AutoStream::always_ansi(io::stderr()).write_all(codes.as_bytes())
}

impl StatusLine {
    fn text(&self) -> MutexGuard<'_, String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl TermLike for StatusLine {
    fn width(&self) -> u16 {
        console::Term::stderr().size().1
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.text().push_str(text);
        Ok(())
    }

    fn write_line(&self, text: &str) -> io::Result<()> {
        self.write_str(text)
    }

    fn flush(&self) -> io::Result<()> {
        let text = mem::take(&mut *self.text());
        let columns = usize::from(self.width()).saturating_sub(1);
        let line = console::truncate_str(text.trim(), columns, "");
        // At the end the echo goes too, so that the next output has a row to itself.
        draw(if line.is_empty() { "\r" } else { "" }, &line)
    }

    fn clear_line(&self) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_up(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_down(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_left(&self, _: usize) -> io::Result<()> {
        Ok(())
    }

    fn move_cursor_right(&self, _: usize) -> io::Result<()> {
        Ok(())
    }
}
