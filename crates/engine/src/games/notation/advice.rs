//! Other ways to read a text. None is offered before all of the text has been read that way.

use super::error::{ParseError, ParseErrorKind};
use super::reader::Reader;
use super::reading::{Parsed, Reading};
use super::sheet::Sheet;
use super::spelling::Notation;
use super::split::Piece;
use crate::games::Grid;

impl Reading {
    /// A reader that reads this way.
    pub fn reader(self) -> Reader {
        Reader::new().game(self.game).notation(self.notation).rules(self.rules)
    }
}

impl Reader {
    /// Reads one position, in any [`PositionFormat`](crate::PositionFormat) or as the terminal
    /// draws it. A link stands for its last position.
    ///
    /// # Errors
    ///
    /// If the text is not a position, or is one that cannot be.
    pub fn position<G: Grid>(&self, text: &str) -> Result<G, ParseError> {
        let read = self.played::<G>(&Sheet::new(Piece::EMPTY)?, Some(text));
        let read =
            read.map_err(|error| self.game(G::KIND).advise_on(error, Piece::EMPTY, Some(text)));
        Ok(*read?.value.tree.start())
    }

    /// As [`advise`](Reader::advise), for one game.
    pub(super) fn advise_on(
        &self,
        error: ParseError,
        piece: Piece<'_>,
        start: Option<&str>,
    ) -> ParseError {
        self.advise(error, |reading| {
            crate::for_game!(reading.game, G => Ok(reading.reader().played::<G>(&Sheet::new(piece)?, start)?.map(drop)))
        })
    }

    /// Gives `error` the readings under which `reread` accepts its text, the likeliest first.
    pub(crate) fn advise(
        &self,
        error: ParseError,
        reread: impl Fn(Reading) -> Result<Parsed<()>, ParseError>,
    ) -> ParseError {
        use ParseErrorKind::{Ambiguous, NewerVersion, TooLarge};
        if matches!(error.kind(), TooLarge | NewerVersion | Ambiguous) {
            return error;
        }
        let own = self.notation.filter(|own| Notation::NUMERIC.contains(own)).unwrap_or_default();
        let fits = |&reading: &Reading| {
            reread(reading).is_ok_and(|read| {
                read.is_numeric || reading.notation == own || reading.rules.is_none()
            })
        };
        let mut readings: Vec<_> = Reading::all().filter(fits).collect();
        readings.sort_by_key(|reading| {
            (
                self.game.is_some_and(|game| game != reading.game),
                reading.notation != own,
                reading.rules.is_none(),
                reading.notation as u8,
                reading.rules != reading.notation.implied_rules().or(self.rules),
            )
        });
        error.with_readings(readings)
    }
}

impl<T> Parsed<T> {
    /// Keeps the suggestion only if it `fits` all of the text, and then says why it is made.
    pub(crate) fn suggest(mut self, fits: impl Fn(Reading) -> bool) -> Parsed<T> {
        self.suggestion = self.suggestion.filter(|&suggestion| fits(suggestion));
        if let Some(Reading { notation, rules: Some(rules), .. }) = self.suggestion {
            self.notes.push(if notation == self.reading.notation {
                let read_under = self.reading.rules.unwrap_or(rules);
                format!("the game is unfinished under {read_under} rules, but its last move ends it under {rules} rules")
            } else {
                format!("the moves were read as counted from 0, but none has a 0: if the centre is 55, they are in the {notation} notation")
            });
        }
        self
    }
}
