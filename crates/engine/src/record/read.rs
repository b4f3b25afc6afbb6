//! Games from any text.

use std::str::FromStr;

use super::{AnyRecord, GameFile, NAME_TAGS, ROLE_TAGS, Record};
use crate::game::History;
use crate::games::notation::{
    Form, Headers, Notes, Piece, SCORE_TAGS, Sheet, plain, quote, split, trim,
};
use crate::games::{GameKind, Grid, Notation, ParseError, ParseErrorKind, Parsed, Reader, Reading};
use crate::play::{Name, NameError, Role};
use crate::{Diagnostic, diagnostic};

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
    /// use ninefold::{Notation, Reader, Rules, Ultimate};
    ///
    /// let read = Reader::new().notation(Notation::CodinGame).read("Club final\n4 4, 3 3")?;
    /// assert_eq!(read.value().only::<Ultimate>()?.history().start().rules(), Rules::CodinGame);
    /// assert_eq!(read.notes(), ["skipped the title line \"Club final\""]);
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first fault, with the [readings](ParseError::readings) under which there is none. Also
    /// past 100,000 games, or 256 variations within each other.
    pub fn read(&self, text: &str) -> Result<Parsed<GameFile>, ParseError> {
        self.games(None, text)
    }

    /// As [`read`](Reader::read), for moves that start from `position`, and may be none. With
    /// `startpos` they start where they say, or on the empty board.
    ///
    /// # Errors
    ///
    /// As [`read`](Reader::read), and if the position cannot be.
    pub fn read_from(&self, position: &str, moves: &str) -> Result<Parsed<GameFile>, ParseError> {
        self.games(Some(position), moves)
    }

    /// The main line of the one game in `moves`, from `position` if there is one.
    ///
    /// # Errors
    ///
    /// If the position cannot be, or at the first move that is unreadable or illegal.
    pub fn history<G: Grid>(
        &self,
        position: Option<&str>,
        moves: &str,
    ) -> Result<History<G>, ParseError> {
        let position = position.unwrap_or("startpos");
        Ok(self.game(G::KIND).read_from(position, moves)?.value.only()?.history().clone())
    }

    fn games(&self, start: Option<&str>, text: &str) -> Read {
        let (is_empty, text) = (trim(text).is_empty(), plain(text));
        let pieces = split(&text)?;
        if start.is_none() && pieces[0].is_blank() {
            return Err(ParseError::new(if is_empty {
                diagnostic!("empty"; "it is empty")
            } else {
                diagnostic!("no-moves"; "there are no moves")
            }));
        }
        let read = |reader: Reader| reader.all_games(&pieces, start);
        let whole = |way: Reading| Some(read(way.reader()).ok().filter(is_whole)?.is_numeric);
        let advise = |error| {
            self.advise(error, |way| (text.len() <= MAX_ADVISED_BYTES).then(|| whole(way))?)
        };
        let mut games =
            self.either_game(read).map_err(|it| self.refine(advise(it), &text, read))?;
        if pieces[0].form == Form::Link && has_number(&text, |word| word.len() <= 2) {
            games.notes.insert(
                0,
                diagnostic!("only-the-link"; "only the link was read, and not the words around it"),
            );
        }
        // A game that says neither its rules nor its notation may only have been misread.
        let doubted = games.value.damaged().find(|game| !pieces[game.0 - 1].has_version());
        let is_open = |way: &Reading| {
            self.game.is_none_or(|game| game == way.game)
                && self.rules.is_none_or(|rules| way.rules == Some(rules))
        };
        let advised = doubted.map(|(_, error)| advise(error.clone()));
        advised.filter(|error| error.readings().iter().any(is_open)).map_or(Ok(games), Err)
    }

    /// The fault of the game or the notation that `text` turns out to be in, or else `error`.
    fn refine(&self, error: ParseError, text: &str, read: impl Fn(Reader) -> Read) -> ParseError {
        let has_notation = self.notation.unwrap_or_default() != Notation::Ninefold;
        if let Some(likeliest) = error.readings().first() {
            let own = read(self.game(self.game.unwrap_or(likeliest.game))).err();
            return own.map(|own| own.with_readings(error.readings().to_vec())).unwrap_or(error);
        } else if has_notation || has_number(text, |word| word.len() > 1) {
            return error;
        }
        // A move of CodinGame is two words. A second move that is illegal tells nothing.
        let is_further = |other: &ParseError| {
            let least = if other.kind() == ParseErrorKind::IllegalMove { 3 } else { 2 };
            other.ply().is_some_and(|ply| ply >= least && Some(2 * ply) >= error.ply())
        };
        let other = read(self.notation(Notation::CodinGame)).err().filter(is_further);
        let other = other.filter(|other| *other != error);
        other.map_or(error, |other| {
            other.or_else_say(
                diagnostic!("read-as-codingame"; "read as CodinGame's rows and columns"),
            )
        })
    }

    /// Takes the games that do not say what they are for the kind that more of the text is legal in.
    fn either_game(&self, read: impl Fn(Reader) -> Read) -> Read {
        // Only Ultimate has a choice of rules and notations.
        let has_notation = self.notation.unwrap_or_default() != Notation::Ninefold;
        if self.game.is_some() || self.rules.is_some() || has_notation {
            return read(self.default_game(GameKind::Ultimate));
        }
        let first = self.default_game.unwrap_or(GameKind::Ultimate);
        let second = if first == GameKind::Five { GameKind::Ultimate } else { GameKind::Five };
        let other = || read(self.default_game(second));
        match read(self.default_game(first)) {
            Ok(mut games) if is_whole(&games) => {
                if games.is_numeric
                    && other().is_ok_and(|it| is_whole(&it) && it.value != games.value)
                {
                    let note = diagnostic!("legal-in-both", game = first; "the moves were read as {first}, but are legal in {second} too");
                    games.notes.insert(0, note);
                }
                Ok(games)
            }
            Err(error) if error.kind() == ParseErrorKind::Ambiguous => Err(error),
            one => std::cmp::max_by_key(other(), one, |read| match read {
                Ok(read) => (read.value.games().len(), None),
                Err(error) => (0, Some(error.progress())),
            }),
        }
    }

    fn all_games(&self, pieces: &[Piece<'_>], start: Option<&str>) -> Read {
        let (mut games, mut damaged) = (Vec::new(), Vec::new());
        for ((number, piece), sheet) in (1..).zip(pieces).zip(Sheet::all(pieces)) {
            let read = |sheet| self.one_game(&sheet, start).map_err(|error| sheet.locate(error));
            match sheet.and_then(read) {
                Ok(game) if pieces.len() == 1 => return Ok(game.map(GameFile::from)),
                Ok(game) => games.push((number, game)),
                Err(error) => {
                    // Without this tag it would be written as more of the game above it.
                    let tag = if piece.has_version() { "" } else { "[Ninefold \"1\"]\n" };
                    damaged.push((number, format!("{tag}{}", trim(piece.text)), error));
                }
            }
        }
        games.first().ok_or_else(|| damaged[0].2.clone())?;
        let faults = damaged.iter().map(|(number, _, error)| {
            let said = diagnostic!("damaged-game", number; "game {number} cannot be read: {error}");
            said.around(error.clone().into())
        });
        let remarks = games.iter().flat_map(|(number, game)| {
            let of_game = move |it: &Diagnostic| {
                diagnostic!("in-game", number; "game {number}: {it}").around(it.clone())
            };
            game.diagnostics().iter().map(of_game)
        });
        let total = damaged.len() + games.iter().map(|it| it.1.notes().len()).sum::<usize>();
        let shown = if total > MAX_NOTES + 1 { MAX_NOTES } else { total };
        let mut notes = Notes::default();
        faults.chain(remarks).take(shown).for_each(|note| notes.push(note));
        if let count @ 1.. = total - shown {
            notes.push(diagnostic!("more-notes", count; "{count} more notes are left out"));
        }
        let is_numeric = games.iter().any(|(_, game)| game.is_numeric);
        let games = games.into_iter().map(|(_, game)| game.value).collect();
        Ok(Parsed { value: GameFile { games, damaged }, notes, suggestion: None, is_numeric })
    }

    fn one_game(
        &self,
        sheet: &Sheet,
        start: Option<&str>,
    ) -> Result<Parsed<AnyRecord>, ParseError> {
        let own = sheet.parse::<String>(sheet.start_tag())?;
        let position = own.as_deref().or(start.filter(|it| !it.contains('='))).unwrap_or("");
        let by_rows = match trim(position).split(['/', '\n']).count() {
            5 => Some(GameKind::Five),
            count => (count == 9 && position.contains('/')).then_some(GameKind::Ultimate),
        };
        let kind = self.game.or(sheet.need("Game")?).or(by_rows).or(self.default_game);
        crate::for_game!(kind.unwrap_or(GameKind::Ultimate), G => Ok(self.record::<G>(sheet, start)?.map(AnyRecord::from)))
    }

    /// The game on `sheet`, with its players and its result.
    fn record<G: Grid>(
        &self,
        sheet: &Sheet,
        start: Option<&str>,
    ) -> Result<Parsed<Record<G>>, ParseError> {
        let Parsed { value: game, mut notes, suggestion, is_numeric } =
            self.played::<G>(sheet, start)?;
        let tags = sheet.other_tags(game.tree.start().rule_set().is_some());
        let mut record = Record::of_tree(game.tree, Headers { heading: game.heading, tags });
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
            record = record.with_result(result, &mut notes).map_err(|error| error.on_line(line))?;
        }
        Ok(Parsed { value: record, notes, suggestion, is_numeric })
    }
}

impl AnyRecord {
    /// Whether `text` is meant as a saved game or a link, rather than as a position or a bare list
    /// of moves. It may still be a damaged one.
    pub fn is_record(text: &str) -> bool {
        let names_game = |sheet: Sheet<'_>| sheet.is_saved() || sheet.has("Game");
        split(&plain(text)).is_ok_and(|games| Sheet::new(games[0]).ok().is_none_or(names_game))
    }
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
        if !trim(text).is_empty() && !AnyRecord::is_record(text) {
            return Err(ParseError::new(
                diagnostic!("missing-tag", tag = "Game"; "this is not a saved game: it has no Game tag"),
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

fn is_whole(read: &Parsed<GameFile>) -> bool {
    read.value.damaged.is_empty()
}

/// Whether a word of `text` is a number that passes `test`.
fn has_number(text: &str, test: fn(&str) -> bool) -> bool {
    let mut words = text.split(|c: char| c.is_whitespace() || ",;[]()".contains(c));
    words.any(|word| word.parse::<u8>().is_ok() && test(word))
}

/// A name that shows nothing counts as none.
fn read_name(text: &str) -> Result<Option<Name>, ParseError> {
    match text.parse() {
        Err(NameError::Empty) => Ok(None),
        name => name.map(Some).map_err(ParseError::new),
    }
}

fn read_count(text: &str) -> Result<u32, ParseError> {
    text.trim().parse().map_err(|_| {
        ParseError::new(
            diagnostic!("no-count", text = quote(text); "{text} is not a number of games"),
        )
    })
}
