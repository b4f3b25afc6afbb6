//! Moves and positions as text.

mod moves;
mod setup;
mod uttt_ai;

use std::fmt::{self, Write};
use std::str::FromStr;

use self::setup::Setup;
use super::{Rules, Ultimate, UltimateMove};
use crate::game::Side;
use crate::games::notation::{Notated, is_state, quote, read_cells, symbol, url_value};
use crate::games::{Grid, Notation, ParseError, Reader};

impl fmt::Display for UltimateMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.board(), self.square()))
    }
}

/// Writes the nine boards, their owners and the target. With `{:#}` the rules follow.
impl fmt::Display for Ultimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in 0..81 {
            if square > 0 && square % 9 == 0 {
                f.write_char('/')?;
            }
            f.write_char(symbol(self.mark(UltimateMove(square))))?;
        }
        f.write_char(' ')?;
        (0..9).try_for_each(|board| f.write_char(symbol(self.owner(board))))?;
        match self.target() {
            Some(board) => write!(f, " {board}")?,
            None => f.write_str(" -")?,
        }
        if f.alternate() { write!(f, " {}", self.rules()) } else { Ok(()) }
    }
}

/// Reads the board and the square as `40`, `4 0`, `4,0` or `C/NW`.
impl FromStr for UltimateMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<UltimateMove, ParseError> {
        Reader::new().one_move::<Ultimate>(text)
    }
}

/// Reads nine boards, their owners, the target and the rules, which are [`Rules::Original`] if they
/// are left out. It also reads all that [`Reader::position`] does.
impl FromStr for Ultimate {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Ultimate, ParseError> {
        Reader::new().position(text)
    }
}

impl Notated for Ultimate {
    fn read_position(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
        if is_state(text) {
            uttt_ai::read_state(url_value(text, "state").unwrap_or(text), rules)
        } else if url_value(text, "actions").is_some() {
            Err(ParseError::new("uttt.ai actions are a list of moves, not a position"))
        } else if is_nine_lines(text) {
            Err(ParseError::new(
                "nine lines of nine are ambiguous, since they could be boards or rows of the grid: \
                 write the nine boards on one line, separated by /, then the owners and the target",
            ))
        } else {
            read_fields(text)?.build(rules)
        }
    }

    fn rules_of_position(text: &str) -> Option<Rules> {
        if is_state(text) {
            Some(Rules::Standard)
        } else {
            text.split_whitespace().nth(3)?.parse().ok()
        }
    }

    fn read_move(
        text: &str,
        notation: Notation,
    ) -> Result<(UltimateMove, Option<Side>), ParseError> {
        match uttt_ai::read_action(text) {
            Some(action) => action.map(|(mv, side)| (mv, Some(side))),
            None => Ok((moves::read(text, notation)?, None)),
        }
    }
}

fn is_nine_lines(text: &str) -> bool {
    // Drawn grids have spaces and bars between their squares, and rules between their boards.
    let width = |line: &str| line.chars().filter(|&c| !c.is_whitespace() && c != '|').count();
    let is_nine =
        |line: &&str| width(line) == 9 || line.split_whitespace().next().map(width) == Some(9);
    text.lines().filter(is_nine).count() >= 9
}

fn read_fields(text: &str) -> Result<Setup, ParseError> {
    let mut fields = text.split_whitespace();
    let boards = fields.next().unwrap_or("").split_terminator('/');
    let count = boards.clone().count();
    if count != 9 {
        return Err(ParseError::new(format!(
            "wrong length: a position of ultimate has 9 boards, separated by /, not {count}"
        )));
    }
    let mut marks = [0; 2];
    for (board, squares) in boards.enumerate() {
        let cells = read_cells(squares, 9, &format!("board {board}"))?;
        marks = [0, 1].map(|side| marks[side] | u128::from(cells[side]) << (9 * board));
    }
    let [Some(owners), Some(target), rules, None] = std::array::from_fn(|_| fields.next()) else {
        return Err(ParseError::new(format!(
            "wrong length: a position of ultimate has 3 fields (boards, owners, target) and perhaps the rules, not {}",
            text.split_whitespace().count()
        )));
    };
    rules.map(str::parse::<Rules>).transpose().map_err(ParseError::new)?;
    Ok(Setup { marks, won: read_cells(owners, 9, "the owners")?, target: read_target(target)? })
}

fn read_target(text: &str) -> Result<Option<usize>, ParseError> {
    match text.as_bytes() {
        b"-" => Ok(None),
        [digit @ b'0'..=b'8'] => Ok(Some((digit - b'0').into())),
        _ => Err(ParseError::new(format!(
            "the target must be a board from 0 to 8, or - for a free move, not {}",
            quote(text)
        ))),
    }
}
