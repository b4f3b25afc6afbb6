//! A way to read a text, and what it made of one.

use std::fmt;

use super::spelling::Notation;
use crate::Diagnostic;
use crate::games::{GameKind, Rules};

/// A way to read a text: its game, what its numbers mean, and its rules.
///
/// ```
/// use ninefold::{Notation, Reader, Rules};
///
/// let error = Reader::new().read("4 4, 3 3, 0 1").unwrap_err();
/// let likeliest = error.readings()[0];
/// assert_eq!((likeliest.notation(), likeliest.rules()), (Notation::CodinGame, Some(Rules::CodinGame)));
/// assert!(likeliest.reader().read("4 4, 3 3, 0 1").is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    pub(crate) game: GameKind,
    pub(crate) notation: Notation,
    pub(crate) rules: Option<Rules>,
}

impl Reading {
    /// The game.
    pub fn game(self) -> GameKind {
        self.game
    }

    /// What plain numbers mean.
    pub fn notation(self) -> Notation {
        self.notation
    }

    /// The rules, if the game has a choice of them.
    pub fn rules(self) -> Option<Rules> {
        self.rules
    }

    pub(super) fn all() -> impl Iterator<Item = Reading> {
        let five = Reading { game: GameKind::Five, notation: Notation::Ninefold, rules: None };
        let way = |notation, rules| Reading { game: GameKind::Ultimate, notation, rules };
        let under = move |&notation| Rules::ALL.iter().map(move |&it| way(notation, Some(it)));
        Notation::NUMERIC.iter().flat_map(under).chain([five])
    }
}

/// Writes such as `ultimate in the index notation under standard rules`. The wording may change.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&describe(&[*self]))
    }
}

/// The readings in words, with those that differ only in their rules together.
pub(super) fn describe(readings: &[Reading]) -> String {
    let group = |alike: &[Reading]| {
        let Reading { game, notation, .. } = alike[0];
        let notation =
            (notation != Notation::Ninefold).then(|| format!(" in the {notation} notation"));
        let rules: Vec<_> =
            alike.iter().filter_map(|reading| reading.rules).map(Rules::name).collect();
        let rules = (!rules.is_empty()).then(|| format!(" under {} rules", rules.join(" or ")));
        format!("{game}{}{}", notation.unwrap_or_default(), rules.unwrap_or_default())
    };
    let groups = readings.chunk_by(|a, b| (a.game, a.notation) == (b.game, b.notation));
    groups.map(group).collect::<Vec<_>>().join(", and as ")
}

/// What was read from a text, and what the user should be told about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<T> {
    pub(crate) value: T,
    pub(crate) notes: Notes,
    pub(crate) suggestion: Option<Reading>,
    pub(crate) is_numeric: bool,
}

/// Notes, each as data and as its English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    all: Vec<Diagnostic>,
    english: Vec<String>,
}

impl Notes {
    pub fn push(&mut self, note: Diagnostic) {
        self.insert(self.all.len(), note);
    }

    pub fn insert(&mut self, index: usize, note: Diagnostic) {
        self.english.insert(index, note.to_string());
        self.all.insert(index, note);
    }
}

impl<T> Parsed<T> {
    /// What was read.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// What was read.
    pub fn into_value(self) -> T {
        self.value
    }

    /// What to tell the user, a line each: a title that was skipped, and any good cause to think
    /// that the text meant something else. The wording may change.
    pub fn notes(&self) -> &[String] {
        &self.notes.english
    }

    /// The same notes as data.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.notes.all
    }

    /// Whether the moves are plain numbers, to which only the reading gave their meaning.
    pub fn is_numeric(&self) -> bool {
        self.is_numeric
    }

    /// Another reading under which all of the text is legal, and which is likelier to be meant. The
    /// last of the notes says why. A text of several games has none.
    pub fn suggestion(&self) -> Option<Reading> {
        self.suggestion
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        let Parsed { value, notes, suggestion, is_numeric } = self;
        Parsed { value: convert(value), notes, suggestion, is_numeric }
    }
}
