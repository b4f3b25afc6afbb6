//! A game that was read from text.

use std::fmt;

use ninefold::{AnyRecord, Five, Record, Ultimate};

#[derive(Clone)]
pub struct Reading {
    pub game: Saved,
    /// A first line that was taken for a title.
    pub(super) skipped: Option<String>,
}

/// A record of one of the games that the window can show.
#[derive(Clone)]
pub enum Saved {
    Five(Box<Record<Five>>),
    Ultimate(Box<Record<Ultimate>>),
}

impl Reading {
    /// Reads a saved game, or says what is wrong with it.
    pub fn of_record(text: &str) -> Result<Reading, String> {
        let read = AnyRecord::titled(text).map_err(|error| error.to_string())?;
        let (skipped, record) = (read.title().map(str::to_owned), read.into_value());
        let game = match record {
            AnyRecord::Five(record) => Saved::Five(record.into()),
            AnyRecord::Ultimate(record) => Saved::Ultimate(record.into()),
            _ => return Err("the window does not play this game".to_owned()),
        };
        Ok(Reading { game, skipped })
    }

    /// What the user should know about how the text was read, or else the game's own note.
    pub fn remark(&self) -> Option<String> {
        let note = match &self.game {
            Saved::Five(record) => record.note(),
            Saved::Ultimate(record) => record.note(),
        };
        let skipped = self.skipped.as_ref();
        let title = skipped.map(|line| format!("The first line was taken for a title: {line}"));
        title.or(note.map(|note| format!("Note: {note}")))
    }
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Saved::Five(record) => record.fmt(f),
            Saved::Ultimate(record) => record.fmt(f),
        }
    }
}
