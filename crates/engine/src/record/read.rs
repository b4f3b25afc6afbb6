//! A saved game from text.

use std::convert::Infallible;
use std::str::FromStr;

use super::tags::Tags;
use super::{AnyRecord, NAME_TAGS, RESULTS, ROLE_TAGS, Record, SCORE_TAGS, VERSION, result_word};
use crate::game::History;
use crate::games::notation::link::Link;
use crate::games::notation::{quote, trim, unix_lines};
use crate::games::{GameKind, Grid, ParseError, ParseErrorKind, Parsed, Reader, Rules};
use crate::names::lookup;
use crate::play::{Ending, Role};

impl AnyRecord {
    /// Whether `text` is meant as a saved game, rather than as a position or a bare list of moves.
    /// It may still be a damaged one.
    pub fn is_record(text: &str) -> bool {
        let text = unix_lines(text);
        Link::is_link(&text) || Tags(&text).has("Ninefold") || Tags(&text).has("Game")
    }

    /// As `parse`, but also returns the title line that was skipped, as [`Reader::titled`] does.
    ///
    /// # Errors
    ///
    /// If the text is not a saved game, is one of a newer version, or contradicts itself.
    pub fn titled(text: &str) -> Result<Parsed<AnyRecord>, ParseError> {
        if Link::is_link(text) {
            return AnyRecord::titled(&saved_form(text)?).map_err(ParseError::without_line);
        }
        let text = unix_lines(text);
        let tags = Tags(&text);
        match kind(tags)? {
            GameKind::Five => Ok(read(tags)?.map(AnyRecord::Five)),
            GameKind::Ultimate => Ok(read(tags)?.map(AnyRecord::Ultimate)),
        }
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
        if Link::is_link(text) {
            return saved_form(text)?.parse().map_err(ParseError::without_line);
        }
        let text = unix_lines(text);
        match kind(Tags(&text))? {
            kind if kind == G::KIND => Ok(read(Tags(&text))?.value),
            kind => Err(ParseErrorKind::wrong_game(kind, G::KIND)),
        }
    }
}

fn saved_form(link: &str) -> Result<String, ParseError> {
    let link = Link::read(link)?;
    let escape =
        |value: &str| value.replace('\\', r"\\").replace('"', "\\\"").replace(['\n', '\r'], "\t");
    let tags: String =
        link.tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect();
    Ok(format!("[Ninefold \"1\"]\n{tags}1. {}", link.moves))
}

/// The version comes before all else, since a newer file may differ in any other way.
fn kind(tags: Tags<'_>) -> Result<GameKind, ParseError> {
    if tags.get("Ninefold", check_version)?.is_some() {
        tags.need("Game", str::parse)
    } else if trim(tags.0).is_empty() {
        Err(ParseError::new("this is not a saved game: it is empty"))
    } else {
        Err(ParseError::new(format!(
            "this is not a saved game: it has no [Ninefold \"{VERSION}\"] tag"
        )))
    }
}

fn check_version(text: &str) -> Result<(), String> {
    match text.trim().parse::<f64>() {
        Ok(version) if version == f64::from(VERSION) => Ok(()),
        Ok(version) if version > f64::from(VERSION) => Err(format!(
            "this game was saved by a newer Ninefold, in version {} of the format, and this one \
             reads up to version {VERSION}: update Ninefold to open it",
            quote(text)
        )),
        _ => Err(format!("{} is not a version of the format: expected {VERSION}", quote(text))),
    }
}

fn read<G: Grid>(tags: Tags<'_>) -> Result<Parsed<Record<G>>, ParseError> {
    let (history, title) = read_history(tags)?;
    let mut record = Record::new(history);
    for (side, player) in record.players.iter_mut().enumerate() {
        let role: Role = tags.get(ROLE_TAGS[side], str::parse)?.unwrap_or(Role::Human);
        *player = (tags.get(NAME_TAGS[side], str::parse)?.unwrap_or(role.into()), role);
    }
    for (tag, tally) in SCORE_TAGS.into_iter().zip(&mut record.score_before) {
        *tally = tags.get(tag, read_count)?.unwrap_or(0);
    }
    if let Some(note) = tags.get("Note", |note| Ok::<_, Infallible>(note.to_owned()))? {
        record = record.with_note(&note);
    }
    let ended = tags.get("Result", |result| with_result(record.clone(), result))?;
    Ok(Parsed { value: ended.unwrap_or(record), title })
}

fn read_history<G: Grid>(tags: Tags<'_>) -> Result<(History<G>, Option<String>), ParseError> {
    let rules = match G::KIND {
        GameKind::Five => Rules::default(),
        GameKind::Ultimate => tags.need("Rules", str::parse)?,
    };
    let reader = Reader::new().rules(rules);
    let start = tags.get("Start", |text| reader.position(text))?.unwrap_or(G::empty(rules));
    let moves = tags.moves()?;
    let (moves, title) = reader.without_title::<G>(&moves);
    Ok((reader.play_list(start, &moves)?, title))
}

fn read_count(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| format!("{} is not a number of games", quote(text)))
}

/// Moves that were added may finish an unfinished game. A result that the moves do not bear out
/// is an error, since the file may have been cut short.
fn with_result<G: Grid>(record: Record<G>, text: &str) -> Result<Record<G>, String> {
    let (stated, word) =
        lookup("result", text, &RESULTS, |(_, word)| word).map_err(|e| e.to_string())?;
    let Some(stated) = stated else { return Ok(record) };
    let record = record.with_ending(stated);
    let actual = match record.ending {
        ending if ending == Some(stated) => return Ok(record),
        None if stated == Ending::Agreed => "a side can still win after the last move",
        None => "the moves stop before the end of the game",
        Some(_) => "the moves end the game otherwise",
    };
    Err(format!(
        "the result is \"{word}\", but {actual}: if the moves are right, change the result to \"{}\"",
        result_word(record.ending)
    ))
}
