//! Moves and positions as text.

use std::fmt::{self, Write};

use super::{Five, FiveMove};
use crate::game::Side;
use crate::games::Grid;

impl fmt::Display for FiveMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Display for Five {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in 0..25 {
            if square > 0 && square % 5 == 0 {
                f.write_char('/')?;
            }
            f.write_char(match self.mark(FiveMove(square)) {
                Some(Side::X) => 'x',
                Some(Side::O) => 'o',
                None => '.',
            })?;
        }
        Ok(())
    }
}
