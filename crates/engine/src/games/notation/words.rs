//! Cutting a list of moves into one word a move.

use std::borrow::Cow;
use std::iter;

use super::Notation;

/// `text` without the spaces around it, or the byte order mark that an editor left.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// `text` with every line ended by a line feed.
pub(crate) fn unix_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The first `len` characters of `text`, with spaces for control characters.
pub(crate) fn printable(text: &str, len: usize) -> String {
    text.chars().take(len).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// The value of `name=` in a URL, in any letter case.
pub(in crate::games) fn url_value<'a>(url: &'a str, name: &str) -> Option<&'a str> {
    url.split(['?', '&', '#']).find_map(|field| {
        let (key, value) = field.split_once('=')?;
        key.eq_ignore_ascii_case(name).then_some(value)
    })
}

/// Whether a list holds uttt.ai actions.
pub(super) fn has_actions(text: &str) -> bool {
    fields(text).map(without_move_number).any(|f| is_action(f) || url_value(f, "actions").is_some())
}

/// The moves on one line, unread.
pub(super) fn words(line: &str, notation: Notation) -> impl Iterator<Item = String> {
    let mut words = fields(line).map(without_move_number).flat_map(actions).peekable();
    let joined = iter::from_fn(move || {
        let first = words.next()?;
        let is_half = |word: &str| word.len() == 1 || word == "-1";
        Some(match words.next_if(|_| notation == Notation::CodinGame && is_half(first)) {
            Some(second) => format!("{first} {second}"),
            None => first.to_owned(),
        })
    });
    // CodinGame tells the first player that this was the last move.
    joined.filter(|word| word != "-1 -1")
}

/// What stands between the separators on a line.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_space(c) || c == ',' || c == ';').filter(|field| !field.is_empty())
}

/// Drops the `1.` of `1.` and `1.40`, and the `1...` with which chess resumes a turn.
fn without_move_number(field: &str) -> &str {
    let rest = field.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < field.len() && rest.starts_with('.') {
        rest.trim_start_matches('.')
    } else {
        field
    }
}

fn is_action(field: &str) -> bool {
    matches!(field.as_bytes(), [b'x' | b'X' | b'o' | b'O', b'0'..=b'9', ..])
}

/// Cuts uttt.ai actions before each side's letter. Any other field stays whole.
fn actions(field: &str) -> impl Iterator<Item = &str> {
    let mut rest = url_value(field, "actions").unwrap_or(field);
    iter::from_fn(move || {
        let next = if is_action(rest) { rest[1..].find(['x', 'X', 'o', 'O']) } else { None };
        let word;
        (word, rest) = rest.split_at(next.map_or(rest.len(), |at| at + 1));
        (!word.is_empty()).then_some(word)
    })
}
