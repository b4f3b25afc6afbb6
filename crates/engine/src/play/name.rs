//! What a player is called.

use std::fmt;
use std::str::FromStr;

use super::Role;
use crate::printable::printable;
use crate::{Diagnostic, diagnostic};

const MAX_NAME_CHARS: usize = 40;

/// A text that cannot be a [`Name`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or shows nothing.
    #[error("a name cannot be empty")]
    Empty,
    /// It has this many characters.
    #[error("a name can have at most {MAX_NAME_CHARS} characters, not {0}")]
    TooLong(usize),
    /// It holds this character.
    #[error("a name cannot hold the control character {}", .0.escape_unicode())]
    Control(char),
}

impl From<NameError> for Diagnostic {
    fn from(error: NameError) -> Diagnostic {
        match error {
            NameError::Empty => diagnostic!("name-empty"; "{error}"),
            NameError::TooLong(count) => {
                diagnostic!("name-too-long", count, limit = MAX_NAME_CHARS; "{error}")
            }
            NameError::Control(it) => {
                diagnostic!("name-control", text = it.escape_unicode(); "{error}")
            }
        }
    }
}

/// A player's name: 1 to 40 characters of any script, with no control characters. It prints as
/// [`printable`] text, so it cannot reorder the line that it stands in.
///
/// ```
/// use ninefold::Name;
///
/// assert_eq!("Ада".parse::<Name>()?.as_str(), "Ада");
/// assert!("two\nlines".parse::<Name>().is_err());
/// # Ok::<(), ninefold::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    /// The name as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        if let Some(control) = text.chars().find(|c| c.is_control()) {
            return Err(NameError::Control(control));
        }
        match text.chars().count() {
            _ if text.chars().all(is_invisible) => Err(NameError::Empty),
            ..=MAX_NAME_CHARS => Ok(Name(text.to_owned())),
            count => Err(NameError::TooLong(count)),
        }
    }
}

impl From<Role> for Name {
    /// The role's own name with a capital, such as `Human` or `Hard`.
    fn from(role: Role) -> Name {
        let (first, rest) = role.name().split_at(1);
        Name(first.to_uppercase() + rest)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.0))
    }
}

/// Spaces, the blank Braille pattern, and what Unicode calls default ignorable.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c as u32, 0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x2800)
        || matches!(c as u32, 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f)
        || matches!(c as u32, 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8)
        || matches!(c as u32, 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}
