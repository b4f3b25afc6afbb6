//! Whether what a text describes can be a position.
//!
//! Whether some order of the marks obeys the rule of sending is not checked, so that composed
//! puzzles can be read.

use crate::game::{Game, Side};
use crate::games::notation::{check_winner, last_cells, mover};
use crate::games::ultimate::three::{FULL, LINES, board_of};
use crate::games::{Grid, ParseError, ParseErrorKind, Rules, Ultimate};
use crate::{Diagnostic, diagnostic};

/// A position as a text gives it. X comes first in the pairs.
pub(super) struct Setup {
    pub marks: [u128; 2],
    pub won: [u16; 2],
    pub target: Option<usize>,
}

impl Setup {
    /// For a text that names few owners or none: a board belongs to the side with a line on it.
    pub fn with_owners(
        marks: [u128; 2],
        mut won: [u16; 2],
        target: Option<usize>,
    ) -> Result<Setup, ParseError> {
        let named = won[0] | won[1];
        for board in (0..9).filter(|board| named >> board & 1 == 0) {
            let has_line = marks.map(|marks| {
                last_cells(board_of(marks, board).into(), &LINES.map(u32::from)).is_some()
            });
            if has_line == [true; 2] {
                return Err(ParseErrorKind::Impossible.because(diagnostic!("unknown-owner", board; "both sides have a line on board {board}, and the text does not say who owns it")));
            }
            won = [0, 1].map(|side| won[side] | u16::from(has_line[side]) << board);
        }
        Ok(Setup { marks, won, target })
    }

    pub fn of(position: &Ultimate) -> Setup {
        let won = Side::BOTH.map(|side| {
            (0..9).map(|board| u16::from(position.owner(board) == Some(side)) << board).sum()
        });
        Setup {
            marks: [Side::X, Side::O].map(|side| position.marks_of(side)),
            won,
            target: position.target(),
        }
    }

    pub fn build(&self, rules: Rules) -> Result<Ultimate, ParseError> {
        let mover = mover(self.marks[0].count_ones(), self.marks[1].count_ones())?;
        let impossible = |cause| ParseErrorKind::Impossible.because(cause);
        (0..9).try_for_each(|board| self.check_board(board, rules)).map_err(impossible)?;
        check_winner(self.won.map(u32::from), &LINES.map(u32::from), mover)?;
        self.check_target(rules).map_err(impossible)?;
        Ok(Ultimate::from_parts(rules, self.marks, self.won, self.target))
    }

    pub fn owner(&self, board: usize) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.won[side as usize] >> board & 1 == 1)
    }

    pub fn is_full(&self, board: usize) -> bool {
        board_of(self.marks[0] | self.marks[1], board) == FULL
    }

    fn check_board(&self, board: usize, rules: Rules) -> Result<(), Diagnostic> {
        let last_squares = |side: Side| {
            last_cells(board_of(self.marks[side as usize], board).into(), &LINES.map(u32::from))
        };
        let Some(owner) = self.owner(board) else {
            return match Side::BOTH.into_iter().find(|&side| last_squares(side).is_some()) {
                Some(side) => Err(
                    diagnostic!("line-without-owner", side, board; "{side} has a line on board {board}, but it has no owner"),
                ),
                None => Ok(()),
            };
        };
        match (last_squares(owner), last_squares(owner.other())) {
            (None, _) => Err(
                diagnostic!("owner-without-line", side = owner, board; "{owner} is the owner of board {board}, but has no line on it"),
            ),
            _ if rules == Rules::Original => Ok(()),
            (_, Some(_)) => Err(
                diagnostic!("both-have-lines", board; "both sides have a line on board {board}"),
            ),
            (Some(0), _) => Err(
                diagnostic!("played-after-winning", side = owner, board; "{owner} has played on board {board} after winning it"),
            ),
            _ => Ok(()),
        }
    }

    /// Why a board cannot be played on, if it cannot.
    pub fn closed(&self, board: usize, rules: Rules) -> Option<&'static str> {
        match self.owner(board) {
            _ if self.is_full(board) => Some("full"),
            Some(_) if rules != Rules::Original => Some("won"),
            _ => None,
        }
    }

    /// A finished game may keep the target of its last move, as it does at uttt.ai.
    fn check_target(&self, rules: Rules) -> Result<(), Diagnostic> {
        let is_empty = self.marks == [0; 2];
        match self.target.map(|board| (board, self.closed(board, rules))) {
            Some((board, _)) if is_empty => Err(
                diagnostic!("target-at-start", board; "the target cannot be board {board}: the first move is free"),
            ),
            Some((board, Some(state))) => Err(
                diagnostic!("target-closed", board, state; "the target, board {board}, cannot be played: it is {state}"),
            ),
            _ => Ok(()),
        }
    }
}

/// The squares of X and of O, given the nine rows of the grid.
pub(super) fn grid_marks(rows: &[Vec<Option<Side>>]) -> [u128; 2] {
    let mut marks = [0; 2];
    for (at, mark) in rows.iter().flatten().enumerate() {
        if let Some((side, square)) = mark.zip(Ultimate::square_at(at / 9, at % 9)) {
            marks[side as usize] |= 1 << square.0;
        }
    }
    marks
}

/// `position`, if `named` is its side to move.
pub(super) fn check_mover(position: Ultimate, named: &str) -> Result<Ultimate, ParseError> {
    let mover = position.side_to_move();
    if named.eq_ignore_ascii_case(&mover.to_string()) {
        return Ok(position);
    }
    Err(ParseErrorKind::Impossible
        .because(diagnostic!("wrong-mover", side = mover, other = mover.other();
        "the text has {other} to move, but by the count of marks it is {side}'s turn")))
}
