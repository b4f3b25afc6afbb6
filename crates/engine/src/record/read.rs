//! Games from any text.

use std::str::FromStr;

use super::{AnyRecord, DamagedGame, GameFile, NAME_TAGS, ROLE_TAGS, Record};
use crate::game::History;
use crate::games::notation::{Piece, SCORE_TAGS, Sheet, plain, quote, split, trim};
use crate::games::{GameKind, Grid, Notation, ParseError, ParseErrorKind, Parsed, Reader, Reading};
use crate::play::{Name, NameError, Role};

/// What chess calls the players.
const CHESS_NAME_TAGS: [&str; 2] = ["White", "Black"];

/// Advice takes a reading in every other way, which would hold up the error in a longer text.
const MAX_ADVISED_BYTES: usize = 8 << 20;

/// The most notes on one text.
const MAX_NOTES: usize = 20;

type Read = Result<Parsed<GameFile>, ParseError>;

impl Reader {
    /// Reads any text: saved games, links, positions, or lists of moves in any notation. A game that
    /// cannot be read gets a note and is [kept as text](GameFile::damaged), if another can be.
    ///
    /// ```
    /// use ninefold::{GameKind, Notation, Reader, Rules};
    ///
    /// let read = Reader::new().notation(Notation::CodinGame).read("Club final\n4 4, 3 3")?;
    /// assert_eq!(read.value().games()[0].kind(), GameKind::Ultimate);
    /// assert_eq!(read.reading().rules(), Some(Rules::CodinGame));
    /// assert_eq!(read.notes(), ["skipped the title line \"Club final\""]);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first fault, with the [readings](ParseError::readings) under which there is none. Also
    /// past 100,000 games, or 256 variations within each other.
    pub fn read(&self, text: &str) -> Result<Parsed<GameFile>, ParseError> {
        if trim(text).is_empty() {
            return Err(ParseError::new("it is empty"));
        }
        self.games(None, text, true)
    }

    /// As [`read`](Reader::read), for moves that start from `position`, and may be none. With
    /// `startpos` they start where they say, or on the empty board.
    ///
    /// # Errors
    ///
    /// As [`read`](Reader::read), and if the position cannot be.
    pub fn read_from(&self, position: &str, moves: &str) -> Result<Parsed<GameFile>, ParseError> {
        self.games(Some(position), moves, !trim(moves).is_empty())
    }

    /// The main line of the one game in `moves`, from `position` if there is one. It gives no
    /// notes, and so takes no title.
    ///
    /// # Errors
    ///
    /// If the position cannot be, or at the first move that is unreadable or illegal.
    pub fn history<G: Grid>(
        &self,
        position: Option<&str>,
        moves: &str,
    ) -> Result<History<G>, ParseError> {
        Ok(self.game(G::KIND).games(position, moves, false)?.value.only()?.history().clone())
    }

    fn games(&self, start: Option<&str>, text: &str, is_file: bool) -> Read {
        let text = plain(text);
        let pieces = split(&text, is_file)?;
        let read = |reader: Reader| reader.all_games(&pieces, start);
        let whole = |reading: Reading| match read(reading.reader())? {
            read if read.value.damaged.is_empty() => Ok(read.map(drop)),
            read => Err(read.value.damaged[0].error.clone()),
        };
        let advise =
            |error| if text.len() > MAX_ADVISED_BYTES { error } else { self.advise(error, whole) };
        let error = match self.either_game(read) {
            Ok(games) => {
                // A game that says neither its rules nor its notation may only have been misread.
                let mut damaged = games.value.damaged.iter();
                let doubted = damaged.find(|game| !pieces[game.number - 1].has_version());
                let is_open = |reading: &Reading| {
                    self.game.is_none_or(|game| game == reading.game())
                        && self.rules.is_none_or(|rules| reading.rules() == Some(rules))
                };
                return match doubted.map(|game| advise(game.error.clone())) {
                    Some(error) if error.readings().iter().any(is_open) => Err(error),
                    _ => Ok(games.suggest(|reading| whole(reading).is_ok())),
                };
            }
            Err(error) => advise(error),
        };
        // The fault to name is that of the game or the notation that the text turns out to be in.
        let named = match error.readings().first() {
            Some(likeliest) if self.game.is_none() => {
                let own = read(self.game(likeliest.game())).err();
                own.map(|own| own.with_readings(error.readings().to_vec()))
            }
            None if self.notation.unwrap_or_default() == Notation::Ninefold
                && has_single_digits(&text) =>
            {
                // A move of CodinGame is two words. A second move that is illegal tells nothing.
                let is_further = |other: &ParseError| {
                    let least = if other.kind() == ParseErrorKind::IllegalMove { 3 } else { 2 };
                    other
                        .ply()
                        .zip(error.ply())
                        .is_some_and(|(its, own)| its >= least && 2 * its >= own)
                };
                let other = read(self.notation(Notation::CodinGame)).err().filter(is_further);
                let other = other.filter(|other| *other != error);
                other.map(|other| other.or_else_say("read as CodinGame's rows and columns"))
            }
            _ => None,
        };
        Err(named.unwrap_or(error))
    }

    /// Takes the games that do not say what they are for the kind that more of the text is legal in.
    fn either_game(&self, read: impl Fn(Reader) -> Read) -> Read {
        // Only Ultimate has a choice of rules and notations.
        if self.game.is_some()
            || self.rules.is_some()
            || self.notation.unwrap_or_default() != Notation::Ninefold
        {
            return read(self.default_game(GameKind::Ultimate));
        }
        let first = self.default_game.unwrap_or(GameKind::Ultimate);
        let second = if first == GameKind::Five { GameKind::Ultimate } else { GameKind::Five };
        let is_whole = |read: &Parsed<GameFile>| read.value.damaged.is_empty();
        let progress = |read: &Read| {
            read.as_ref().map(|read| read.value.games().len()).map_or_else(
                |error| {
                    let is_certain = matches!(
                        error.kind(),
                        ParseErrorKind::Impossible | ParseErrorKind::Ambiguous
                    );
                    (
                        0,
                        is_certain,
                        error.line(),
                        error.ply().unwrap_or(usize::MAX),
                        error.kind() != ParseErrorKind::Syntax,
                    )
                },
                |games| (games, true, None, 0, true),
            )
        };
        match read(self.default_game(first)) {
            Ok(mut games) if is_whole(&games) => {
                let differs =
                    |other: Parsed<GameFile>| is_whole(&other) && other.value != games.value;
                if games.is_numeric && read(self.default_game(second)).is_ok_and(differs) {
                    games.notes.push(format!(
                        "the moves were read as {first}, but are legal in {second} too"
                    ));
                }
                Ok(games)
            }
            Err(error) if error.kind() == ParseErrorKind::Ambiguous => Err(error),
            one => std::cmp::max_by_key(read(self.default_game(second)), one, progress),
        }
    }

    fn all_games(&self, pieces: &[Piece<'_>], start: Option<&str>) -> Read {
        let (mut all, mut damaged, mut notes) = (None::<Parsed<GameFile>>, Vec::new(), Vec::new());
        for (number, &piece) in (1..).zip(pieces) {
            let label = if pieces.len() > 1 { format!("game {number}: ") } else { String::new() };
            match self.one_game(piece, start) {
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
                Err(error) => {
                    // Without this tag it would be written as more of the game above it.
                    let tag = if piece.has_version() { "" } else { "[Ninefold \"1\"]\n" };
                    damaged.push(DamagedGame {
                        number,
                        text: format!("{tag}{}", trim(piece.text)),
                        error,
                    });
                }
            }
        }
        let mut all = all.ok_or_else(|| damaged[0].error.clone())?;
        let faults = damaged
            .iter()
            .map(|game| format!("game {} cannot be read: {}", game.number, game.error));
        all.notes = faults.chain(notes).collect();
        if all.notes.len() > MAX_NOTES + 1 {
            let left_out = all.notes.drain(MAX_NOTES..).count();
            all.notes.push(format!("{left_out} more notes are left out"));
        }
        all.value.damaged = damaged;
        Ok(all)
    }

    fn one_game(
        &self,
        piece: Piece<'_>,
        start: Option<&str>,
    ) -> Result<Parsed<AnyRecord>, ParseError> {
        let sheet = Sheet::new(piece)?;
        let own = sheet.parse::<String>(sheet.start_tag())?;
        let by_start =
            match own.as_deref().or(start).map(|text| trim(text).split(['/', '\n']).count()) {
                Some(5) if !start.is_some_and(AnyRecord::is_link) => Some(GameKind::Five),
                Some(9) if own.is_some_and(|own| own.contains('/')) => Some(GameKind::Ultimate),
                _ => None,
            };
        let kind = self.game.or(sheet.need("Game")?).or(by_start).or(self.default_game);
        crate::for_game!(kind.unwrap_or(GameKind::Ultimate), G => Ok(self.record::<G>(&sheet, start)?.map(AnyRecord::from)))
    }

    /// The game on `sheet`, with its players and its result.
    fn record<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        start: Option<&str>,
    ) -> Result<Parsed<Record<G>>, ParseError> {
        let Parsed { value: game, mut notes, reading, suggestion, is_numeric } =
            self.played::<G>(sheet, start)?;
        let mut record = Record::of_tree(game.tree, game.headers);
        for (side, player) in record.players.iter_mut().enumerate() {
            let role = sheet.parse(ROLE_TAGS[side])?.unwrap_or(Role::Human);
            let as_in_chess =
                || sheet.parse(CHESS_NAME_TAGS[side]).ok()?.filter(|_| !sheet.is_saved());
            let name = sheet.get(NAME_TAGS[side], read_name)?.flatten();
            *player = (name.or_else(as_in_chess).unwrap_or(role.into()), role);
        }
        for (tag, tally) in SCORE_TAGS.into_iter().zip(&mut record.game.score_before) {
            *tally = sheet.get(tag, read_count)?.unwrap_or(0);
        }
        if let Some(note) = sheet.parse::<String>("Note")? {
            record = record.with_note(&note);
        }
        let ended = sheet.get("Result", |result| record.clone().with_result(result, &mut notes))?;
        record = ended.unwrap_or(record);
        if let Some((result, line)) = game.result {
            record =
                record.with_result(&result, &mut notes).map_err(|error| error.on_line(line))?;
        }
        Ok(Parsed { value: record, notes, reading, suggestion, is_numeric })
    }
}

impl AnyRecord {
    /// Whether `text` is meant as a saved game or a link, rather than as a position or a bare list
    /// of moves. It may still be a damaged one.
    pub fn is_record(text: &str) -> bool {
        first_game_is(text, |sheet| sheet.is_saved() || sheet.has("Game"))
    }
}

/// Whether the first game of `text` passes `test`, or is too damaged for it.
fn first_game_is(text: &str, test: fn(&Sheet<'_>) -> bool) -> bool {
    split(&plain(text), true)
        .is_ok_and(|games| Sheet::new(games[0]).ok().is_none_or(|sheet| test(&sheet)))
}

impl FromStr for GameFile {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<GameFile, ParseError> {
        Ok(Reader::new().read(text)?.value)
    }
}

impl FromStr for AnyRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<AnyRecord, ParseError> {
        if !trim(text).is_empty() && !first_game_is(text, |sheet| sheet.is_saved()) {
            return Err(ParseError::new(
                "this is not a saved game: it has no [Ninefold \"1\"] tag",
            ));
        }
        let file: GameFile = text.parse()?;
        crate::for_game!(file.games()[0].kind(), G => Ok(file.only::<G>()?.clone().into()))
    }
}

impl<G: Grid> FromStr for Record<G> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Record<G>, ParseError> {
        GameFile::from(text.parse::<AnyRecord>()?).only().cloned()
    }
}

fn has_single_digits(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && c != '.')
        .all(|word| word.len() < 2 || word.ends_with('.'))
}

/// A name that shows nothing counts as none.
fn read_name(text: &str) -> Result<Option<Name>, ParseError> {
    match text.parse() {
        Err(NameError::Empty) => Ok(None),
        name => name.map(Some).map_err(ParseError::new),
    }
}

fn read_count(text: &str) -> Result<u32, ParseError> {
    text.trim()
        .parse()
        .map_err(|_| ParseError::new(format!("{} is not a number of games", quote(text))))
}
