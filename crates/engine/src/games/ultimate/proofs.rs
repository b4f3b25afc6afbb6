//! What can be proved about a position without searching it.
//!
//! `who` is 0 for the side to move and 1 for the opponent.

use std::cmp::Ordering;

use super::position::FREE;
use super::three::{FULL, board_of, facts};
use super::{Rules, Ultimate};
use crate::game::{Game, Score};
use crate::games::bits;

impl Ultimate {
    // Inlined whole, or a position that is only glanced at would have its hash key worked out.
    #[inline(always)]
    pub(super) fn proved_bounds(&self) -> (Score, Score) {
        let last_boards = self.last_boards(0);
        if last_boards != 0 && self.wins_one_of(last_boards) {
            return (Score::win_in(1), Score::win_in(1));
        }
        if self.may_make_line(0) && self.may_make_line(1) && facts(self.decided).count < 7 {
            // Neither a line nor the count of boards can end the game in under two more marks.
            return (Score::loss_in(2), Score::win_in(3));
        }
        self.endgame_bounds()
    }

    /// Whether `who` could still win with the opponent's help. It may say yes in error.
    #[inline(always)]
    pub(super) fn may_win(&self, who: usize) -> bool {
        self.may_make_line(who) || self.rules == Rules::CodinGame && self.best_lead(who) > 0
    }

    #[inline(always)]
    fn endgame_bounds(&self) -> (Score, Score) {
        if self.rules == Rules::CodinGame && facts(self.decided).count == 8 && self.wins_on_count()
        {
            return (Score::win_in(1), Score::win_in(1));
        }
        (self.best_case(1).flipped(), self.best_case(0))
    }

    /// The most that `who` can hope for, if the mover cannot complete a line at once.
    #[inline(always)]
    fn best_case(&self, who: usize) -> Score {
        // Every undecided board needs a mark before boards are counted.
        let (until_count, until_line) = (u32::from(9 - facts(self.decided).count), 3 - who as u32);
        match self.rules {
            Rules::CodinGame if self.may_win(who) => Score::win_in(until_count.min(until_line)),
            Rules::CodinGame if self.best_lead(who) < 0 => Score::loss_in(self.max_plies_left()),
            _ if self.may_make_line(who) => Score::win_in(until_line),
            _ => Score::DRAW,
        }
    }

    /// Whether a move decides the last board and leaves the mover ahead.
    #[inline(always)]
    fn wins_on_count(&self) -> bool {
        match facts(self.won[0]).count.cmp(&facts(self.won[1]).count) {
            Ordering::Less => false,
            Ordering::Greater if self.max_plies_left() == 1 => true,
            _ => self.wins_one_of(FULL & !self.decided),
        }
    }

    #[inline]
    fn may_make_line(&self, who: usize) -> bool {
        facts(self.denied[who]).lines_avoiding != 0
    }

    /// By how many boards `who` leads after winning every board that it still can.
    #[inline(always)]
    fn best_lead(&self, who: usize) -> i32 {
        i32::from(facts(!self.denied[who]).count) - i32::from(facts(self.won[1 - who]).count)
    }

    /// The boards that would complete a line for `who`.
    #[inline]
    fn last_boards(&self, who: usize) -> u16 {
        facts(self.won[who]).completing & !self.denied[who]
    }

    /// Whether the mover can win one of these undecided boards with this move.
    #[inline(always)]
    fn wins_one_of(&self, boards: u16) -> bool {
        let playable = if self.target == FREE { FULL } else { 1 << self.target };
        let [mine, theirs] = self.marks();
        bits((boards & playable).into())
            .any(|board| facts(board_of(mine, board)).completing & !board_of(theirs, board) != 0)
    }
}
