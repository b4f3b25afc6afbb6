//! How many marks a side still needs.

use super::three::{FULL, LINES, board_of, facts};
use super::{Rules, Ultimate};
use crate::games::bits;

/// The marks for a board that cannot be won: more than any game has left, and three fit in a byte.
const NEVER: u64 = 64;

/// For each board, a 1 in the byte of each line through it.
const LINES_THROUGH: [u64; 9] = {
    let (mut table, mut index) = ([0; 9], 0);
    while index < 72 {
        let (board, line) = (index / 8, index % 8);
        table[board] |= (LINES[line] as u64 >> board & 1) << (8 * line);
        index += 1;
    }
    table
};

impl Ultimate {
    /// The fewest plies in which `who` could win with the opponent's help, or more than the game
    /// can last. `who` is 0 for the side to move and 1 for the opponent.
    #[inline(always)]
    pub(super) fn plies_to_win(&self, who: usize) -> u32 {
        let mut marks = self.marks_by_line(who);
        if let (0, Some(board)) = (who, self.target()) {
            // The next mark is wasted on every line that does not need this board.
            let needed = if self.decided >> board & 1 == 0 { LINES_THROUGH[board] } else { 0 };
            marks += u64::from_le_bytes([1; 8]) - needed;
        }
        let fewest = marks.to_le_bytes().into_iter().fold(u8::MAX, u8::min);
        let by_line = (2 * u32::from(fewest) + who as u32).saturating_sub(1);
        if self.rules == Rules::CodinGame { by_line.min(self.plies_to_count()) } else { by_line }
    }

    /// A byte for each line of boards, with the marks that `who` needs for it.
    #[inline(always)]
    fn marks_by_line(&self, who: usize) -> u64 {
        let marks = |board: usize| match self.denied[who] >> board & 1 {
            0 => self.marks_to_win(board, who),
            _ => NEVER,
        };
        bits((FULL & !self.won[who]).into()).map(|board| marks(board) * LINES_THROUGH[board]).sum()
    }

    /// The fewest plies until every board is won or full.
    #[inline]
    fn plies_to_count(&self) -> u32 {
        let plies = |board: usize| {
            let to_fill = facts(!board_of(self.taken(), board)).count.into();
            let winners = (0..2).filter(|&who| self.denied[who] >> board & 1 == 0);
            winners.map(|who| self.marks_to_win(board, who)).fold(to_fill, u64::min) as u32
        };
        bits((FULL & !self.decided).into()).map(plies).sum()
    }

    /// The marks that `who` needs for a board that they can still win.
    #[inline(always)]
    fn marks_to_win(&self, board: usize, who: usize) -> u64 {
        let marks = self.marks;
        let (own, other) = (board_of(marks[who], board), board_of(marks[1 - who], board));
        let has_begun = facts(other).lines_avoiding & !facts(own).lines_avoiding != 0;
        3 - u64::from(has_begun) - u64::from(facts(own).completing & !other != 0)
    }
}
