//! A place at the board.

use std::fmt;
use std::str::FromStr;

use super::ai::DEFAULT_MOVE_TIME;
use super::{Ai, Human, Player, Role};
use crate::game::{Game, Side};
use crate::games::Grid;
use crate::search::Limits;

const MAX_NAME_CHARS: usize = 40;

/// A text that cannot be a [`Name`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is empty, or only spaces.
    #[error("a name cannot be empty")]
    Empty,
    /// It has this many characters.
    #[error("a name can have at most {MAX_NAME_CHARS} characters, not {0}")]
    TooLong(usize),
    /// It holds this character.
    #[error("a name cannot hold the control character {}", .0.escape_unicode())]
    Control(char),
}

/// A player's name: 1 to 40 characters of any script, with no control characters.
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
            _ if text.trim().is_empty() => Err(NameError::Empty),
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
        f.pad(&self.0)
    }
}

/// A player in a [`Match`](crate::Match), with a name, a side and a score.
pub struct Seat<G: Game> {
    pub(super) player: Box<dyn Player<G>>,
    name: Name,
    pub(super) side: Side,
    pub(super) wins: u32,
}

impl<G: Game> Seat<G> {
    /// A seat that is named after the player's [`Role`]. The match gives it its side.
    pub fn new(player: impl Player<G> + 'static) -> Seat<G> {
        Seat { name: player.role().into(), player: Box::new(player), side: Side::X, wins: 0 }
    }

    /// A seat with the built-in player for `role`: a [`Human`], or [`Ai::at_level`] with `seed`.
    /// For another program the engine stands in at full strength, and the role stays.
    pub fn for_role(role: Role, seed: u64) -> Seat<G>
    where
        G: Grid,
    {
        match role {
            Role::Human => Seat::new(Human),
            Role::Ai(level) => Seat::new(Ai::at_level(level, seed)),
            Role::Program => Seat::new(Ai::new(G::engine(), Limits::new().time(DEFAULT_MOVE_TIME))),
        }
    }

    /// The same seat under another name.
    #[must_use]
    pub fn named(self, name: Name) -> Seat<G> {
        Seat { name, ..self }
    }

    /// The player's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// What kind of player sits here.
    pub fn role(&self) -> Role {
        self.player.role()
    }

    /// The side that it plays in the current game.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The games that it has won in this match, the current one included.
    pub fn wins(&self) -> u32 {
        self.wins
    }
}

impl<G: Game> fmt::Debug for Seat<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seat")
            .field("name", &self.name)
            .field("role", &self.role())
            .field("side", &self.side)
            .field("wins", &self.wins)
            .finish()
    }
}
