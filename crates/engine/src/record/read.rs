//! A saved game from text.

use std::str::FromStr;

use super::{AnyRecord, NAME_TAGS, ROLE_TAGS, Record};
use crate::games::notation::link::{Link, SCORE_TAGS};
use crate::games::notation::sheet::Sheet;
use crate::games::notation::{Played, Source, quote, trim, unix_lines};
use crate::games::{GameKind, Grid, ParseError, ParseErrorKind, Parsed, Reader, Reading};
use crate::play::{Name, NameError, Role};

/// What chess calls the players.
const CHESS_NAME_TAGS: [&str; 2] = ["White", "Black"];

impl AnyRecord {
    /// Whether `text` is meant as a saved game or a link, rather than as a position or a bare list
    /// of moves. It may still be a damaged one.
    pub fn is_record(text: &str) -> bool {
        let names_game = |sheet: Sheet<'_>| sheet.is_saved() || sheet.has("Game");
        Link::is_link(text) || Sheet::new((1, &unix_lines(text)), true).map_or(true, names_game)
    }

    /// As `parse`, but also returns the title line that was skipped, as [`Reader::titled`] does,
    /// and any other notes.
    ///
    /// # Errors
    ///
    /// If the text is not one saved game, is one of a newer version, or contradicts itself.
    pub fn titled(text: &str) -> Result<Parsed<AnyRecord>, ParseError> {
        let text = unix_lines(text);
        let (sheet, kind) = only_saved_game(&text)?;
        crate::for_game!(kind, G => Ok(read_advised::<G>(&sheet, &text)?.map(AnyRecord::from)))
    }
}

impl FromStr for AnyRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<AnyRecord, ParseError> {
        Ok(AnyRecord::titled(text)?.value)
    }
}

impl<G: Grid> FromStr for Record<G> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Record<G>, ParseError> {
        let text = unix_lines(text);
        match only_saved_game(&text)? {
            (sheet, kind) if kind == G::KIND => Ok(read_advised(&sheet, &text)?.value),
            (_, kind) => Err(ParseErrorKind::wrong_game(kind, G::KIND)),
        }
    }
}

fn only_saved_game(text: &str) -> Result<(Sheet<'_>, GameKind), ParseError> {
    let sheet = Sheet::only(text, true)?;
    match sheet.need("Game")? {
        Some(kind) if sheet.is_saved() => Ok((sheet, kind)),
        _ if trim(text).is_empty() => Err(ParseError::new("this is not a saved game: it is empty")),
        _ => Err(ParseError::new("this is not a saved game: it has no [Ninefold \"1\"] tag")),
    }
}

fn read_advised<G: Grid>(sheet: &Sheet<'_>, text: &str) -> Result<Parsed<Record<G>>, ParseError> {
    let read = |reader: Reader| {
        reader.record::<G>(sheet, Source { position: None, moves: text, is_file: true })
    };
    let reread = |other: Reading| match other.game() {
        kind if kind == G::KIND => Ok(read(other.reader())?.map(drop)),
        kind => Err(ParseErrorKind::wrong_game(G::KIND, kind)),
    };
    Reader::new().advise(read(Reader::new()), reread)
}

impl Reader {
    /// The game on `sheet`, with its players and its result.
    pub(super) fn record<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        source: Source<'_>,
    ) -> Result<Parsed<Record<G>>, ParseError> {
        let (Played { tree, margin, result }, mut parsed) =
            self.played::<G>(sheet, source)?.split();
        let mut record = Record::of_tree(tree, margin);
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
        let ended =
            sheet.get("Result", |result| record.clone().with_result(result, &mut parsed.notes))?;
        record = ended.unwrap_or(record);
        if let Some((result, line)) = result {
            record = record
                .with_result(&result, &mut parsed.notes)
                .map_err(|error| error.on_line(line))?;
        }
        Ok(parsed.map(|()| record))
    }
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
