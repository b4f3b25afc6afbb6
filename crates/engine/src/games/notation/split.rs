//! Finding where each game of a text starts.

use std::collections::HashSet;

use super::brackets;
use super::error::{ParseError, ParseErrorKind};
use super::lexer::Lexer;
use super::link::Link;
use super::position::looks_like_position;
use super::text::trim;
use super::title::Titled;
use super::token::{Lexeme, Prose, Token};
use crate::diagnostic;

/// The most games that a text may hold.
const MAX_GAMES: usize = 100_000;

/// How deep variations may lie within each other. No game is long enough to need as many.
const MAX_NESTING: usize = 256;

/// The text of one game.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub text: &'a str,
    pub line: usize,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// Moves, perhaps with a title and tags.
    Moves,
    Link,
    Position,
}

impl Piece<'_> {
    pub fn is_blank(&self) -> bool {
        self.form == Form::Moves && Lexer::tokens(self.text).all(|it| matches!(it, Token::Aside(_)))
    }

    /// Whether it has the tag that starts a saved game.
    pub fn has_version(&self) -> bool {
        Lexer::tokens(self.text).any(|token| token.is_tag("Ninefold"))
    }
}

/// The games of a text with line feeds for line ends. There is at least one.
pub(crate) fn split(text: &str) -> Result<Vec<Piece<'_>>, ParseError> {
    if brackets::is_object(text) {
        let cause = diagnostic!("json-object"; "a JSON object is not read: give only the moves, position or link in it");
        return Err(ParseError::new(cause));
    }
    // This count is far quicker than reading.
    check_count(text.matches("[Ninefold \"").count())?;
    let mut games = links(text);
    if games.is_empty() && looks_like_position(text) {
        games = positions(text);
    } else if games.is_empty() {
        let (mut lexer, mut line, mut offset) = (Lexer::new(text, 1), 1, 0);
        while let Some(next) = next_game(Titled::new(lexer.clone()))? {
            games.push(Piece { text: &text[offset..next.offset], line, form: Form::Moves });
            check_count(games.len())?;
            (lexer, line, offset) = (lexer.restarted(next), next.line, next.offset);
        }
        games.push(Piece { text: &text[offset..], line, form: Form::Moves });
    }
    check_count(games.len())?;
    Ok(games)
}

/// The links of a message. A game that only mentions a link has none.
pub(crate) fn links(text: &str) -> Vec<Piece<'_>> {
    let starts_with_link = trim(text).split_whitespace().next().is_some_and(Link::is_game);
    let is_game = |line: &str| {
        let tokens = || Lexer::tokens(line);
        let is_list = tokens().all(|it| it.word().is_none() || it.is_move(Prose::Any))
            && (tokens().any(|it| it.is_move(Prose::Never)) || tokens().count() > 2);
        let has_tag = tokens().any(|it| matches!(it, Token::Tag { .. }));
        has_tag || line.contains('{') || is_list && !starts_with_link
    };
    if !text.contains(['=', '%', ':']) || text.lines().any(is_game) {
        return Vec::new();
    }
    let (mut found, mut line, mut offset) = (Vec::new(), 1, 0);
    for word in text.split_inclusive(char::is_whitespace) {
        found.extend(Link::find(word.trim_end()).map(|(at, link)| (line, offset + at, link)));
        (line, offset) = (line + usize::from(word.ends_with('\n')), offset + word.len());
        if found.len() > MAX_GAMES {
            break;
        }
    }
    if found.iter().any(|link| Link::is_game(link.2)) {
        found.retain(|link| Link::is_game(link.2));
    }
    // Mail shows a link once more after its text.
    found.dedup_by_key(|&mut (line, _, link)| (line, link));
    let ends = found.iter().skip(1).map(|link| link.1).chain([text.len()]);
    let piece = |(&(line, start, link), end)| {
        // Ninefold's own tells where it ends, even past a space or a line end.
        let text = if Link::is_own(link) { &text[start..end] } else { link };
        Piece { text, line, form: Form::Link }
    };
    found.iter().zip(ends).map(piece).collect()
}

/// One position, or several that each stand on one line or are a grid that ends with its target.
fn positions(text: &str) -> Vec<Piece<'_>> {
    let (mut all, mut first_line, mut start, mut end) = (Vec::new(), 1, 0, 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')).take(20 * MAX_GAMES) {
        end += line.len();
        let line = trim(line);
        if line.len() == 1 || line.matches('/').count() >= 4 || line.len() > 81 && line.is_ascii() {
            all.push(Piece { text: &text[start..end], line: first_line, form: Form::Position });
            (first_line, start) = (number + 1, end);
        }
    }
    let is_list = all.len() > 1 && all.iter().all(|it| looks_like_position(it.text));
    let whole = Piece { text, line: 1, form: Form::Position };
    if is_list && trim(&text[start..]).is_empty() { all } else { vec![whole] }
}

fn check_count(games: usize) -> Result<(), ParseError> {
    let cause = || diagnostic!("too-many-games", limit = MAX_GAMES; "there are too many games: the limit is {MAX_GAMES}");
    if games > MAX_GAMES { Err(ParseErrorKind::TooLarge.because(cause())) } else { Ok(()) }
}

/// Tags, with the title and the `#` lines above them, that may be the head of the next game.
#[derive(Clone, Copy)]
struct Head<'a> {
    start: Lexeme<'a>,
    has_tags: bool,
    /// Whether the version of a saved game stands before it.
    follows_version: bool,
}

/// The first token of the second game.
///
/// Tags may stand anywhere in a saved game, so there only a second `Ninefold` or `Game` starts
/// another. In other texts any tag that comes again does, as does a second array, and whatever
/// follows a result.
fn next_game(lexer: Titled<'_>) -> Result<Option<Lexeme<'_>>, ParseError> {
    let mut names = HashSet::new();
    let mut head: Option<Head> = None;
    let [mut has_version, mut has_moves, mut has_array, mut has_result] = [false; 4];
    let mut depth = 0_usize;
    for lexeme in lexer {
        let after_gap = lexeme.breaks > 1;
        let kept = head.filter(|head| !after_gap || !head.has_tags && head.start.breaks > 1);
        let here =
            kept.unwrap_or(Head { start: lexeme, has_tags: false, follows_version: has_version });
        match lexeme.token {
            Token::Tag { name, .. } => {
                let is_version = lexeme.token.is_tag("Ninefold");
                if is_version && has_version {
                    return Ok(Some(if here.follows_version { here.start } else { lexeme }));
                }
                let counts = !here.follows_version || lexeme.token.is_tag("Game");
                let is_again = counts && !names.insert(name.to_ascii_lowercase());
                if has_result && !here.follows_version
                    || is_again && (has_moves || after_gap && !has_version)
                {
                    return Ok(Some(here.start));
                }
                has_version |= is_version;
                head = Some(Head { has_tags: true, ..here });
            }
            Token::Aside(_) | Token::Title(_) | Token::Bad("the tag", ..) => head = Some(here),
            Token::Array { .. } if has_array && !has_version => return Ok(Some(here.start)),
            Token::Number(..) | Token::Word(_) | Token::Array { .. }
                if has_result && !has_version && lexeme.breaks > 0 =>
            {
                return Ok(Some(here.start));
            }
            Token::Open if depth == MAX_NESTING => {
                let cause = diagnostic!("too-deep", limit = MAX_NESTING; "variations are nested too deeply: the limit is {MAX_NESTING}");
                return Err(ParseErrorKind::TooLarge.because(cause).on_line(lexeme.line));
            }
            token => {
                depth = (depth + usize::from(token == Token::Open))
                    .saturating_sub((token == Token::Close).into());
                has_array |= matches!(token, Token::Array { .. });
                has_result |= matches!(token, Token::Result(_));
                (has_moves, head) = (true, None);
            }
        }
    }
    Ok(None)
}
