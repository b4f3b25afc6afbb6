//! The text of one game, whose tags have been read.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use super::lexer::{Lexer, Token};
use super::link::{Link, SCORE_TAGS};
use super::split::split;
use super::text::unescape;
use super::{Notation, ParseError, ParseErrorKind, brackets, quote};
use crate::games::tree::tidy;
use crate::games::{GameKind, Rules};

/// The newest version of the format of saved games.
const VERSION: u32 = 3;

/// With the score's, the tags that have a meaning in every game.
const OWN_TAGS: [&str; 9] =
    ["Ninefold", "Game", "Start", "X", "O", "XPlayer", "OPlayer", "Result", "Note"];

/// What a saved game holds, beside its moves, that means nothing to Ninefold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Margin {
    /// The lines above the tags.
    pub heading: Vec<String>,
    pub tags: Vec<(String, String)>,
}

struct Tag<'a> {
    name: &'a str,
    /// `None` if it is not in quotes.
    value: Option<String>,
    line: usize,
}

pub(crate) struct Sheet<'a> {
    text: Cow<'a, str>,
    first_line: usize,
    reads_titles: bool,
    tags: Vec<Tag<'a>>,
    is_link: bool,
    /// The notation of the moves, if it identifies itself.
    pub notation: Option<Notation>,
}

impl<'a> Sheet<'a> {
    /// The only game of a text with line feeds for line ends.
    pub fn only(text: &'a str, reads_titles: bool) -> Result<Sheet<'a>, ParseError> {
        let games = split(text, reads_titles)?;
        let first = Sheet::new(games[0], reads_titles)?;
        let Some(&(line, _)) = games.get(1) else { return Ok(first) };
        Err(ParseError::new(format!("there are {} games, where one is expected", games.len()))
            .on_line(line))
    }

    /// One of the games that [`split`] found. Its version is checked before all else, since a newer
    /// one may differ in any other way.
    pub fn new(
        (first_line, text): (usize, &'a str),
        reads_titles: bool,
    ) -> Result<Sheet<'a>, ParseError> {
        let mut sheet = Sheet {
            text: text.into(),
            first_line,
            reads_titles,
            tags: Vec::new(),
            is_link: false,
            notation: None,
        };
        if Link::is_link(text) {
            sheet.is_link = true;
            let link = Link::read(text).map_err(|error| sheet.locate(error))?;
            let tag = |(name, value)| Tag { name, value: Some(value), line: first_line };
            sheet.tags = link.tags.into_iter().map(tag).collect();
            return Ok(Sheet { text: link.moves.into(), reads_titles: false, ..sheet });
        }
        let mut has_moves = false;
        for lexeme in Lexer::new(text, first_line, reads_titles) {
            let mut add = |name, value| sheet.tags.push(Tag { name, value, line: lexeme.line });
            match lexeme.token {
                Token::Tag { name, value } => add(name, Some(unescape(value, &['"']))),
                Token::Aside(text) | Token::Bad(_, text, _) => match brackets::name(text) {
                    Some((name, _)) if is_own(name, GameKind::Ultimate) => add(name, None),
                    _ => {}
                },
                Token::Word(word) if !has_moves || word.starts_with(['x', 'X', 'o', 'O']) => {
                    (sheet.notation, has_moves) = (Notation::of_word(word), true);
                }
                _ => {}
            }
        }
        sheet.get("Ninefold", check_version)?;
        Ok(sheet)
    }

    /// The moves again, with a title taken for some.
    pub(super) fn without_title(&self) -> Sheet<'_> {
        Sheet { text: Cow::Borrowed(&self.text), reads_titles: false, tags: Vec::new(), ..*self }
    }

    pub(super) fn lexer(&self) -> Lexer<'_> {
        Lexer::new(&self.text, self.first_line, self.reads_titles)
    }

    /// Whether Ninefold wrote it, as a saved game or a link.
    pub fn is_saved(&self) -> bool {
        self.is_link || self.has("Ninefold")
    }

    pub fn has(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    pub fn has_tags(&self) -> bool {
        !self.tags.is_empty()
    }

    /// What `read` makes of a tag's value, if the tag is there. Errors get the tag's line.
    pub fn get<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        let mut found = self.tags.iter().filter(|tag| tag.name.eq_ignore_ascii_case(name));
        let Some(tag) = found.next() else { return Ok(None) };
        let (read, line) = match (&tag.value, found.next()) {
            (_, Some(again)) => (
                Err(ParseError::new(format!("a second {name} tag: a game has each tag once"))),
                again.line,
            ),
            (None, _) => (Err(ParseError::new(format!("expected [{name} \"value\"]"))), tag.line),
            (Some(value), _) => (read(value), tag.line),
        };
        read.map(Some).map_err(|error| self.locate(error.on_line(line)))
    }

    pub fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, ParseError> {
        self.get(name, |value| value.parse().map_err(ParseError::new))
    }

    /// As [`parse`](Sheet::parse), for a tag that a saved game must have.
    pub fn need<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, ParseError> {
        match self.parse(name)? {
            None if self.is_saved() => {
                Err(self.locate(ParseError::new(format!("the saved game has no {name} tag"))))
            }
            value => Ok(value),
        }
    }

    /// The name of the tag that holds the start. Other tools have their own.
    pub fn start_tag(&self) -> &'static str {
        let foreign = ["FEN", "Position"].into_iter().find(|name| self.has(name));
        foreign.filter(|_| !self.is_saved() && !self.has("Start")).unwrap_or("Start")
    }

    /// The rules that the moves imply.
    pub fn implied_rules(&self) -> Option<Rules> {
        self.notation.and_then(Notation::implied_rules)
    }

    /// The tags that mean nothing in a game of this `kind`.
    pub fn other_tags(&self, kind: GameKind) -> Vec<(String, String)> {
        let start = self.start_tag();
        let others = self
            .tags
            .iter()
            .filter(|tag| !is_own(tag.name, kind) && !tag.name.eq_ignore_ascii_case(start));
        others.filter_map(|tag| Some((tag.name.to_owned(), tidy(tag.value.as_ref()?)))).collect()
    }

    /// A link by itself has no lines, and any error in a later game has one.
    pub fn locate(&self, error: ParseError) -> ParseError {
        match (self.first_line, error.line()) {
            (1, _) if self.is_link => error.without_line(),
            (2.., None) => error.on_line(self.first_line),
            _ => error,
        }
    }
}

fn is_own(name: &str, kind: GameKind) -> bool {
    let rules = (kind == GameKind::Ultimate).then_some("Rules");
    OWN_TAGS.into_iter().chain(SCORE_TAGS).chain(rules).any(|own| own.eq_ignore_ascii_case(name))
}

fn check_version(text: &str) -> Result<(), ParseError> {
    match text.trim().parse::<f64>() {
        Ok(version) if (1..=VERSION).any(|known| version == f64::from(known)) => Ok(()),
        Ok(version) if version > f64::from(VERSION) => Err(ParseErrorKind::NewerVersion.because(format!(
            "this game was saved by a newer Ninefold, in version {} of the format, and this one \
             reads up to version {VERSION}: update Ninefold to open it",
            quote(text)
        ))),
        _ => Err(ParseError::new(format!("{} is not a version of the format: expected 1 to {VERSION}", quote(text)))),
    }
}
