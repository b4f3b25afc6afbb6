//! The text of one game, whose tags have been read.

use std::borrow::Cow;
use std::str::FromStr;

use super::brackets;
use super::error::{ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::link::{Link, SCORE_TAGS};
use super::spelling::Notation;
use super::split::{Form, Piece};
use super::text::unescape;
use super::title::Titled;
use super::token::{Lexeme, Token};
use crate::games::Rules;
use crate::games::tree::tidy;
use crate::{Diagnostic, diagnostic};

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

impl<'a> Tag<'a> {
    /// A tag, or one of Ninefold's own that is written wrongly.
    fn of(Lexeme { token, line, .. }: Lexeme<'a>) -> Option<Tag<'a>> {
        let (name, value) = match token {
            Token::Tag { name, value } => (name, Some(unescape(value, &['"']))),
            Token::Aside(text) | Token::Bad(_, text, _) => (brackets::name(text)?.0, None),
            _ => return None,
        };
        (value.is_some() || is_own(name, true)).then_some(Tag { name, value, line })
    }
}

#[derive(Default)]
pub(crate) struct Sheet<'a> {
    pub(super) text: Cow<'a, str>,
    /// 0 for a link or a position by itself, which has no lines.
    first_line: usize,
    tags: Vec<Tag<'a>>,
    is_own_link: bool,
    /// The notation of the moves, if it identifies itself.
    pub(super) notation: Option<Notation>,
    /// The rules of the last `Rules` tag so far in its file, or else of the first.
    pub(super) carried: Option<Rules>,
}

impl<'a> Sheet<'a> {
    /// The version is checked before all else, since a newer one may differ in any other way.
    pub fn new(Piece { text, line, form }: Piece<'a>) -> Result<Sheet<'a>, ParseError> {
        let line = if line == 1 && form != Form::Moves { 0 } else { line };
        let mut sheet = Sheet { first_line: line, ..Sheet::default() };
        let tag = |(name, value)| Tag { name, value: Some(value), line };
        match form {
            Form::Position => sheet.tags.push(tag(("Start", text.to_owned()))),
            Form::Link => {
                let link = Link::read(text).map_err(|error| sheet.locate(error))?;
                (sheet.text, sheet.is_own_link) = (link.moves.into(), link.is_own);
                sheet.tags.extend(link.tags.into_iter().map(tag));
            }
            // Python prints a tuple, or several pairs, where JSON has a list.
            Form::Moves if brackets::is_tuple(text) => {
                let is_single = text.matches('(').count() == 1;
                let list = text.replace(|c| is_single && "()".contains(c), "");
                sheet.text = format!("[{list}]").into();
            }
            Form::Moves => {
                sheet.tags.extend(Titled::new(Lexer::new(text, line)).filter_map(Tag::of));
                sheet.text = text.into();
            }
        }
        let notation =
            sheet.lexemes().find_map(|it| it.token.word().map(Notation::of_word)).flatten();
        sheet.get("Ninefold", |text| ParseErrorKind::check_version("game", text, VERSION))?;
        Ok(Sheet { notation, ..sheet })
    }

    /// The sheets of a file.
    pub fn all(pieces: &[Piece<'a>]) -> impl Iterator<Item = Result<Sheet<'a>, ParseError>> {
        let tagged = |sheet: &Sheet<'_>| sheet.parse::<Rules>("Rules").ok()?;
        let mut sheets = pieces.iter().filter(|_| pieces.len() > 1).flat_map(|&it| Sheet::new(it));
        let mut carried = sheets.find_map(|sheet| tagged(&sheet));
        pieces.iter().map(move |&piece| {
            let sheet = Sheet::new(piece)?;
            carried = tagged(&sheet).or(carried);
            Ok(Sheet { carried, ..sheet })
        })
    }

    pub(super) fn lexemes(&self) -> Titled<'_> {
        Titled::new(Lexer::new(&self.text, self.first_line))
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
        if let Some(again) = found.next() {
            let error = ParseError::new(
                diagnostic!("second-tag", tag = name; "a second {name} tag: a game has each tag once"),
            );
            return Err(error.on_line(again.line));
        }
        let unquoted = || {
            Err(ParseError::new(
                diagnostic!("unquoted-tag", tag = name; "expected [{name} \"value\"]"),
            ))
        };
        tag.value
            .as_deref()
            .map_or_else(unquoted, read)
            .map(Some)
            .map_err(|it| it.on_line(tag.line))
    }

    pub fn parse<T: FromStr<Err: Into<Diagnostic>>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, ParseError> {
        self.get(name, |value| value.parse().map_err(ParseError::new))
    }

    /// As [`parse`](Sheet::parse), for a tag that a saved game must have.
    pub fn need<T: FromStr<Err: Into<Diagnostic>>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, ParseError> {
        if self.is_saved() && !self.has(name) {
            return Err(ParseError::new(
                diagnostic!("missing-tag", tag = name; "the saved game has no {name} tag"),
            ));
        }
        self.parse(name)
    }

    /// The name of the tag that holds the start. Other tools have their own.
    pub fn start_tag(&self) -> &'static str {
        let foreign = ["FEN", "Position"].into_iter().find(|name| self.has(name));
        foreign.filter(|_| !self.is_saved() && !self.has("Start")).unwrap_or("Start")
    }

    /// The tags that mean nothing in a game that `has_rules` to choose from, or has none.
    pub fn other_tags(&self, has_rules: bool) -> Vec<(String, String)> {
        let start = self.start_tag();
        let is_other =
            |tag: &&Tag<'_>| !is_own(tag.name, has_rules) && !tag.name.eq_ignore_ascii_case(start);
        let others = self.tags.iter().filter(is_other);
        others.filter_map(|tag| Some((tag.name.to_owned(), tidy(tag.value.as_ref()?)))).collect()
    }

    /// Any error in a later game has a line.
    pub fn locate(&self, error: ParseError) -> ParseError {
        if self.first_line > 1 { error.on_line(self.first_line) } else { error }
    }
}

fn is_own(name: &str, has_rules: bool) -> bool {
    let rules = has_rules.then_some("Rules");
    OWN_TAGS.into_iter().chain(SCORE_TAGS).chain(rules).any(|own| own.eq_ignore_ascii_case(name))
}
