//! Small jobs on text.

use std::borrow::Cow;

use crate::game::Side;

/// The most characters of the input that an error repeats.
const QUOTED_CHARS: usize = 24;

/// `text` without the spaces around it, or the byte order mark that an editor left.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// `text` with every line ended by a line feed.
pub(super) fn unix_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// The first `len` characters of `text`, with spaces for control characters.
pub(crate) fn one_line(text: &str, len: usize) -> String {
    text.chars().take(len).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Whether `c` stands between moves.
pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || c == ',' || c == ';'
}

/// The start of `text` in quotes, with nothing in it that a terminal would obey.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{:?}", text[..end].to_owned() + "…"),
        None => format!("{text:?}"),
    }
}

pub(in crate::games) fn symbol(mark: Option<Side>) -> char {
    match mark {
        Some(Side::X) => 'x',
        Some(Side::O) => 'o',
        None => '.',
    }
}

/// Who holds a cell that is written as `symbol`, or `None` if that is no symbol.
pub(in crate::games) fn holder(symbol: char) -> Option<Option<Side>> {
    match symbol {
        'x' | 'X' => Some(Some(Side::X)),
        'o' | 'O' | '0' => Some(Some(Side::O)),
        '.' | '-' | '_' => Some(None),
        _ => None,
    }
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
