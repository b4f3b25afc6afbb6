//! Enums that read and print as one of a few fixed words.

use crate::{Diagnostic, diagnostic};

/// A word that is not one of those allowed. Its message lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} {word:?}: expected one of {expected}")]
pub struct UnknownName {
    what: &'static str,
    word: String,
    expected: String,
}

impl From<UnknownName> for Diagnostic {
    fn from(error: UnknownName) -> Diagnostic {
        let UnknownName { word, expected, .. } = &error;
        diagnostic!("unknown-word", text = format!("{word:?}"), expected; "{error}")
    }
}

/// The one of `all` whose name is `word`, in any letter case.
pub(crate) fn lookup<T: Copy>(
    what: &'static str,
    word: &str,
    all: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let word = word.trim();
    let found = all.iter().find(|&&item| name(item).eq_ignore_ascii_case(word));
    found.copied().ok_or_else(|| UnknownName {
        what,
        word: word.chars().take(40).collect(),
        expected: all.iter().map(|&item| name(item)).collect::<Vec<_>>().join(", "),
    })
}

/// Gives an enum with `ALL` and `name` its `Display` and `FromStr`.
macro_rules! named {
    ($type:ty, $what:literal) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::names::UnknownName;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::names::lookup($what, word, Self::ALL, Self::name)
            }
        }
    };
}

pub(crate) use named;
