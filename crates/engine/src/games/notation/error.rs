//! Why a text cannot be read.

use std::fmt;

use crate::games::GameKind;

/// The most characters of the input that an error repeats.
const QUOTED_CHARS: usize = 24;

/// What sort of fault a [`ParseError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text is in no form that is read, or something is missing from it.
    Syntax,
    /// A move names a square, but cannot be played there.
    IllegalMove,
    /// The text describes a position or a result that cannot be.
    Impossible,
    /// The text or the notation is for another game than the one that was asked for.
    WrongGame,
    /// A later release wrote the text, in a format that this one does not know.
    NewerVersion,
    /// The text is past a limit.
    TooLarge,
}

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
    kind: ParseErrorKind,
    cause: String,
    line: Option<usize>,
    ply: Option<usize>,
    /// The move at fault, quoted, unless the cause quotes it.
    word: Option<String>,
}

impl ParseError {
    /// What sort of fault it is.
    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The move of the list that is at fault, counted from 1.
    pub fn ply(&self) -> Option<usize> {
        self.ply
    }

    pub(crate) fn new(cause: impl fmt::Display) -> ParseError {
        ParseErrorKind::Syntax.because(cause)
    }

    /// The same error, in a text that has no lines.
    pub(crate) fn without_line(self) -> ParseError {
        ParseError { line: None, ..self }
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

impl ParseErrorKind {
    pub(crate) fn because(self, cause: impl fmt::Display) -> ParseError {
        ParseError { kind: self, cause: cause.to_string(), line: None, ply: None, word: None }
    }

    pub(crate) fn wrong_game(found: GameKind, wanted: GameKind) -> ParseError {
        ParseErrorKind::WrongGame.because(format!("this is a game of {found}, not of {wanted}"))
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
