//! Signs that a list, though legal, was meant otherwise.

use super::quote;
use crate::games::Grid;

/// The most notes on one game.
const MAX_NOTES: usize = 10;

/// One list in twenty of this length has no 0 by chance.
const LONG_LIST: usize = 25;

/// Watches the moves and the numbers of one game go by.
pub(crate) struct Doubts {
    notes: Vec<String>,
    /// The marks of the start.
    marks: usize,
    pub(super) is_numbered: bool,
    /// The last number that was out of step, since those that go on from it need no note.
    last_stray: Option<usize>,
    words: Vec<Written>,
}

/// A move of the main line, as it was written.
struct Written {
    number: Option<usize>,
    len: usize,
    starts_line: bool,
}

impl Doubts {
    pub(super) fn new<G: Grid>(start: &G) -> Doubts {
        Doubts {
            notes: Vec::new(),
            marks: start.occupied(),
            is_numbered: false,
            last_stray: None,
            words: Vec::new(),
        }
    }

    pub(super) fn note(&mut self, line: usize, note: String) {
        match self.notes.len() {
            ..MAX_NOTES => self.notes.push(format!("line {line}: {note}")),
            MAX_NOTES => self.notes.push(format!("line {line}: more such notes are left out")),
            _ => {}
        }
    }

    pub(super) fn see_move(&mut self, word: &str, starts_line: bool) {
        self.words.push(Written { number: word.parse().ok(), len: word.len(), starts_line });
    }

    /// A number that stands before the move after `ply` others.
    pub(super) fn see_number(&mut self, digits: &str, ply: usize, line: usize) {
        self.is_numbered = true;
        if self.is_in_step(digits, ply) {
            return;
        }
        let before = std::mem::replace(&mut self.last_stray, digits.parse().ok());
        if before.zip(self.last_stray).is_none_or(|(before, now)| now.wrapping_sub(before) > 1) {
            let number = quote(&format!("{digits}."));
            self.note(
                line,
                format!("{number} was read as a move number, though it is out of step"),
            );
        }
    }

    /// People count turns or plies, from the start or from the empty board.
    pub(super) fn is_in_step(&self, digits: &str, ply: usize) -> bool {
        let counts = [ply, ply + self.marks % 2, ply + self.marks];
        digits.parse().is_ok_and(|number: usize| {
            counts.iter().any(|plies| [plies / 2 + 1, plies + 1].contains(&number))
        })
    }

    /// Whether the moves are pairs of digits from 1, and open in the centre or go on for long.
    pub fn looks_one_based(&self) -> bool {
        let is_from_1 =
            |word: &Written| word.len == 2 && word.number.is_some_and(|n| n > 10 && n % 10 != 0);
        let opens_in_centre =
            self.marks == 0 && self.words.first().is_some_and(|first| first.number == Some(55));
        self.words.iter().all(is_from_1) && (opens_in_centre || self.words.len() >= LONG_LIST)
    }

    /// Whether the lines, or else the turns, start with 1, 2 and so on.
    fn looks_numbered(&self) -> bool {
        let counts = |firsts: Vec<&Written>, least| {
            firsts.len() >= least
                && firsts.len() < self.words.len()
                && (1..).zip(firsts).all(|(n, word)| word.number == Some(n))
        };
        counts(self.words.iter().filter(|word| word.starts_line).collect(), 2)
            || counts(self.words.iter().step_by(3).collect(), 3)
    }

    pub fn into_notes(mut self) -> Vec<String> {
        if !self.is_numbered && self.looks_numbered() {
            self.notes.push("the lines look numbered, but 1, 2 and so on were played as moves: a move number has a dot after it".into());
        }
        self.notes
    }
}
