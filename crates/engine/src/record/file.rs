//! Any number of games, from any text.

use std::fmt;
use std::str::FromStr;

use super::AnyRecord;
use crate::games::notation::link::Link;
use crate::games::notation::sheet::Sheet;
use crate::games::notation::{Source, split, trim, unix_lines};
use crate::games::{GameKind, Notation, ParseError, ParseErrorKind, Parsed, Reader, Reading};

/// Advice takes a reading in every other way, which would hold up the error in a longer text.
const MAX_ADVISED_BYTES: usize = 8 << 20;

/// The most notes on one text.
const MAX_NOTES: usize = 20;

/// The longest text in which a link is looked for.
const MAX_MESSAGE_BYTES: usize = 1 << 16;

/// The games of a file, of which there is at least one. It prints as the text of that file, and
/// parses from whatever [`Reader::read`] takes. A game that cannot be read is kept as
/// [text](GameFile::damaged) and printed in its place, so saving the file again loses nothing.
///
/// ```
/// use ninefold::GameFile;
///
/// let mut file: GameFile = "1. e5 e4 *\n\n1. a1 b2 *".parse()?;
/// file.replace(0, "#game=five&moves=13&v=1".parse()?);
/// assert_eq!(file.to_string().parse::<GameFile>()?.games().len(), 2);
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    games: Vec<AnyRecord>,
    damaged: Vec<DamagedGame>,
}

/// A game of a [`GameFile`] that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedGame {
    number: usize,
    text: String,
    error: ParseError,
}

impl DamagedGame {
    /// Its place among all the games of the file, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// What is wrong with it.
    pub fn error(&self) -> &ParseError {
        &self.error
    }
}

impl GameFile {
    /// The games that can be read, in their order.
    pub fn games(&self) -> &[AnyRecord] {
        &self.games
    }

    /// The games that can be read, in their order.
    pub fn into_games(self) -> Vec<AnyRecord> {
        self.games
    }

    /// The games that cannot be read, in their order.
    pub fn damaged(&self) -> &[DamagedGame] {
        &self.damaged
    }

    /// How many games there are, with the damaged ones.
    pub fn count(&self) -> usize {
        self.games.len() + self.damaged.len()
    }

    /// The place in the file, counted from 1, of the one at `index` in [`games`](GameFile::games).
    pub fn number_of(&self, index: usize) -> usize {
        self.damaged.iter().fold(index + 1, |at, game| at + usize::from(game.number <= at))
    }

    /// The reverse of [`number_of`](GameFile::number_of), or what is wrong with that game. `None`
    /// if the file has no such place.
    pub fn index_of(&self, number: usize) -> Option<Result<usize, &ParseError>> {
        let found = self.damaged.binary_search_by_key(&number, DamagedGame::number);
        (1..=self.count()).contains(&number).then(|| match found {
            Ok(at) => Err(&self.damaged[at].error),
            Err(damaged_before) => Ok(number - 1 - damaged_before),
        })
    }

    /// Puts `game` in the place of the one at `index`, or last if there is none.
    pub fn replace(&mut self, index: usize, game: AnyRecord) {
        match self.games.get_mut(index) {
            Some(old) => *old = game,
            None => self.push(game),
        }
    }

    /// Adds a game after the others.
    pub fn push(&mut self, game: AnyRecord) {
        self.games.push(game);
    }
}

impl From<AnyRecord> for GameFile {
    fn from(game: AnyRecord) -> GameFile {
        GameFile { games: vec![game], damaged: Vec::new() }
    }
}

impl fmt::Display for GameFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut games, mut damaged) = (self.games.iter(), self.damaged.iter().peekable());
        for number in 1..=self.count() {
            f.write_str(if number > 1 { "\n" } else { "" })?;
            match damaged.next_if(|game| game.number == number) {
                Some(game) => writeln!(f, "{}", game.text)?,
                None => games.next().map_or(Ok(()), |game| game.fmt(f))?,
            }
        }
        Ok(())
    }
}

impl FromStr for GameFile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<GameFile, ParseError> {
        Ok(Reader::new().read(text)?.value)
    }
}

impl Reader {
    /// Reads any text: saved games, links, a position, or lists of moves in any notation.
    ///
    /// ```
    /// use ninefold::{GameKind, Notation, Reader, Rules};
    ///
    /// let read = Reader::new().notation(Notation::CodinGame).read("4 4, 3 3")?;
    /// assert_eq!(read.value().games()[0].kind(), GameKind::Ultimate);
    /// assert_eq!(read.reading().rules(), Some(Rules::Original));
    /// assert_eq!(read.suggestion().unwrap().rules(), Some(Rules::CodinGame));
    /// assert_eq!(read.notes().len(), 1);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first fault in any of its games, with the [readings](ParseError::readings) under which
    /// there is none. Also past 100,000 games, or 256 variations within each other.
    pub fn read(&self, text: &str) -> Result<Parsed<GameFile>, ParseError> {
        let text = unix_lines(text);
        if trim(&text).is_empty() {
            return Err(ParseError::new("it is empty"));
        }
        self.games(Source::of(&text)).or_else(|error| {
            // A link may come with the words of whoever sent it.
            let message = if text.len() <= MAX_MESSAGE_BYTES { &*text } else { "" };
            let mut links = message.split_whitespace().filter(|word| Link::is_link(word));
            match (links.next(), links.next()) {
                (Some(link), None) if link != trim(&text) && !text.contains('[') => {
                    let mut read = self
                        .games(Source::of(link))
                        .map_err(|own| if Link::is_link(&text) { error } else { own })?;
                    read.notes
                        .push("only the link was read, and not the words around it".to_owned());
                    Ok(read)
                }
                _ => Err(error),
            }
        })
    }

    /// As [`read`](Reader::read), for lists of moves that start from `position`.
    ///
    /// # Errors
    ///
    /// As [`read`](Reader::read), and if the position cannot be.
    pub fn read_from(&self, position: &str, moves: &str) -> Result<Parsed<GameFile>, ParseError> {
        let moves = unix_lines(moves);
        self.games(Source {
            position: Some(position),
            moves: &moves,
            is_file: !trim(&moves).is_empty(),
        })
    }

    fn games(&self, source: Source<'_>) -> Result<Parsed<GameFile>, ParseError> {
        let texts = split(source.moves, source.is_file)?;
        let reread = |reading: Reading| {
            Ok(reading.reader().all_games(&texts, source).and_then(beyond_title)?.map(drop))
        };
        let read = match self.game {
            None if self.notation == Notation::Ninefold => self.either_game(&texts, source),
            None => self.default_game(GameKind::Ultimate).all_games(&texts, source),
            Some(_) => self.all_games(&texts, source),
        };
        if read.is_err() && source.moves.len() > MAX_ADVISED_BYTES {
            return read;
        }
        self.advise(read, reread).map_err(|error| {
            // The fault to name is the one in the game that the text turns out to be for.
            let kind = error.readings().first().map(|reading| reading.game());
            let own = kind
                .filter(|_| self.game.is_none())
                .and_then(|kind| self.default_game(kind).all_games(&texts, source).err());
            match own {
                Some(own) => own.with_readings(error.readings().to_vec()),
                None => error,
            }
        })
    }

    /// Takes the games that do not say what they are for the kind that they are legal in.
    fn either_game(
        &self,
        texts: &[(usize, &str)],
        source: Source<'_>,
    ) -> Result<Parsed<GameFile>, ParseError> {
        let first = self.rules.map_or(self.default_game, |_| None).unwrap_or(GameKind::Ultimate);
        let second = if first == GameKind::Five { GameKind::Ultimate } else { GameKind::Five };
        let read = |kind| self.default_game(kind).all_games(texts, source);
        match read(first) {
            Ok(parsed) if !parsed.is_numeric || self.rules.is_some() => Ok(parsed),
            Ok(mut parsed) => {
                if read(second).is_ok() {
                    parsed.notes.push(format!(
                        "the moves were read as {first}, but are legal in {second} too"
                    ));
                }
                Ok(parsed)
            }
            Err(error) if error.kind() == ParseErrorKind::TooLarge => Err(error),
            Err(error) => match read(second).and_then(beyond_title) {
                // Rules are given only for Ultimate, so a list was not meant for the other game.
                Ok(parsed) if parsed.is_numeric && self.rules.is_some() => Err(error),
                Ok(parsed) => Ok(parsed),
                Err(other) => {
                    let progress = |e: &ParseError| {
                        (
                            matches!(
                                e.kind(),
                                ParseErrorKind::Impossible | ParseErrorKind::TooLarge
                            ),
                            e.line(),
                            e.ply(),
                            e.kind() != ParseErrorKind::Syntax,
                        )
                    };
                    let has_five_rows =
                        source.position.is_some_and(|text| text.split(['/', '\n']).count() == 5);
                    let is_nearer = if has_five_rows {
                        second == GameKind::Five
                    } else {
                        progress(&other) > progress(&error)
                    };
                    Err(if is_nearer && self.rules.is_none() { other } else { error })
                }
            },
        }
    }

    fn all_games(
        &self,
        texts: &[(usize, &str)],
        source: Source<'_>,
    ) -> Result<Parsed<GameFile>, ParseError> {
        let (mut all, mut damaged, mut notes) = (None::<Parsed<GameFile>>, Vec::new(), Vec::new());
        for (number, &text) in (1..).zip(texts) {
            let label = if texts.len() > 1 { format!("game {number}: ") } else { String::new() };
            match self.one_game(text, source) {
                Ok(read) => {
                    notes.extend(read.notes.iter().map(|note| format!("{label}{note}")));
                    let Some(all) = &mut all else {
                        all = Some(read.map(GameFile::from));
                        continue;
                    };
                    all.is_numeric |= read.is_numeric;
                    all.suggestion = all.suggestion.filter(|&first| read.suggestion == Some(first));
                    all.value.push(read.value);
                }
                Err(error) if text.1.contains("[Ninefold") => {
                    notes.push(format!("game {number} cannot be read: {error}"));
                    damaged.push(DamagedGame { number, text: text.1.trim_end().to_owned(), error });
                }
                Err(error) => return Err(error),
            }
        }
        let mut all = all.ok_or_else(|| damaged[0].error.clone())?;
        (all.value.damaged, all.notes) = (damaged, notes);
        if all.notes.len() > MAX_NOTES + 1 {
            let left_out = all.notes.drain(MAX_NOTES..).count();
            all.notes.push(format!("{left_out} more notes are left out"));
        }
        Ok(all)
    }

    fn one_game(
        &self,
        text: (usize, &str),
        source: Source<'_>,
    ) -> Result<Parsed<AnyRecord>, ParseError> {
        let sheet = Sheet::new(text, source.is_file)?;
        let kind =
            self.game.or(sheet.need("Game")?).or(self.default_game).unwrap_or(GameKind::Ultimate);
        crate::for_game!(kind, G => Ok(self.record::<G>(&sheet, source)?.map(AnyRecord::from)))
    }
}

/// A reading that only takes the moves for a title is not one to guess or to advise.
fn beyond_title(read: Parsed<GameFile>) -> Result<Parsed<GameFile>, ParseError> {
    let is_empty =
        crate::for_game!(first in &read.value.games[0] => first.history().moves().is_empty());
    if let Some(game) = read.value.damaged.first() {
        Err(game.error.clone())
    } else if read.title.is_some() && is_empty {
        Err(ParseError::new("there are no moves"))
    } else {
        Ok(read)
    }
}
