//! What a program was sent and what it printed, with times, in bounded memory.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use ninefold::printable;

/// How much is kept of the start of a stream, and again of its end.
const KEPT_BYTES: usize = 128 << 10;
const MAX_LINE_BYTES: usize = 4 << 10;
/// What a line takes in a log beside its text.
const LINE_OVERHEAD: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
    Errors,
    /// The arena's own words.
    Remark,
}

pub struct Entry {
    pub time: Instant,
    pub stream: Stream,
    /// One line, fit to be printed.
    pub text: String,
}

impl Entry {
    fn size(&self) -> usize {
        self.text.len() + LINE_OVERHEAD
    }
}

/// Its clones write to the same transcript. Each stream has its own bound, so that a flood on one
/// costs nothing of another. A game's input is always far below it.
#[derive(Clone, Default)]
pub struct Transcript(Arc<Mutex<[Ends; 4]>>);

impl Transcript {
    pub fn add(&self, stream: Stream, line: &str) {
        let time = Instant::now();
        let mut text = printable(line);
        if text.len() > MAX_LINE_BYTES {
            text.truncate(text.floor_char_boundary(MAX_LINE_BYTES));
            text += " [cut]";
        }
        self.streams()[stream as usize].push(Entry { time, stream, text });
    }

    /// The last lines of standard error, up to `count`, without blank ones.
    pub fn last_errors(&self, count: usize) -> Vec<String> {
        let errors = &self.streams()[Stream::Errors as usize];
        let lines = errors.start.iter().chain(&errors.end).map(|entry| entry.text.trim_end());
        let mut last: Vec<_> =
            lines.rev().filter(|line| !line.is_empty()).take(count).map(str::to_owned).collect();
        last.reverse();
        last
    }

    /// Empties it. The entries are in order within each stream.
    pub fn take(&self) -> Vec<Entry> {
        std::mem::take(&mut *self.streams()).into_iter().flat_map(Ends::into_entries).collect()
    }

    fn streams(&self) -> MutexGuard<'_, [Ends; 4]> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The first and the last lines of a stream.
#[derive(Default)]
struct Ends {
    start: Vec<Entry>,
    start_bytes: usize,
    end: VecDeque<Entry>,
    end_bytes: usize,
    /// When the gap between them begins, and how many lines it held.
    gap: Option<(Instant, u64)>,
}

impl Ends {
    fn push(&mut self, entry: Entry) {
        if self.start_bytes < KEPT_BYTES {
            self.start_bytes += entry.size();
            return self.start.push(entry);
        }
        self.end_bytes += entry.size();
        self.end.push_back(entry);
        while let Some(oldest) = self.end.pop_front_if(|_| self.end_bytes > KEPT_BYTES) {
            self.end_bytes -= oldest.size();
            self.gap.get_or_insert((oldest.time, 0)).1 += 1;
        }
    }

    fn into_entries(self) -> impl Iterator<Item = Entry> {
        let is_errors = self.end.front().is_some_and(|entry| entry.stream == Stream::Errors);
        let name = if is_errors { "standard error" } else { "output" };
        let gap = self.gap.map(|(time, lines)| {
            let text = format!("from here on, {lines} lines of {name} are left out");
            Entry { time, stream: Stream::Remark, text }
        });
        self.start.into_iter().chain(gap).chain(self.end)
    }
}
