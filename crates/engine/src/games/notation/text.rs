//! Small jobs on text.

use std::borrow::Cow;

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

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Whether `c` stands between moves.
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || c == ',' || c == ';'
}

/// The value of `name=` in a URL, in any letter case. The URL may stand in quotes or angle brackets.
pub(in crate::games) fn url_value<'a>(url: &'a str, name: &str) -> Option<&'a str> {
    url.split(['?', '&', '#']).find_map(|field| {
        let (key, value) = field.split_once('=')?;
        key.eq_ignore_ascii_case(name).then(|| value.trim_end_matches(['"', '\'', '>']))
    })
}

/// `text` with a backslash before each backslash and each of `special`.
pub(crate) fn escape(text: &str, special: &[char]) -> String {
    let escaped = |c| (c == '\\' || special.contains(&c)).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}

/// Undoes [`escape`]. Any other backslash stands for itself.
pub(super) fn unescape(text: &str, special: &[char]) -> String {
    let mut chars = text.chars().peekable();
    let mut plain = String::new();
    while let Some(c) = chars.next() {
        plain.push(
            chars
                .next_if(|next| c == '\\' && (*next == '\\' || special.contains(next)))
                .unwrap_or(c),
        );
    }
    plain
}

/// The characters of `text` and their places, but for the escapes of `special`.
pub(super) fn unescaped_chars(text: &str, special: &[char]) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        loop {
            let (at, c) = chars.next()?;
            if chars
                .next_if(|(_, next)| c == '\\' && (*next == '\\' || special.contains(next)))
                .is_none()
            {
                return Some((at, c));
            }
        }
    })
}
