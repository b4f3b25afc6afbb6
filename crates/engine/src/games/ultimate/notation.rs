//! Moves and positions as text.

use std::fmt::{self, Write};

use super::{Ultimate, UltimateMove};
use crate::game::Side;
use crate::games::Grid;

impl fmt::Display for UltimateMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.board(), self.square()))
    }
}

impl fmt::Display for Ultimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |side| match side {
            Some(Side::X) => 'x',
            Some(Side::O) => 'o',
            None => '.',
        };
        for square in 0..81 {
            if square > 0 && square % 9 == 0 {
                f.write_char('/')?;
            }
            f.write_char(symbol(self.mark(UltimateMove(square))))?;
        }
        f.write_char(' ')?;
        (0..9).try_for_each(|board| f.write_char(symbol(self.owner(board))))?;
        match self.target() {
            Some(board) => write!(f, " {board}"),
            None => f.write_str(" -"),
        }
    }
}
