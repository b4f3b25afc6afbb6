//! The three rule sets.

use crate::names::named;

/// The rule sets of [`Ultimate`](crate::Ultimate). Reads and prints as `original`, `standard` or
/// `codingame`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A player who is sent to a won board must play there while it has room. X has a forced win.
    #[default]
    Original,
    /// A won board is closed, and being sent there gives a free move.
    Standard,
    /// As `Standard`, but with no line of boards, the side with more boards wins.
    CodinGame,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Rules] = &[Rules::Original, Rules::Standard, Rules::CodinGame];

    /// The word for these rules in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Original => "original",
            Rules::Standard => "standard",
            Rules::CodinGame => "codingame",
        }
    }

    /// One sentence that tells a player what sets these rules apart. The wording may change.
    pub const fn summary(self) -> &'static str {
        match self {
            Rules::Original => "Sent to a won board, you must still play there. X can force a win.",
            Rules::Standard => "Sent to a won board, you may play on any open one. An even game.",
            Rules::CodinGame => "As standard, but with no line of boards, more boards win.",
        }
    }
}

named!(Rules, "rules");
