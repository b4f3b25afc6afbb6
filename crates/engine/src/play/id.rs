//! The identity of a game.

use std::fmt;
use std::str::FromStr;

/// Tells one game from every other, in saved games, links and storage. It reads and prints as 16
/// hexadecimal digits.
///
/// Make it from random bits when the game begins, and never from a seed or from the moves: two games
/// that are played alike are still two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

/// A text that is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game's id is 16 hexadecimal digits")]
#[non_exhaustive]
pub struct GameIdError;

impl GameId {
    /// The id with these bits.
    pub const fn new(random: u64) -> GameId {
        GameId(random)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<GameId, GameIdError> {
        let is_whole = text.len() == 16 && !text.starts_with('+');
        u64::from_str_radix(text, 16).ok().filter(|_| is_whole).map(GameId).ok_or(GameIdError)
    }
}
