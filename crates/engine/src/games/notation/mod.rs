//! Moves, positions and games as text: the parts that both games share.
//!
//! A text is cut into tokens by the `lexer`, and into games by `split`. Each game is a `sheet`,
//! whose tags give `game` its rules and its start, and whose moves the `grammar` makes a tree of.
//! `doubts` and `advice` find what to tell the user. `movetext` writes a tree.

mod advice;
mod brackets;
mod cells;
mod doubts;
mod error;
mod game;
mod grammar;
mod lexer;
pub(crate) mod link;
pub(crate) mod movetext;
mod parsed;
pub(super) mod position;
mod reader;
pub(crate) mod sheet;
mod spelling;
mod split;
mod text;
mod title;

pub use advice::Reading;
pub(super) use cells::{check_winner, holder, last_cells, mover, read_cells, symbol};
pub(crate) use error::quote;
pub use error::{ParseError, ParseErrorKind};
pub(crate) use game::{Played, Source};
pub use parsed::Parsed;
pub use position::PositionFormat;
pub use reader::Reader;
pub use spelling::Notation;
pub(crate) use split::split;
pub(super) use text::url_value;
pub(crate) use text::{escape, printable, trim, unix_lines};

use super::Rules;
use crate::game::{Game, Side};

/// What reading and writing need of a game. Being private, it also seals [`Grid`](super::Grid).
pub(crate) trait Notated: Game {
    /// The position, under `rules` unless the game has only one set.
    fn read_position(text: &str, rules: Rules) -> Result<Self, ParseError>;

    /// The rules that the text of a position names or implies.
    fn rules_of_position(_text: &str) -> Option<Rules> {
        None
    }

    /// `None` if the game does not have this format.
    fn write_position(&self, format: PositionFormat) -> Option<String>;

    /// One move, and the side that plays it if the text says.
    fn read_move(text: &str, notation: Notation) -> Result<(Self::Move, Option<Side>), ParseError>;

    /// `None` if the game does not have this notation.
    fn write_move(mv: Self::Move, side: Side, notation: Notation) -> Option<String>;
}
