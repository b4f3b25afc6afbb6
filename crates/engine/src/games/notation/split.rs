//! Finding where each game of a text starts.

use std::collections::HashSet;

use super::lexer::{Lexeme, Lexer, Token};
use super::link::Link;
use super::text::{trim, url_value};
use super::{ParseError, ParseErrorKind, brackets};

/// The most games that a text may hold.
const MAX_GAMES: usize = 100_000;

/// How deep variations may lie within each other. No game is long enough to need as many.
const MAX_NESTING: usize = 256;

/// The text of each game, after the number of its first line. There is at least one.
pub(crate) fn split(text: &str, reads_titles: bool) -> Result<Vec<(usize, &str)>, ParseError> {
    if brackets::is_object(text) {
        return Err(ParseError::new(
            "a JSON object is not read: give only the list of moves, the position or the link in it",
        ));
    }
    // This count is far quicker than reading.
    check_count(text.matches("[Ninefold \"").count())?;
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !trim(line).is_empty());
    let is_foreign_link = |line: &str| line.contains("://") && url_value(line, "actions").is_some();
    let games: Vec<_> =
        if lines().nth(1).is_some() && lines().all(|(_, line)| is_foreign_link(line)) {
            lines().take(MAX_GAMES + 1).collect()
        } else if !Link::is_link(text) {
            let mut lexer = Lexer::new(text, 1, reads_titles);
            let mut starts = vec![(1, 0)];
            while let Some(start) = next_game(lexer.clone())? {
                check_count(starts.len() + 1)?;
                starts.push((start.line, start.offset));
                lexer = lexer.restarted(start);
            }
            let ends = starts[1..].iter().map(|&(_, offset)| offset).chain([text.len()]);
            starts.iter().zip(ends).map(|(&(line, start), end)| (line, &text[start..end])).collect()
        } else if lines().all(|(_, line)| Link::is_link(line)) {
            lines().take(MAX_GAMES + 1).collect()
        } else {
            vec![(1, text)]
        };
    check_count(games.len())?;
    Ok(games)
}

fn check_count(games: usize) -> Result<(), ParseError> {
    let too_many = || {
        ParseErrorKind::TooLarge
            .because(format!("there are too many games: the limit is {MAX_GAMES}"))
    };
    if games > MAX_GAMES { Err(too_many()) } else { Ok(()) }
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
/// Tags may stand anywhere in a saved game, so there only a second version starts another. In
/// other texts any tag that comes again does, as does a second array, and whatever follows a result.
fn next_game(lexer: Lexer<'_>) -> Result<Option<Lexeme<'_>>, ParseError> {
    let mut names = HashSet::new();
    let mut head: Option<Head> = None;
    let (mut has_version, mut has_moves, mut has_array, mut has_result) =
        (false, false, false, false);
    let mut depth = 0_usize;
    for lexeme in lexer {
        let after_gap = lexeme.breaks > 1;
        let kept = head.filter(|head| !after_gap || !head.has_tags && head.start.breaks > 1);
        let here =
            kept.unwrap_or(Head { start: lexeme, has_tags: false, follows_version: has_version });
        match lexeme.token {
            Token::Tag { name, .. } => {
                let is_version = name.eq_ignore_ascii_case("Ninefold");
                if is_version && has_version {
                    return Ok(Some(if here.follows_version { here.start } else { lexeme }));
                }
                let is_again = !here.follows_version && !names.insert(name.to_ascii_lowercase());
                if has_result && !here.follows_version
                    || is_again && (has_moves || after_gap && !has_version)
                {
                    return Ok(Some(here.start));
                }
                has_version |= is_version;
                head = Some(Head { has_tags: true, ..here });
            }
            Token::Aside(_) | Token::Title(_) => head = Some(here),
            Token::Array { .. } if has_array && !has_version => return Ok(Some(here.start)),
            Token::Number(_) | Token::Word(_) | Token::Array { .. }
                if has_result && !has_version && lexeme.breaks > 0 =>
            {
                return Ok(Some(here.start));
            }
            Token::Open if depth == MAX_NESTING => {
                let cause = format!("variations are nested too deeply: the limit is {MAX_NESTING}");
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
