//! Other ways to read a text. None is offered before all of the text has been read that way.

use std::fmt;

use super::{Notation, ParseError, ParseErrorKind, Parsed, Reader};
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

    /// A reader that reads this way.
    pub fn reader(self) -> Reader {
        Reader::new().game(self.game).notation(self.notation).rules(self.rules)
    }

    fn all() -> impl Iterator<Item = Reading> {
        let five = Reading { game: GameKind::Five, notation: Notation::Ninefold, rules: None };
        let under = |&notation| {
            Rules::ALL.iter().map(move |&rules| Reading {
                game: GameKind::Ultimate,
                notation,
                rules: Some(rules),
            })
        };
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

impl Reader {
    /// Completes what this reader made of a text, which `reread` reads in other ways. An error gets
    /// the readings that fit, and a suggestion is kept only if it fits.
    pub(crate) fn advise<T>(
        &self,
        read: Result<Parsed<T>, ParseError>,
        reread: impl Fn(Reading) -> Result<Parsed<()>, ParseError>,
    ) -> Result<Parsed<T>, ParseError> {
        let error = match read {
            Ok(parsed) => return Ok(Reader::suggest(parsed, |reading| reread(reading).is_ok())),
            Err(error)
                if matches!(
                    error.kind(),
                    ParseErrorKind::TooLarge | ParseErrorKind::NewerVersion
                ) =>
            {
                return Err(error);
            }
            Err(error) => error,
        };
        let own = if Notation::NUMERIC.contains(&self.notation) {
            self.notation
        } else {
            Notation::Ninefold
        };
        let fits = |&reading: &Reading| {
            reread(reading).is_ok_and(|read| {
                read.is_numeric || reading.notation == own || reading.rules.is_none()
            })
        };
        let mut readings: Vec<_> = Reading::all().filter(fits).collect();
        readings.sort_by_key(|reading| {
            let likeliest = match reading.notation {
                Notation::CodinGame => Some(Rules::CodinGame),
                _ => self.rules,
            };
            let is_other_game = self.game.is_some_and(|game| game != reading.game);
            (
                is_other_game,
                reading.notation != own,
                reading.rules.is_none(),
                reading.notation as u8,
                reading.rules != likeliest,
            )
        });
        Err(error.with_readings(readings))
    }

    fn suggest<T>(mut parsed: Parsed<T>, fits: impl Fn(Reading) -> bool) -> Parsed<T> {
        let Parsed { reading, suggestion, .. } = parsed;
        parsed.suggestion = suggestion.filter(|&suggestion| fits(suggestion));
        let Some(Reading { notation, rules: Some(rules), .. }) = parsed.suggestion else {
            return parsed;
        };
        let read_under = reading.rules.unwrap_or(rules);
        parsed.notes.push(match notation {
            _ if notation != reading.notation => format!(
                "the moves were read as counted from 0, but none has a 0: if the centre is 55, they are in the {notation} notation"
            ),
            Notation::CodinGame => format!("the moves were read under {read_under} rules, but CodinGame plays by {rules} rules"),
            _ => format!("the game is unfinished under {read_under} rules, but its last move ends it under {rules} rules"),
        });
        parsed
    }
}
