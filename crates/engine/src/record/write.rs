//! A saved game as text.

use std::fmt;

use super::{AnyRecord, NAME_TAGS, ROLE_TAGS, Record, SCORE_TAGS, VERSION, result_word, tags};
use crate::game::{History, Side};
use crate::games::Grid;

impl<G: Grid> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.history.start();
        tags::write(f, "Ninefold", VERSION)?;
        tags::write(f, "Game", G::KIND)?;
        if let Some(ultimate) = start.as_ultimate() {
            tags::write(f, "Rules", ultimate.rules())?;
        }
        if start.occupied() > 0 {
            tags::write(f, "Start", start)?;
        }
        for (side, (name, role)) in self.players.iter().enumerate() {
            tags::write(f, NAME_TAGS[side], name)?;
            tags::write(f, ROLE_TAGS[side], role)?;
        }
        for (tag, count) in SCORE_TAGS.into_iter().zip(self.score_before) {
            tags::write(f, tag, count)?;
        }
        tags::write(f, "Result", result_word(self.ending))?;
        if let Some(note) = &self.note {
            tags::write(f, "Note", note)?;
        }
        write_moves(f, &self.history)
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnyRecord::Five(record) => record.fmt(f),
            AnyRecord::Ultimate(record) => record.fmt(f),
        }
    }
}

/// An empty line, and then a numbered line for each move of X and O's answer.
fn write_moves<G: Grid>(f: &mut fmt::Formatter<'_>, history: &History<G>) -> fmt::Result {
    let offset = usize::from(history.start().side_to_move() == Side::O);
    for (half, mv) in (offset..).zip(history.moves()) {
        match half % 2 {
            0 => write!(f, "\n{}. {mv}", half / 2 + 1)?,
            _ if half == offset => write!(f, "\n1... {mv}")?,
            _ => write!(f, " {mv}")?,
        }
    }
    if history.moves().is_empty() { Ok(()) } else { writeln!(f) }
}
