//! Text that a spreadsheet has saved.

use std::borrow::Cow;

use super::text::{trim, unix_lines};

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
    let delimiter = ['\t', ';', ','].into_iter().max_by_key(|&c| quotes(c)).unwrap_or(',');
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(delimiter as u8);
    let mut lines = String::new();
    for row in csv.from_reader(table.as_bytes()).records().flatten() {
        let from = table.get(row.position().map_or(0, |at| at.byte() as usize)..).unwrap_or("");
        lines.extend(from.chars().take_while(|&c| c == '\n'));
        let cells = Vec::from_iter(&row).join(&delimiter.to_string());
        lines.extend([cells.trim_end_matches(delimiter), "\n"]);
    }
    lines.into()
}
