//! The keyboard's place on the board.

use crate::view::{Board, Cell};

/// Arrow keys move it, and typing a square's number takes it there.
#[derive(Debug, Default)]
pub(crate) struct Cursor {
    pub at: Cell,
    /// Whether keys have moved it since the last click on another square.
    pub is_steered: bool,
    /// The first digit of a number, while the second may follow.
    digit: Option<char>,
    /// The squares that could be played when it last looked.
    seen: Vec<Cell>,
}

impl Cursor {
    /// When other squares can be played, goes to the middle of them, unless some are on its own
    /// small board.
    pub fn follow(&mut self, board: &Board) {
        let open: Vec<_> = board.squares().filter(|it| it.inviting).map(|it| it.cell).collect();
        if open.is_empty() || open == self.seen {
            return;
        }
        let small = |cell: &Cell| [cell.row, cell.column].map(|index| index / board.squares_across);
        if self.seen.is_empty() || !open.iter().any(|cell| small(cell) == small(&self.at)) {
            self.at = open[open.len() / 2];
        }
        (self.digit, self.seen) = (None, open);
    }

    pub fn steer(&mut self, down: isize, right: isize, board: &Board) {
        let shifted = |index: usize, by| index.saturating_add_signed(by).min(board.size() - 1);
        self.rest_at(Cell {
            row: shifted(self.at.row, down),
            column: shifted(self.at.column, right),
        });
        self.is_steered = true;
    }

    pub fn rest_at(&mut self, cell: Cell) {
        self.is_steered &= cell == self.at;
        (self.at, self.digit) = (cell, None);
    }

    /// Two digits name a square. So does one, in `five` or on the one board that can be played.
    pub fn enter(&mut self, digit: char, board: &Board) {
        let named = |name: String| board.squares().find(|it| it.name == name).map(|it| it.cell);
        let pair = self.digit.take().and_then(|first| named(format!("{first}{digit}")));
        let square = pair.or_else(|| {
            self.digit = Some(digit);
            let lit: Vec<_> = (0..).zip(&board.small_boards).filter(|(_, it)| it.lit).collect();
            named(if let [(lit, _)] = lit[..] { format!("{lit}{digit}") } else { digit.into() })
        });
        self.at = square.unwrap_or(self.at);
    }
}
