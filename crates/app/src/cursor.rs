//! The keyboard's place on the board.

use std::time::Duration;

use crate::view::{Board, Cell};

/// After this time a digit is no longer the first of a number.
const DIGIT_TIME: Duration = Duration::from_secs(3);

/// Arrow keys move it, and typing a square's number takes it there.
#[derive(Debug, Default)]
pub(crate) struct Cursor {
    pub at: Cell,
    /// Whether keys have moved it since the last click on another square.
    pub is_steered: bool,
    /// The first digit of a number, while the second may follow, and when it was typed.
    digit: Option<(char, Duration)>,
    /// Whether what was last typed names no square. Enter must then not play the cursor's.
    pub is_lost: bool,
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
        (self.digit, self.is_lost, self.seen) = (None, false, open);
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
        (self.at, self.digit, self.is_lost) = (cell, None, false);
    }

    /// Two digits name a square. So does one, in `five` or on the one board that can be played.
    pub fn enter(&mut self, digit: char, board: &Board, now: Duration) {
        let lit: Vec<_> = (0..).zip(&board.small_boards).filter(|(_, it)| it.lit).collect();
        let first = self.digit.take().filter(|&(_, typed)| now < typed + DIGIT_TIME);
        self.digit = first.is_none().then_some((digit, now));
        let name = match (first, &lit[..]) {
            (Some(('0', _)), _) | (None, _) if board.boards_across == 1 => digit.into(),
            (Some((first, _)), _) => format!("{first}{digit}"),
            (None, [(lit, _)]) => format!("{lit}{digit}"),
            (None, _) => String::new(),
        };
        let square = board.squares().find(|it| it.name == name).map(|it| it.cell);
        (self.at, self.is_lost) = (square.unwrap_or(self.at), square.is_none());
    }
}
