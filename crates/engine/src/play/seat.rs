//! A place at the board.

use std::fmt;

use super::ai::DEFAULT_MOVE_TIME;
use super::{Ai, Human, Name, Player, Role};
use crate::game::{Game, Side};
use crate::games::Grid;
use crate::search::Limits;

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
