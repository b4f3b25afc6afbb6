//! Any number of games.

use std::fmt;

use super::{AnyRecord, Record};
use crate::diagnostic;
use crate::games::{Grid, ParseError, ParseErrorKind};

/// The games of a file, of which there is at least one. It prints as the text of that file, and
/// parses from whatever [`Reader::read`](crate::Reader::read) takes. A game that cannot be read is kept as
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
    pub(super) games: Vec<AnyRecord>,
    /// The number, the text and the fault of each game that cannot be read.
    pub(super) damaged: Vec<(usize, String, ParseError)>,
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

    /// The only game.
    ///
    /// # Errors
    ///
    /// If there are several, or it is not a game of `G`.
    pub fn only<G: Grid>(&self) -> Result<&Record<G>, ParseError> {
        if self.count() > 1 {
            let cause = diagnostic!("several-games", count = self.count(); "there are {count} games, where one is expected");
            return Err(ParseError::new(cause));
        }
        self.games[0].get().ok_or_else(|| ParseErrorKind::wrong_game(self.games[0].kind(), G::KIND))
    }

    /// The place in the file, counted from 1, and the fault of each game that cannot be read.
    pub fn damaged(&self) -> impl Iterator<Item = (usize, &ParseError)> {
        self.damaged.iter().map(|(number, _, error)| (*number, error))
    }

    /// How many games there are, with the damaged ones.
    pub fn count(&self) -> usize {
        self.games.len() + self.damaged.len()
    }

    /// The place in the file, counted from 1, of the one at `index` in [`games`](GameFile::games).
    pub fn number_of(&self, index: usize) -> usize {
        self.damaged.iter().fold(index + 1, |at, game| at + usize::from(game.0 <= at))
    }

    /// The reverse of [`number_of`](GameFile::number_of), or what is wrong with that game. `None`
    /// if the file has no such place.
    pub fn index_of(&self, number: usize) -> Option<Result<usize, &ParseError>> {
        let found = self.damaged.binary_search_by_key(&number, |game| game.0);
        (1..=self.count()).contains(&number).then(|| match found {
            Ok(at) => Err(&self.damaged[at].2),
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
            match damaged.next_if(|game| game.0 == number) {
                Some((_, text, _)) => writeln!(f, "{text}")?,
                None => games.next().map_or(Ok(()), |game| game.fmt(f))?,
            }
        }
        Ok(())
    }
}
