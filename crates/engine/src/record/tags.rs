//! The `[Name "value"]` lines of a saved game.

use std::fmt::{self, Display};

use crate::games::ParseError;
use crate::games::notation::{quote, trim};

/// Word processors curl quotes as they are typed.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: impl Display) -> fmt::Result {
    let escaped = value.to_string().replace('\\', r"\\").replace('"', "\\\"");
    writeln!(f, "[{name} \"{escaped}\"]")
}

/// The text of a saved game, with line feeds for line ends. Tags may stand anywhere in it.
#[derive(Clone, Copy)]
pub(super) struct Tags<'a>(pub &'a str);

impl Tags<'_> {
    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// What `read` makes of a tag's value, if the tag is there. Errors get the tag's line.
    pub fn get<T, E: Display>(
        self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, ParseError> {
        let mut found = self.named(name);
        let Some((line, rest)) = found.next() else { return Ok(None) };
        if let Some((again, _)) = found.next() {
            let cause = format!("a second {name} tag: a file holds one game, and each tag once");
            return Err(ParseError::new(cause).on_line(again));
        }
        let read = match value(rest) {
            Some(value) => read(&value).map_err(ParseError::new),
            None => {
                Err(ParseError::new(format!("expected [{name} \"value\"] on a line of its own")))
            }
        };
        read.map(Some).map_err(|error| error.on_line(line))
    }

    /// As [`get`](Tags::get), for a tag that must be there.
    pub fn need<T, E: Display>(
        self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, ParseError> {
        let missing = || ParseError::new(format!("the saved game has no {name} tag"));
        self.get(name, read)?.ok_or_else(missing)
    }

    /// The text with the lines of tags and comments left empty.
    pub fn moves(self) -> Result<String, ParseError> {
        let lines = self.lines().map(|(number, line)| match line.chars().next() {
            Some('[') if !line.ends_with(']') => {
                let cause = format!("the tag {} does not end with ]", quote(line));
                Err(ParseError::new(cause).on_line(number))
            }
            Some('[' | '#') => Ok(""),
            _ => Ok(line),
        });
        Ok(lines.collect::<Result<Vec<_>, _>>()?.join("\n"))
    }

    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.0.lines().map(trim))
    }

    /// The lines of the tags with this name, and what follows the name on each.
    fn named(&self, name: &str) -> impl Iterator<Item = (usize, &str)> {
        self.lines().filter_map(move |(number, line)| {
            let tag = line.strip_prefix('[')?.trim_start();
            let end = tag.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
            let (found, rest) = tag.split_at(end.unwrap_or(tag.len()));
            found.eq_ignore_ascii_case(name).then_some((number, rest))
        })
    }
}

/// The value in ` "value"]`. A backslash stands for itself unless it escapes a quote or another.
fn value(rest: &str) -> Option<String> {
    let quoted = rest.strip_suffix(']')?.trim().strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    let mut chars = quoted.chars().peekable();
    let mut value = String::new();
    while let Some(c) = chars.next() {
        // Two tags on one line would otherwise read as one long value.
        if c == '"' && chars.peek() == Some(&']') {
            return None;
        }
        value.push(chars.next_if(|next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    Some(value)
}
