//! Why a text cannot be read.

use std::fmt;
use std::num::NonZeroUsize;

use super::reading::{Reading, describe};
use super::text::quote;
use crate::games::GameKind;
use crate::{Diagnostic, diagnostic};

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
    /// The text can be read in two ways. The message names both.
    Ambiguous,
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
    cause: Diagnostic,
    line: Option<NonZeroUsize>,
    ply: Option<NonZeroUsize>,
    /// What else could have been read. It is said only if no reading fits.
    other_forms: Option<Diagnostic>,
    readings: Box<[Reading]>,
}

impl ParseError {
    /// What sort of fault it is.
    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line.map(NonZeroUsize::get)
    }

    /// The move of the list that is at fault, counted from 1.
    pub fn ply(&self) -> Option<usize> {
        self.ply.map(NonZeroUsize::get)
    }

    /// Every other way to read the text under which all of it is legal, the likeliest first. The
    /// message ends with them.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// The same error, for a caller who offers the readings in its own way.
    #[must_use]
    pub fn without_readings(self) -> ParseError {
        ParseError { readings: Box::new([]), ..self }
    }

    pub(crate) fn new(cause: impl Into<Diagnostic>) -> ParseError {
        ParseErrorKind::Syntax.because(cause)
    }

    /// Orders the errors of one text by how far their readings got.
    pub(crate) fn progress(&self) -> impl Ord + use<> {
        use ParseErrorKind::{Ambiguous, Impossible, Syntax};
        let ply = self.ply().unwrap_or(usize::MAX);
        (matches!(self.kind, Impossible | Ambiguous), self.line, ply, self.kind != Syntax)
    }

    /// The same error on this line, unless it names one already.
    pub(crate) fn on_line(self, line: usize) -> ParseError {
        ParseError { line: self.line.or(NonZeroUsize::new(line)), ..self }
    }

    pub(super) fn at_ply(self, ply: usize) -> ParseError {
        ParseError { ply: NonZeroUsize::new(ply), ..self }
    }

    pub(crate) fn or_else_say(self, other_forms: Diagnostic) -> ParseError {
        ParseError { other_forms: Some(other_forms), ..self }
    }

    pub(crate) fn with_readings(self, readings: Vec<Reading>) -> ParseError {
        let other_forms = self.other_forms.filter(|_| readings.is_empty());
        ParseError { readings: readings.into(), other_forms, ..self }
    }
}

impl ParseErrorKind {
    pub(crate) fn because(self, cause: impl Into<Diagnostic>) -> ParseError {
        let (cause, readings) = (cause.into(), Box::default());
        ParseError { kind: self, cause, line: None, ply: None, other_forms: None, readings }
    }

    /// Checks the `version` of a saved game or a link against the `newest` that is known.
    pub(super) fn check_version(what: &str, version: &str, newest: u32) -> Result<(), ParseError> {
        let text = quote(version);
        match version.trim().parse::<f64>() {
            Ok(number) if (1..=newest).any(|known| number == f64::from(known)) => Ok(()),
            Ok(number) if number > f64::from(newest) => Err(ParseErrorKind::NewerVersion.because(diagnostic!("newer-version", text, newest; "this {what} was made by a newer Ninefold, in version {text} of the format, and this one \
                 reads up to version {newest}: update Ninefold to open it"))),
            _ => Err(ParseError::new(diagnostic!("no-version", text, newest; "{text} is not a version of the format: expected 1 to {newest}"))),
        }
    }

    pub(crate) fn wrong_game(found: GameKind, wanted: GameKind) -> ParseError {
        ParseErrorKind::WrongGame.because(
            diagnostic!("wrong-game", game = found; "this is a game of {found}, not of {wanted}"),
        )
    }
}

/// It leaves out the [readings](ParseError::readings).
impl From<ParseError> for Diagnostic {
    fn from(error: ParseError) -> Diagnostic {
        let cause = match error.other_forms.filter(|_| error.readings.is_empty()) {
            Some(forms) => forms.after(error.cause),
            None => error.cause,
        };
        // The cause of an illegal move goes on with the place: it starts by quoting the move.
        let joint = if error.kind == ParseErrorKind::IllegalMove { "," } else { ":" };
        let placed = match (error.line, error.ply) {
            (Some(line), Some(ply)) => {
                diagnostic!("at-line-and-ply", line, ply; "line {line}, ply {ply}{joint} {cause}")
            }
            (Some(line), None) => diagnostic!("at-line", line; "line {line}: {cause}"),
            (None, Some(ply)) => diagnostic!("at-ply", ply; "ply {ply}{joint} {cause}"),
            (None, None) => return cause,
        };
        placed.around(cause)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Diagnostic::from(self.clone()))?;
        if !self.readings.is_empty() {
            write!(f, " (all of it is legal as {})", describe(&self.readings))?;
        }
        Ok(())
    }
}
