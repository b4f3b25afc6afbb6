//! What stands in square brackets: a tag, a list of moves or an aside. Also the tuples and objects
//! that programs print.

use super::text::{is_separator, trim, unescaped_chars};
use super::token::{Prose, Token, is_like_move};

/// Word processors curl quotes as they are typed.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// What JSON and Python put around the moves of a list.
pub(super) const ARRAY_PUNCTUATION: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '(', ')'];

/// How far past a bracket the first move of a list may start.
const LOOKAHEAD_CHARS: usize = 80;

/// The token that `rest` starts with, and its length. `line` is the first line of `rest`.
pub(super) fn read<'a>(line: &'a str, rest: &'a str, is_saved: bool) -> (Token<'a>, usize) {
    if let Some(tag) = tag(line) {
        return tag;
    }
    let prose = if is_saved { Prose::Never } else { Prose::Any };
    let is_move = |word: &str| is_like_move(word, prose);
    let start: String = rest.chars().take(LOOKAHEAD_CHARS).collect();
    let closed = closed(line);
    let is_array = words(&start).next().is_some_and(is_move)
        && closed.is_none_or(|text| words(text).all(is_move) || !is_saved && text.contains(','));
    let is_nested = start[1..].trim_start().starts_with(['[', '(']);
    match closed {
        Some("[]") if !is_saved => (Token::Array { is_nested: false }, 1),
        Some(text) if !is_array || words(text).next().is_none() => (Token::Aside(text), text.len()),
        _ if is_array => (Token::Array { is_nested }, 1),
        _ => (Token::Bad("the tag", line, "does not end with ]"), line.len()),
    }
}

/// Whether all of `text` is moves in parentheses, as Python prints a tuple or several. A variation
/// differs by its move numbers, or by the moves around it.
pub(super) fn is_tuple(text: &str) -> bool {
    let is_bare = trim(text).starts_with('(') && !text.contains(['.', '[', ']']);
    is_bare && is_enclosed(text, '(', ')') && words(text).all(|it| is_like_move(it, Prose::Any))
}

/// Whether all of `text` is one JSON object or Python dictionary, or several.
pub(super) fn is_object(text: &str) -> bool {
    let first_key = trim(text).strip_prefix('{').and_then(|inner| {
        let (_key, rest) = trim(inner).strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
        trim(rest).strip_prefix(':')
    });
    first_key.is_some() && is_enclosed(text, '{', '}')
}

/// Whether these brackets are balanced in `text`, with nothing but separators outside them.
fn is_enclosed(text: &str, open: char, close: char) -> bool {
    let step = |depth: usize, c| match c {
        _ if c == open => Some(depth + 1),
        _ if c == close => depth.checked_sub(1),
        _ => (depth > 0 || is_separator(c)).then_some(depth),
    };
    text.chars().try_fold(0, step) == Some(0)
}

/// The name that a text in brackets starts with, and what follows it.
pub(super) fn name(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix('[')?.trim_start();
    let end = inner.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    Some(inner.split_at(end.unwrap_or(inner.len()))).filter(|(name, _)| !name.is_empty())
}

/// The words between any brackets, quotes and separators.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends = |c| is_separator(c) || c == '[' || c == ']' || ARRAY_PUNCTUATION.contains(&c);
    text.split(ends).filter(|word| !word.is_empty())
}

/// A value ends at the first quote that a bracket follows, so the quotes in it need no escape.
fn tag(line: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = name(line)?;
    let is_straight = rest.trim_start().starts_with('"');
    let quoted = rest.trim_start().strip_prefix(QUOTES)?;
    let end_at = |(at, quote): (usize, char)| {
        let after =
            QUOTES.contains(&quote).then(|| quoted[at + quote.len_utf8()..].trim_start())?;
        Some((at, after.strip_prefix(']')?))
    };
    let mut ends = unescaped_chars(quoted, &['"']).filter(|&(_, c)| c == '"' || !is_straight);
    let (len, after) =
        ends.find_map(end_at).or_else(|| quoted.char_indices().rev().find_map(end_at))?;
    Some((Token::Tag { name, value: &quoted[..len] }, line.len() - after.len()))
}

/// `line` up to the bracket that closes its first. What is nearly a tag must end the line.
fn closed(line: &str) -> Option<&str> {
    if name(line).is_some_and(|(_, rest)| rest.trim_start().starts_with(QUOTES)) {
        let end = line.find(']')? + 1;
        return Some(&line[..end]).filter(|_| line[end..].trim().is_empty());
    }
    let mut depth = 0;
    let end = line.find(|c| {
        depth += i64::from(c == '[') - i64::from(c == ']');
        depth == 0
    });
    Some(&line[..=end?])
}
