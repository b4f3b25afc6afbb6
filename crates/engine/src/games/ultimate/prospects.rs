//! How many ways each side has left to win, which steers proofs.
//!
//! `who` is 0 for the side to move and 1 for the opponent. The weights are on the scale of a
//! [`logarithm`], and were tuned for small proofs, not for being right about the result.

use std::hint::select_unpredictable;

use super::heuristic::{CHANCES, expected_lines};
use super::pattern::Pattern;
use super::three::{FULL, blocking_cells, board_of, facts};
use super::{Rules, Ultimate};
use crate::game::{Side, logarithm};

/// Keeps the logarithm of no lines finite.
const LEAST_LINES: f32 = 0.0071;
/// What the next mark does to each side's chance on the board that must be played on.
const MOVERS_TEMPO: f32 = 1.26;
const OPPONENTS_TEMPO: f32 = 0.39;

/// For each board on which one mark wins the game.
const MOVERS_CRITICAL: i32 = 51;
const OPPONENTS_CRITICAL: i32 = 453;
/// For each board that one mark of the opponent's wins.
const OPPONENTS_REACH: i32 = 172;
/// If the mover may play on one of those now. The second is added if it would win the game.
const BLOCKABLE: i32 = -185;
const BLOCKABLE_CRITICAL: i32 = -184;
/// For each decided board, counted from the usual number.
const MOVERS_DECIDED: i32 = -132;
const OPPONENTS_DECIDED: i32 = 182;
const USUALLY_DECIDED: i32 = 4;
/// For each board that would complete a line.
const LAST_BOARD: i32 = 186;
/// If all lines pass through one undecided board.
const BOTTLENECK: i32 = -253;
/// Where boards are counted: for each board of the expected lead, and of the best possible one.
const EXPECTED_LEAD: f32 = 130.0;
const BEST_LEAD: i32 = 81;

impl Ultimate {
    /// For X and for O.
    #[inline(always)]
    pub(super) fn winning_ways(&self) -> [i32; 2] {
        let chances = self.board_chances();
        let mut ways = [self.ways_by_line(&chances, 0), self.ways_by_line(&chances, 1)];
        let may_block = |boards: u16| i32::from(boards & self.playable_boards() != 0);
        ways[1] += OPPONENTS_REACH * i32::from(facts(self.within_reach[1]).count)
            + BLOCKABLE * may_block(self.within_reach[1])
            + BLOCKABLE_CRITICAL * may_block(self.critical_boards(1));
        if self.rules == Rules::CodinGame {
            let lead = (EXPECTED_LEAD * chances.iter().map(|[a, b]| a - b).sum::<f32>()) as i32;
            ways[0] += BEST_LEAD * self.best_lead(0) + lead;
            ways[1] += BEST_LEAD * self.best_lead(1) - lead;
        }
        [Side::X, Side::O].map(|side| ways[usize::from(side != self.mover)])
    }

    /// The lines of boards that random marks would give `who`, and the threats that they miss.
    #[inline(always)]
    fn ways_by_line(&self, chances: &[[f32; 2]; 9], who: usize) -> i32 {
        let count = |boards: u16| i32::from(facts(boards).count);
        let has_bottleneck = blocking_cells(self.denied[who]) & !self.decided != 0;
        logarithm(expected_lines(chances, who) + LEAST_LINES)
            + [MOVERS_CRITICAL, OPPONENTS_CRITICAL][who] * count(self.critical_boards(who)).min(2)
            + [MOVERS_DECIDED, OPPONENTS_DECIDED][who] * (count(self.decided) - USUALLY_DECIDED)
            + LAST_BOARD * count(self.last_boards(who)).min(2)
            + BOTTLENECK * i32::from(has_bottleneck)
    }

    /// For each board, the chances of the mover and of the opponent to win it.
    #[inline(always)]
    fn board_chances(&self) -> [[f32; 2]; 9] {
        // Without a branch, which a won board would often mispredict.
        let table = &*CHANCES;
        let mut chances = [[0.0; 2]; 9];
        for (board, chances) in chances.iter_mut().enumerate() {
            let [mine, theirs] = [0, 1].map(|who| {
                let is_won = |who: usize| self.won[who] >> board & 1 == 1;
                let marks =
                    select_unpredictable(is_won(who), FULL, board_of(self.marks[who], board));
                select_unpredictable(is_won(1 - who), 0, marks)
            });
            *chances = table[usize::from(Pattern::undecided(mine, theirs).0)];
        }
        if let Some(board) = self.target().filter(|board| self.decided >> board & 1 == 0) {
            let [mine, theirs] = chances[board];
            chances[board] = [mine * MOVERS_TEMPO, theirs * OPPONENTS_TEMPO];
        }
        chances
    }
}
