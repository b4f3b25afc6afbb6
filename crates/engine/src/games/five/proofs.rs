//! What can be proved about a position without searching it.
//!
//! `who` is 0 for the side to move and 1 for the opponent.

use super::Five;
use super::lines::{LINES_THROUGH, SQUARES_OF, squares_of};
use crate::game::Score;
use crate::games::bits;

/// The weight of a finished line.
const FULL_WEIGHT: u32 = 16;

impl Five {
    #[inline]
    pub(super) fn proved_bounds(&self) -> (Score, Score) {
        if self.threats(0) != 0 {
            return (Score::win_in(1), Score::win_in(1));
        }
        let threats = self.threats(1);
        if threats & threats.wrapping_sub(1) != 0 {
            return (Score::loss_in(2), Score::loss_in(2));
        }
        let worst = self.fastest_win(1).map_or(Score::DRAW, Score::loss_in);
        let best = self.fastest_win(0).map_or(Score::DRAW, Score::win_in);
        (worst, best)
    }

    /// Squares that include a best move.
    #[inline]
    pub(super) fn worthwhile_squares(&self) -> u32 {
        for who in 0..2 {
            let threats = self.threats(who);
            if threats != 0 {
                return 1 << threats.trailing_zeros();
            }
        }
        // A square is dominated by another that lies on every live line through it: swapping the
        // two in any later play never slows the mover's win, nor speeds up the opponent's.
        let [mine, theirs] = self.live_lines();
        let mut kept = self.open_squares();
        for square in bits(kept) {
            let others = kept & !(1 << square);
            let lines = bits(LINES_THROUGH[square] & (mine | theirs));
            if lines.fold(others, |common, line| common & SQUARES_OF[line]) != 0 {
                kept = others;
            }
        }
        kept
    }

    /// What a mark on `square` adds to the mover's lines and takes from the opponent's.
    #[inline]
    pub(super) fn square_weight(&self, square: usize) -> i32 {
        let (live, through) = (self.live_lines(), LINES_THROUGH[square % 32]);
        let weight = |who: usize| self.tallies[who].weight(live[who] & through) as i32;
        8 * (weight(0) + weight(1))
    }

    /// Whether `who` has a live line, and enough turns left to fill it.
    pub(super) fn has_time_for_line(&self, who: usize) -> bool {
        let lines = self.live_lines()[who];
        lines != 0 && self.plies_to_fill(who, lines) <= self.open_squares().count_ones()
    }

    /// The squares on which `who` would complete a line.
    #[inline]
    fn threats(&self, who: usize) -> u32 {
        squares_of(self.tallies[who].0[2] & self.live_lines()[who]) & self.open_squares()
    }

    #[inline]
    fn plies_to_fill(&self, who: usize, lines: u32) -> u32 {
        2 * self.tallies[who].marks_needed(lines) - 1 + who as u32
    }

    /// The fewest plies in which `who` might force a win, or `None` if the other side can always
    /// prevent one.
    #[inline]
    fn fastest_win(&self, who: usize) -> Option<u32> {
        let lines = self.unpaired_lines(self.live_lines()[who]);
        // Erdős and Selfridge: a blocker who is to move, and always takes the heaviest square,
        // never lets the total weight rise. A mark by the attacker at most doubles it.
        let weight = self.tallies[who].weight(lines) << (1 - who);
        (weight >= FULL_WEIGHT).then(|| self.plies_to_fill(who, lines))
    }

    /// What is left of an attacker's `lines` once the blocker has paired off all that it can.
    ///
    /// Two open squares that lie on one line and on no other form a pair: the blocker answers one
    /// with the other, which blocks that line and costs nothing elsewhere.
    #[inline]
    fn unpaired_lines(&self, mut lines: u32) -> u32 {
        let open = self.open_squares();
        loop {
            let (mut once, mut twice) = (0, 0);
            for line in bits(lines) {
                twice |= once & SQUARES_OF[line];
                once |= SQUARES_OF[line];
            }
            let (mut seen, mut paired) = (0, 0);
            for square in bits(open & once & !twice) {
                paired |= seen & LINES_THROUGH[square];
                seen |= LINES_THROUGH[square];
            }
            if paired & lines == 0 {
                return lines;
            }
            lines &= !paired;
        }
    }
}
