//! Moves, positions and games as text: the parts that both games share.
//!
//! [`Reader`] is the way in. The `lexer` cuts a text into tokens, and `split` cuts it into games.
//! Each game is a `sheet`, whose tags give the `reader` its rules and its start, and whose moves the
//! `grammar` makes a tree of. `movetext` writes a tree.

mod book;
mod brackets;
mod cells;
mod error;
mod grammar;
mod lexer;
mod link;
mod movetext;
mod numbering;
mod position;
mod reader;
mod reading;
mod sheet;
mod spelling;
mod split;
mod text;
mod title;
mod token;

pub use error::{ParseError, ParseErrorKind};
pub use link::link_fields;
pub use position::PositionFormat;
pub use reader::Reader;
pub use reading::{Parsed, Reading};
pub use spelling::Notation;

// For the games' own positions.
pub(super) use self::{
    cells::{check_winner, last_cells, mover, read_cells},
    position::{drawn_mark, framed, is_state, is_ultimattt},
    text::{holder, symbol},
};
// For saved games.
pub(crate) use self::{
    link::{Link, SCORE_TAGS},
    movetext::numbered,
    reading::Notes,
    sheet::{Headers, Sheet},
    split::{Form, Piece, links, split},
    text::{escape, one_line, plain, quote, trim},
    token::chess_result,
};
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
