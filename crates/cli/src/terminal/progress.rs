//! A line that moves while the user waits, whatever is typed meanwhile.
//!
//! The terminal echoes keys at the cursor. So the line is kept below the cursor, and each drawing
//! also erases the rest of the cursor's row, which after Enter holds the old line.

use std::io::{self, StderrLock, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use console::Term;

use super::interrupt;
use crate::draw::shorten;

const TICK: Duration = Duration::from_millis(100);
const BAR_COLUMNS: usize = 30;

const ERASE_TO_END: &str = "\x1b[K";
/// Down and up again, which scrolls if the cursor is on the last row.
const MAKE_ROOM: &str = "\x1bD\x1bM";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";

/// A spinner, the time so far and a message, on standard error if that is a terminal. It is erased
/// when it is dropped.
pub struct Progress(Option<(Sender<String>, JoinHandle<()>)>);

impl Progress {
    pub fn spinner(mut message: String) -> Progress {
        let ((messages, news), start) = (mpsc::channel(), Instant::now());
        let spin = move || {
            for frame in "|/-\\".chars().cycle() {
                let line = format!("{frame} {}s {message}", start.elapsed().as_secs());
                draw("", &shorten(&line, usize::from(Term::stderr().size().1.max(2) - 1)));
                let shown = Instant::now();
                while let Some(left) = TICK.checked_sub(shown.elapsed()) {
                    match news.recv_timeout(left) {
                        Ok(new) => message = new,
                        Err(RecvTimeoutError::Timeout) => break,
                        // The echo goes too, so that the next output has a row to itself.
                        Err(RecvTimeoutError::Disconnected) => return draw("\r", ""),
                    }
                }
            }
        };
        Progress(is_shown().then(interrupt::listen).map(|()| (messages, thread::spawn(spin))))
    }

    pub fn set_message(&self, message: String) {
        let _ = self.0.as_ref().map(|(messages, _)| messages.send(message));
    }

    /// Shows `label`, and a bar that is filled as far as the work is done.
    pub fn set_bar(&self, label: &str, done: usize, total: usize) {
        let filled = "█".repeat(BAR_COLUMNS * done / total.max(1));
        self.set_message(format!("{label} {filled:░<BAR_COLUMNS$} {done}/{total}"));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((messages, spinning)) = self.0.take() {
            drop(messages);
            let _ = spinning.join();
        }
    }
}

/// Erases the line. Nothing is drawn again while the result is held.
pub fn erase() -> StderrLock<'static> {
    let lock = io::stderr().lock();
    if is_shown() {
        draw("", "");
    }
    lock
}

fn is_shown() -> bool {
    Term::stderr().is_term() && !console::is_dumb()
}

fn draw(cursor_move: &str, line: &str) {
    let below = format!("{MAKE_ROOM}{SAVE_CURSOR}\r\n{line}{ERASE_TO_END}{RESTORE_CURSOR}");
    let codes = format!("{cursor_move}{ERASE_TO_END}{below}");
    // Through anstream, which makes a Windows console obey escape codes.
    let _ = AutoStream::always_ansi(io::stderr()).write_all(codes.as_bytes());
}

/// A number of positions as people read it: `412 nodes`, `35,200 nodes`.
pub fn nodes(count: u64) -> String {
    format!("{} node{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}
