//! The text of one game, whose tags have been read.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use super::brackets;
use super::error::{ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::link::{Link, SCORE_TAGS};
use super::spelling::Notation;
use super::split::{Form, Piece};
use super::text::{quote, unescape};
use super::title::Titled;
use super::token::Token;
use crate::games::tree::tidy;

/// The newest version of the format of saved games.
const VERSION: u32 = 3;

/// With the score's, the tags that have a meaning in every game.
const OWN_TAGS: [&str; 9] =
    ["Ninefold", "Game", "Start", "X", "O", "XPlayer", "OPlayer", "Result", "Note"];

/// What a saved game holds, beside its moves, that means nothing to Ninefold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Headers {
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
    pub(super) form: Form,
    tags: Vec<Tag<'a>>,
    is_own_link: bool,
    /// The notation of the moves, if it identifies itself.
    pub(super) notation: Option<Notation>,
}

impl<'a> Sheet<'a> {
    /// The version is checked before all else, since a newer one may differ in any other way.
    pub fn new(Piece { text, line, form }: Piece<'a>) -> Result<Sheet<'a>, ParseError> {
        let tag = |(name, value)| Tag { name, value: Some(value), line };
        let mut sheet = Sheet {
            text: text.into(),
            first_line: line,
            form,
            tags: Vec::new(),
            is_own_link: false,
            notation: None,
        };
        let mut tags = match form {
            Form::Moves { .. } => Vec::new(),
            Form::Position => vec![tag(("Start", std::mem::take(&mut sheet.text).into_owned()))],
            Form::Link { .. } => {
                let link = Link::read(text).map_err(|error| sheet.locate(error))?;
                (sheet.text, sheet.is_own_link) = (link.moves.into(), link.is_own);
                link.tags.into_iter().map(tag).collect()
            }
        };
        let first_move = sheet.lexemes().find_map(|lexeme| match lexeme.token {
            Token::Word(word) => Some(word),
            _ => None,
        });
        sheet.notation = first_move.and_then(Notation::of_word);
        if let Form::Moves { is_file } = form {
            for lexeme in Titled::new(Lexer::new(text, line), is_file) {
                let (name, value) = match lexeme.token {
                    Token::Tag { name, value } => (name, Some(unescape(value, &['"']))),
                    Token::Aside(text) | Token::Bad(_, text, _) => match brackets::name(text) {
                        Some((name, _)) if is_own(name, true) => (name, None),
                        _ => continue,
                    },
                    _ => continue,
                };
                tags.push(Tag { name, value, line: lexeme.line });
            }
        }
        sheet.tags = tags;
        sheet.get("Ninefold", check_version)?;
        Ok(sheet)
    }

    pub(super) fn lexemes(&self) -> Titled<'_> {
        Titled::new(
            Lexer::new(&self.text, self.first_line),
            self.form == Form::Moves { is_file: true },
        )
    }

    /// Whether Ninefold wrote it, as a saved game or a link.
    pub fn is_saved(&self) -> bool {
        self.is_own_link || self.has("Ninefold")
    }

    pub fn has(&self, name: &str) -> bool {
        self.tags.iter().any(|tag| tag.name.eq_ignore_ascii_case(name))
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

    /// The tags that mean nothing in a game that `has_rules` to choose from, or has none.
    pub(super) fn other_tags(&self, has_rules: bool) -> Vec<(String, String)> {
        let start = self.start_tag();
        let is_other =
            |tag: &&Tag<'_>| !is_own(tag.name, has_rules) && !tag.name.eq_ignore_ascii_case(start);
        let others = self.tags.iter().filter(is_other);
        others.filter_map(|tag| Some((tag.name.to_owned(), tidy(tag.value.as_ref()?)))).collect()
    }

    /// A link or a position by itself has no lines, and any error in a later game has one.
    pub fn locate(&self, error: ParseError) -> ParseError {
        match (self.first_line, error.line()) {
            (1, _) if !matches!(self.form, Form::Moves { .. }) => error.without_line(),
            (2.., None) => error.on_line(self.first_line),
            _ => error,
        }
    }
}

fn is_own(name: &str, has_rules: bool) -> bool {
    let rules = has_rules.then_some("Rules");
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
