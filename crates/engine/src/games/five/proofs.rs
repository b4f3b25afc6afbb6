//! What can be proved about a position without searching it.
//!
//! `who` is 0 for the side to move and 1 for the opponent. A *threat* is a square that completes a
//! line, and a *fork* is a square that makes two threats.

use super::Five;
use super::blocking::{Goals, has_several};
use super::lines::{LINES_THROUGH, SQUARES_OF, TWIN, squares_of};
use crate::game::Score;
use crate::games::bits;

impl Five {
    #[inline]
    pub(super) fn proved_bounds(&self) -> (Score, Score) {
        let exactly = |score| (score, score);
        if self.lines_with(0, 3) != 0 {
            return exactly(Score::win_in(1));
        }
        let threats = self.threats(1);
        if has_several(threats) {
            return exactly(Score::loss_in(2));
        }
        let forks = self.forks(0);
        if forks != 0 && threats & !forks == 0 {
            return exactly(Score::win_in(3));
        }
        let soonest_loss = if self.forks(1) != 0 { 4 } else { 6 };
        let worst = self.fastest_win(1).map(|plies| Score::loss_in(plies.max(soonest_loss)));
        let best = self.fastest_win(0).map(|plies| Score::win_in(plies.max(5)));
        (worst.unwrap_or(Score::DRAW), best.unwrap_or(Score::DRAW))
    }

    /// Squares that include a best move.
    #[inline]
    pub(super) fn worthwhile_squares(&self) -> u32 {
        let lowest = |squares: u32| squares & squares.wrapping_neg();
        match (self.threats(0), self.threats(1)) {
            (0, 0) => match self.answers_to_forks() {
                0 => lowest(self.open_squares()),
                squares => self.undominated(squares),
            },
            (0, threats) | (threats, _) => lowest(threats),
        }
    }

    /// What a mark on `square` adds to the mover's lines and takes from the opponent's.
    #[inline]
    pub(super) fn square_weight(&self, square: usize) -> i32 {
        let count = |lines: u32| (lines & LINES_THROUGH[square % 32]).count_ones() as i32;
        let [mine, theirs] = self.live_lines();
        let begun = self.lines_with(0, 1) | self.lines_with(1, 1);
        // A threat counts most, since it leaves the opponent one reply.
        16 * count(mine | theirs)
            + 8 * count(begun)
            + 24 * count(self.lines_with(1, 2))
            + 104 * count(self.lines_with(0, 2))
    }

    /// Whether `who` has a live line, and enough turns left to fill it.
    pub(super) fn has_time_for_line(&self, who: usize) -> bool {
        self.live_lines()[who] != 0 && self.plies_to_fill(who) <= self.open_squares().count_ones()
    }

    /// The live lines on which `who` has at least this many marks.
    #[inline]
    fn lines_with(&self, who: usize, marks: usize) -> u32 {
        self.tallies[who].0[marks - 1] & self.live_lines()[who]
    }

    #[inline]
    fn threats(&self, who: usize) -> u32 {
        squares_of(self.lines_with(who, 3)) & self.open_squares()
    }

    /// Exact if `who` has no threat, and otherwise it may hold more.
    #[inline]
    fn forks(&self, who: usize) -> u32 {
        let (lines, open) = (self.lines_with(who, 2), self.open_squares());
        let (mut once, mut twice) = (0, 0);
        for line in bits(lines) {
            // The two lines of `x.x.x` lack the same squares, so they make only one threat.
            let repeats = (lines << TWIN) >> line & 1 == 1
                && (SQUARES_OF[line] ^ SQUARES_OF[line % TWIN]) & open == 0;
            let squares = if repeats { 0 } else { SQUARES_OF[line] & open };
            (once, twice) = (once | squares, twice | once & squares);
        }
        twice
    }

    /// The open squares that may spoil all of the opponent's forks, or put them off with a threat.
    /// With no threat on the board, any other move loses as fast as a move can.
    #[inline]
    fn answers_to_forks(&self) -> u32 {
        let spoiling = |fork: usize| squares_of(self.lines_with(1, 2) & LINES_THROUGH[fork]);
        let spoil_all = bits(self.forks(1)).map(spoiling).fold(u32::MAX, |all, one| all & one);
        self.open_squares() & (spoil_all | squares_of(self.lines_with(0, 2)))
    }

    /// A square is dominated by another that lies on every live line through it: swapping the two
    /// in any later play never slows the mover's win, nor speeds up the opponent's.
    #[inline]
    fn undominated(&self, squares: u32) -> u32 {
        let [mine, theirs] = self.live_lines();
        bits(squares).fold(squares, |kept, square| {
            let others = kept & !(1 << square);
            let lines = bits(LINES_THROUGH[square] & (mine | theirs));
            let dominating = lines.fold(others, |common, line| common & SQUARES_OF[line]);
            if dominating != 0 { others } else { kept }
        })
    }

    #[inline]
    fn plies_to_fill(&self, who: usize) -> u32 {
        2 * self.tallies[who].marks_needed(self.live_lines()[who]) - 1 + who as u32
    }

    /// The fewest plies in which `who` might force a win, or `None` if the other side can always
    /// prevent one.
    #[inline]
    fn fastest_win(&self, who: usize) -> Option<u32> {
        let goals = Goals::new(self.live_lines()[who], self.open_squares());
        (!goals.can_be_blocked(who == 0)).then(|| self.plies_to_fill(who))
    }
}
