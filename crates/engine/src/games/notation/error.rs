//! Why a text cannot be read.

use std::fmt;

/// The most characters of the input that an error repeats.
const QUOTED_CHARS: usize = 24;

/// A text that is not a move, a position, a list of moves or a saved game.
///
/// Its message is one line that names the cause, after the line and the ply where they apply. The
/// wording may change.
///
/// ```
/// use ninefold::{Five, Reader};
///
/// let error = Reader::new().history::<Five>(None, "13 7\n13").unwrap_err();
/// assert_eq!(error.to_string(), "line 2, ply 3, move \"13\": square 13 is taken");
/// assert_eq!((error.line(), error.ply()), (Some(2), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    cause: String,
    line: Option<usize>,
    ply: Option<usize>,
    /// The move at fault, quoted, unless the cause quotes it.
    word: Option<String>,
}

impl ParseError {
    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The move of the list that is at fault, counted from 1.
    pub fn ply(&self) -> Option<usize> {
        self.ply
    }

    pub(crate) fn new(cause: impl fmt::Display) -> ParseError {
        ParseError { cause: cause.to_string(), line: None, ply: None, word: None }
    }

    pub(crate) fn on_line(self, line: usize) -> ParseError {
        ParseError { line: Some(line), ..self }
    }

    pub(super) fn at_ply(self, ply: usize) -> ParseError {
        ParseError { ply: Some(ply), ..self }
    }

    pub(super) fn about(self, word: &str) -> ParseError {
        ParseError { word: Some(quote(word)), ..self }
    }

    pub(super) fn with_note(self, note: impl fmt::Display) -> ParseError {
        ParseError { cause: format!("{} ({note})", self.cause), ..self }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = [
            self.line.map(|line| format!("line {line}")),
            self.ply.map(|ply| format!("ply {ply}")),
            self.word.as_ref().map(|word| format!("move {word}")),
        ];
        match place.into_iter().flatten().collect::<Vec<_>>().join(", ") {
            place if place.is_empty() => f.write_str(&self.cause),
            place => write!(f, "{place}: {}", self.cause),
        }
    }
}

/// The start of `text` in quotes, with nothing in it that a terminal would obey.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{:?}", text[..end].to_owned() + "…"),
        None => format!("{text:?}"),
    }
}
