//! Making the words of users and bots fit for a terminal or a file's name.

use std::fmt::Display;

/// With escapes for the characters that would command a terminal, or break or reorder the line.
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

/// The start of a program's words, quoted.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(120).collect::<String>())
}

/// A name as a part of a file's name, on any system.
pub fn slug(name: &str) -> String {
    const MAX_BYTES: usize = 80;
    let safe = name.replace(|c: char| !c.is_alphanumeric() && !"-.".contains(c), "_");
    safe[..safe.floor_char_boundary(MAX_BYTES)].to_owned()
}

/// `1 game`, or `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
