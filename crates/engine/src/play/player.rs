//! Anything that chooses moves.

use std::time::Duration;

use super::{Clock, Level, Referee};
use crate::game::Game;
use crate::names::named;

/// Chooses moves in a [`Match`](crate::Match). [`Human`] and [`Ai`](crate::Ai) implement it.
///
/// ```
/// use ninefold::{Game, Player, Reply, Turn};
///
/// struct FirstLegal;
///
/// impl<G: Game> Player<G> for FirstLegal {
///     fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
///         turn.position().legal_moves().next().map_or(Reply::Thinking, Reply::Move)
///     }
/// }
/// ```
pub trait Player<G: Game>: Send {
    /// Answers within about [`Turn::wait`]. Until it answers with a move or is cancelled, it is
    /// asked again about the same position, which is never a finished one.
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move>;

    /// Drops any thought about the current position, which may be about to change.
    fn cancel(&mut self) {}

    /// What kind of player this is. Undo goes back to a human's turn, and a saved game records it.
    fn role(&self) -> Role {
        Role::Program
    }
}

impl<G: Game, P: Player<G> + ?Sized> Player<G> for Box<P> {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        (**self).next_move(turn)
    }

    fn cancel(&mut self) {
        (**self).cancel();
    }

    fn role(&self) -> Role {
        (**self).role()
    }
}

/// What a [`Player`] is asked.
#[derive(Clone, Debug)]
pub struct Turn<'a, G: Game> {
    position: &'a G,
    input: Option<G::Move>,
    wait: Duration,
    pub(super) referee: Option<&'a Referee<G>>,
    pub(super) clock: Option<Clock>,
}

impl<'a, G: Game> Turn<'a, G> {
    /// A turn, for asking a player outside a match.
    pub fn new(position: &'a G, input: Option<G::Move>, wait: Duration) -> Turn<'a, G> {
        Turn { position, input, wait, referee: None, clock: None }
    }

    /// The position to move in.
    pub fn position(&self) -> &'a G {
        self.position
    }

    /// The move that the user has entered, if any.
    pub fn input(&self) -> Option<G::Move> {
        self.input
    }

    /// How long the caller is willing to be blocked.
    pub fn wait(&self) -> Duration {
        self.wait
    }

    /// The whole game, unless the player is asked outside a match.
    pub fn referee(&self) -> Option<&'a Referee<G>> {
        self.referee
    }

    /// The player's clock as it stands, if the game has one.
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }
}

/// What a [`Player`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply<M> {
    /// It plays this move.
    Move(M),
    /// It needs more time.
    Thinking,
    /// It needs the user to enter a move.
    NeedsInput,
}

/// A player who plays what the user enters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Human;

impl<G: Game> Player<G> for Human {
    fn next_move(&mut self, turn: &Turn<'_, G>) -> Reply<G::Move> {
        turn.input.map_or(Reply::NeedsInput, Reply::Move)
    }

    fn role(&self) -> Role {
        Role::Human
    }
}

/// The kind of a [`Player`]. Reads and prints as `human`, the name of a level, or `program`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A person.
    Human,
    /// The built-in AI at this level.
    Ai(Level),
    /// Any other program.
    Program,
}

impl Role {
    const ALL: &[Role] = &[
        Role::Human,
        Role::Ai(Level::Beginner),
        Role::Ai(Level::Easy),
        Role::Ai(Level::Casual),
        Role::Ai(Level::Medium),
        Role::Ai(Level::Hard),
        Role::Ai(Level::Max),
        Role::Program,
    ];

    /// The word for this role in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            Role::Human => "human",
            Role::Ai(level) => level.name(),
            Role::Program => "program",
        }
    }
}

named!(Role, "player");
