//! Boards on which one mark wins the game, and the moves that must not send the opponent there.
//!
//! `who` is 0 for the side to move and 1 for the opponent. The name *critical* is Elhage's.

use super::Ultimate;
use super::moves::Moves;
use super::position::FREE;
use super::three::{FULL, board_of, facts, squares_of};
use crate::games::bits;

/// Square 0 of every board.
const FIRST_SQUARES: u128 = ((1 << 81) - 1) / FULL as u128;

impl Ultimate {
    /// The boards that would complete a line for `who`.
    #[inline(always)]
    pub(super) fn last_boards(&self, who: usize) -> u16 {
        facts(self.won[who]).completing & !self.denied[who]
    }

    /// The boards that the mover may play on.
    #[inline(always)]
    pub(super) fn playable_boards(&self) -> u16 {
        if self.target == FREE { FULL & !self.closed } else { 1 << self.target }
    }

    /// The open squares that would give `who` a line on `board`.
    #[inline(always)]
    pub(super) fn completing_squares(&self, board: usize, who: usize) -> u16 {
        let marks = self.marks;
        facts(board_of(marks[who], board)).completing & !board_of(marks[1 - who], board)
    }

    /// The boards on which one mark by `who` completes a line of boards.
    #[inline(always)]
    pub(super) fn critical_boards(&self, who: usize) -> u16 {
        self.within_reach[who] & self.last_boards(who)
    }

    /// The legal moves, less those that let the opponent play on one of these `critical` boards of
    /// theirs. It keeps every move that could spoil one.
    #[inline(always)]
    pub(super) fn safe_moves(&self, critical: u16) -> Moves {
        let (safe, open) = (FULL & !(critical | self.closed), !self.taken());
        let spoiling =
            |board| self.completing_squares(board, 0) | self.completing_squares(board, 1);
        if let Some(board) = self.target() {
            let spoiling = if critical >> board & 1 == 1 { spoiling(board) } else { 0 };
            return Moves::on_board(board, board_of(open, board) & (safe | spoiling));
        }
        let spoiling =
            bits(critical.into()).map(|board| u128::from(spoiling(board)) << (9 * board));
        let squares = spoiling.fold(u128::from(safe) * FIRST_SQUARES, |all, more| all | more);
        Moves::anywhere(squares & open & squares_of(!self.closed))
    }

    /// Moves that include a best one.
    #[inline(always)]
    pub(super) fn worthwhile_moves(&self) -> Moves {
        let critical = self.critical_boards(1);
        // A move that decides the last board may lose on the count, and sooner than any other.
        let may_end = facts(self.decided).count == 8;
        if critical != 0 && !may_end && self.critical_boards(0) & self.playable_boards() == 0 {
            let safe = self.safe_moves(critical);
            if safe.len() > 0 {
                return safe;
            }
        }
        self.moves()
    }
}
