//! What a front end needs to draw either built-in game.

use std::fmt::Display;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;

use super::notation::Notated;
use super::{BoardState, Deal, Network, ParseError, Rules};
use crate::game::{Game, Side};
use crate::names::named;
use crate::search::Engine;

/// Names a built-in game. Reads and prints as `five` or `ultimate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// [`Five`](crate::Five).
    Five,
    /// [`Ultimate`](crate::Ultimate).
    Ultimate,
}

impl GameKind {
    /// Every game.
    pub const ALL: &[GameKind] = &[GameKind::Five, GameKind::Ultimate];

    /// The word for this game in commands and files.
    pub const fn name(self) -> &'static str {
        match self {
            GameKind::Five => "five",
            GameKind::Ultimate => "ultimate",
        }
    }
}

named!(GameKind, "game");

/// A built-in game, seen as a square grid in which a move marks one square. With it a front end
/// is written once for both games. It cannot be implemented outside this crate.
///
/// ```
/// use ninefold::{Five, Game, Grid, Side};
///
/// fn draw<G: Grid>(position: &G) -> String {
///     let symbol = |row, column| match G::square_at(row, column).and_then(|mv| position.mark(mv)) {
///         Some(side) => side.to_string(),
///         None => ".".to_owned(),
///     };
///     (0..G::SIZE).map(|row| (0..G::SIZE).map(|c| symbol(row, c)).collect::<String>() + "\n").collect()
/// }
///
/// let position = Five::new().play(Five::square_at(0, 1).unwrap())?;
/// assert!(draw(&position).starts_with(".X...\n"));
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
#[expect(private_bounds, reason = "outsiders can neither implement nor call a private trait")]
pub trait Grid:
    Game<Move: FromStr<Err = ParseError>>
    + Copy
    + Display
    + FromStr<Err = ParseError>
    + Notated
    + LevelHints
{
    /// Which game this is.
    const KIND: GameKind;

    /// The number of squares along each side of the grid.
    const SIZE: usize;

    /// The number of small boards along each side: 1 if the grid is all one board.
    const BOARDS: usize = 1;

    /// Whether a game between players begins with a [`Deal`].
    const IS_DEALT: bool = false;

    /// Whether the engine proves any position in a moment, so that a search needs no limit.
    const IS_SOLVED: bool = false;

    /// The empty board. Only Ultimate has use for `rules`.
    fn empty(rules: Rules) -> Self;

    /// The start of a game between players: `deal` with this `seed` in Five, and the empty board
    /// under `rules` in Ultimate.
    fn opening(rules: Rules, deal: Deal, seed: u64) -> Self;

    /// The strongest engine for this game.
    fn engine() -> Engine<Self>;

    /// The same engine with another network, or `None` for a game that has no network.
    fn engine_with(_network: Network) -> Option<Engine<Self>> {
        None
    }

    /// The move that marks a square, counted from 0 at the top left. `None` off the grid.
    fn square_at(row: usize, column: usize) -> Option<Self::Move>;

    /// The row and the column of the square that `mv` marks.
    fn coordinates(mv: Self::Move) -> (usize, usize);

    /// Who holds a square.
    fn mark(&self, square: Self::Move) -> Option<Side>;

    /// How many squares are marked.
    fn occupied(&self) -> usize;

    /// The squares at the two ends of the line that won the game. In Ultimate they are the centres
    /// of the boards at its ends.
    fn winning_line(&self) -> Option<(Self::Move, Self::Move)>;

    /// Whether the game goes on although neither side can win any more, however badly the other
    /// plays.
    fn is_dead_draw(&self) -> bool;

    /// The rules, in a game that has a choice of them.
    fn rule_set(&self) -> Option<Rules> {
        None
    }

    /// The position's text without its rules, as other engines take it after `position fen`.
    fn fen(&self) -> String {
        self.to_string()
    }

    /// The small board that must be played on. `None` for a free move, or if there are no small
    /// boards.
    fn target_board(&self) -> Option<usize> {
        None
    }

    /// How the small board with this number stands, if there is one.
    fn board_state(&self, _board: usize) -> Option<BoardState> {
        None
    }

    /// The small board that `mv` marks, if there are small boards.
    fn board_of(_mv: Self::Move) -> Option<usize> {
        None
    }
}

/// What the AI's levels need to know about a built-in game.
pub(crate) trait LevelHints: Game {
    /// For each level below `max`, how much worse a move must seem to be chosen e times less often.
    /// Only for a game whose estimates are not on the usual scale.
    const WOBBLES: Option<[f64; 5]> = None;

    /// A move from the opening book of `max`, if that has one.
    fn book_move(&self, _rng: &mut Xoshiro256PlusPlus) -> Option<Self::Move> {
        None
    }

    /// How many times the usual estimate a slip costs here.
    fn stakes(&self) -> f64 {
        1.0
    }

    /// Whether `mv` uses a trick that would spoil a learner's game.
    fn springs_trap(&self, _mv: Self::Move) -> bool {
        false
    }
}
