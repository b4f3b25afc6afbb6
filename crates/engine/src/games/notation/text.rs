//! Small jobs on text.

use std::borrow::Cow;

use crate::game::Side;

/// The most characters of the input that an error repeats.
const QUOTED_CHARS: usize = 24;

/// What spreadsheets put between cells.
pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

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

/// `text` with line feeds for line ends, and without the quotes that a spreadsheet puts around
/// cells. Each line keeps its number.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let text = unix_lines(text);
    let table = text.trim_start_matches('\u{feff}');
    let quotes = |c: char| {
        table.matches(&format!("\"{c}")).count() + table.matches(&format!("{c}\"")).count()
    };
    // A spreadsheet would have quoted a tag, a list or a comment that holds a quote.
    if table.split_once('"').is_none_or(|(before, _)| before.contains(['{', '(']))
        || table.lines().any(|line| trim(line).starts_with('['))
    {
        return text;
    }
    let delimiter = DELIMITERS.into_iter().max_by_key(|&c| quotes(c)).unwrap_or(',');
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let mut lines = String::new();
    for row in csv.from_reader(table.as_bytes()).records().flatten() {
        let from = table.get(row.position().map_or(0, |at| at.byte() as usize)..).unwrap_or("");
        lines.extend(from.chars().take_while(|&c| c == '\n'));
        let cells = Vec::from_iter(&row).join(&delimiter.to_string());
        // After a move, an empty cell may be more than padding.
        let is_move = row.get(0).is_some_and(|cell| cell.parse::<u8>().is_ok());
        lines.extend([cells.trim_end_matches(|c| c == delimiter && !is_move), "\n"]);
    }
    lines.into()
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
