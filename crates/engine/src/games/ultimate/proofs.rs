//! What can be proved about a position without searching it.
//!
//! `who` is 0 for the side to move and 1 for the opponent.

use std::cmp::Ordering;

use super::three::{blocking_cells, board_of, facts};
use super::{Rules, Ultimate};
use crate::game::{Game, Score};
use crate::games::bits;

impl Ultimate {
    // Inlined whole, or a position that is only glanced at would have its hash key worked out.
    #[inline(always)]
    pub(super) fn proved_bounds(&self) -> (Score, Score) {
        let playable = self.playable_boards();
        if self.critical_boards(0) & playable != 0 || self.wins_on_count() {
            return (Score::win_in(1), Score::win_in(1));
        }
        let critical = self.critical_boards(1);
        if critical != 0 && self.safe_moves(critical).len() == 0 {
            return (Score::loss_in(2), Score::loss_in(2));
        }
        let (worst, best) =
            if self.may_make_line(0) && self.may_make_line(1) && facts(self.decided).count < 7 {
                // Neither a line nor the count of boards can end the game in under two more marks.
                (Score::loss_in(2), Score::win_in(3))
            } else {
                (self.best_case(1).flipped(), self.best_case(0))
            };
        (self.after_last_block(playable).map_or(worst, |sure| sure.max(worst)), best)
    }

    /// What the mover makes sure of with a move that leaves the opponent no way to win.
    #[inline(always)]
    fn after_last_block(&self, playable: u16) -> Option<Score> {
        let boards = blocking_cells(self.denied[1]) & playable & !self.decided;
        let counts = self.rules == Rules::CodinGame;
        if boards == 0 || counts && self.best_lead(1) > 2 {
            return None;
        }
        // By how much a move on the board that blocks all lines can lower the opponent's best lead.
        let gain = |board: usize| {
            let was_open = i32::from(self.denied[1] >> board & 1 == 0);
            let blocks =
                blocking_cells(board_of(self.marks[0], board)) & !board_of(self.taken(), board);
            match self.completing_squares(board, 0) {
                0 => (blocks != 0).then_some(was_open),
                _ => Some(was_open + 1),
            }
        };
        let gain = bits(boards.into()).filter_map(gain).max()?;
        match (self.best_lead(1) - gain).cmp(&0) {
            Ordering::Less if counts => Some(Score::win_in(self.max_plies_left())),
            Ordering::Greater if counts => None,
            _ => Some(Score::DRAW),
        }
    }

    /// Whether `who` could still win with the opponent's help. It may say yes in error.
    #[inline(always)]
    pub(super) fn may_win(&self, who: usize) -> bool {
        self.may_make_line(who) || self.rules == Rules::CodinGame && self.best_lead(who) > 0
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
        if self.rules != Rules::CodinGame || facts(self.decided).count != 8 {
            return false;
        }
        match facts(self.won[0]).count.cmp(&facts(self.won[1]).count) {
            Ordering::Less => false,
            Ordering::Greater if self.max_plies_left() == 1 => true,
            _ => self.within_reach[0] != 0,
        }
    }

    #[inline]
    fn may_make_line(&self, who: usize) -> bool {
        facts(self.denied[who]).lines_avoiding != 0
    }

    /// By how many boards `who` leads after winning every board that it still can.
    #[inline(always)]
    pub(super) fn best_lead(&self, who: usize) -> i32 {
        i32::from(facts(!self.denied[who]).count) - i32::from(facts(self.won[1 - who]).count)
    }
}
