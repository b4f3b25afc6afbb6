//! Keeping the words of users and bots from acting on a terminal.

use std::fmt::Display;

/// `text` with an escape for each character that would command a terminal, or break or reorder the
/// line. Tabs stay.
///
/// ```
/// assert_eq!(ninefold::printable("Ада\u{1b}[2J\n"), r"Ада\u{1b}[2J\n");
/// ```
pub fn printable(text: impl Display) -> String {
    let mut printable = String::new();
    for c in text.to_string().chars() {
        let is_layout = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if is_layout || c.is_control() && c != '\t' {
            printable.extend(c.escape_default());
        } else {
            printable.push(c);
        }
    }
    printable
}
