//! What a forgiving reader returns.

use super::Reading;

/// What was read from a text, and what the user should be told about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<T> {
    pub(crate) value: T,
    pub(crate) title: Option<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) reading: Reading,
    pub(crate) suggestion: Option<Reading>,
    pub(crate) is_numeric: bool,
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

    /// The line that was skipped as a title. It is cut to 60 characters, and has no control
    /// characters.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// What to tell the user, a line each: a title that was skipped, and any good cause to think
    /// that the text meant something else. The wording may change.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// How the text was read, or its first game if it has many.
    pub fn reading(&self) -> Reading {
        self.reading
    }

    /// Whether the moves are plain numbers, to which only the reading gave their meaning.
    pub fn is_numeric(&self) -> bool {
        self.is_numeric
    }

    /// Another reading under which all of the text is legal, and which is likelier to be meant. The
    /// last of the notes says why.
    pub fn suggestion(&self) -> Option<Reading> {
        self.suggestion
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        let Parsed { value, title, notes, reading, suggestion, is_numeric } = self;
        Parsed { value: convert(value), title, notes, reading, suggestion, is_numeric }
    }

    /// What was read, and the rest by itself.
    pub(crate) fn split(self) -> (T, Parsed<()>) {
        let Parsed { value, title, notes, reading, suggestion, is_numeric } = self;
        (value, Parsed { value: (), title, notes, reading, suggestion, is_numeric })
    }
}
