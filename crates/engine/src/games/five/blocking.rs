//! Proofs that a side which only blocks can stop every line of the other.

use super::lines::{SQUARES_OF, TWIN};
use crate::games::bits;

/// The weight of a goal that is reached. Each open square halves it.
const REACHED: u32 = 16;

/// Sets of open squares. The attacker cannot win without taking every square of one of them.
pub(super) struct Goals {
    squares: [u32; TWIN],
    len: usize,
}

impl Goals {
    /// One goal for each row, column or diagonal that holds any of the attacker's live `lines`.
    /// Where it holds two, the goal is the squares that they share: one mark there stops both.
    #[inline]
    pub fn new(lines: u32, open: u32) -> Goals {
        let mut goals = Goals { squares: [0; TWIN], len: 0 };
        let if_live = |line: usize| if lines >> line & 1 == 1 { SQUARES_OF[line] } else { open };
        for track in bits((lines | lines >> TWIN) % (1 << TWIN)) {
            goals.squares[goals.len % TWIN] = open & if_live(track) & if_live(track + TWIN);
            goals.len += 1;
        }
        goals
    }

    /// Whether the blocker is sure to spoil every goal. It may say no in error.
    ///
    /// Erdős and Selfridge: a blocker who is to move, and always takes the square whose goals weigh
    /// most, never lets the total weight rise. So a total below that of one reached goal is safe.
    #[inline]
    pub fn can_be_blocked(mut self, attacker_moves_first: bool) -> bool {
        self.drop_paired();
        let total: u32 = self.goals().iter().map(|&goal| weight(goal)).sum();
        total < REACHED && (!attacker_moves_first || total + self.heaviest_square() < REACHED)
    }

    /// Two squares of a goal that lie on no other goal form a pair. The blocker answers one with
    /// the other, which spoils that goal and costs nothing elsewhere.
    #[inline]
    fn drop_paired(&mut self) {
        loop {
            let overlap = |(once, twice), goal| (once | goal, twice | once & goal);
            let (_, shared) = self.goals().iter().copied().fold((0, 0), overlap);
            let before = std::mem::take(&mut self.len);
            for index in 0..before {
                let goal = self.squares[index % TWIN];
                self.squares[self.len % TWIN] = goal;
                self.len += usize::from(!has_several(goal & !shared));
            }
            if self.len == before {
                return;
            }
        }
    }

    /// The most that one mark by the attacker adds to the total weight.
    #[inline]
    fn heaviest_square(&self) -> u32 {
        let mut weights = [0_u8; 32];
        for &goal in self.goals() {
            bits(goal).for_each(|square| weights[square] += weight(goal) as u8);
        }
        weights.into_iter().fold(0, u8::max).into()
    }

    #[inline]
    fn goals(&self) -> &[u32] {
        &self.squares[..self.len]
    }
}

#[inline]
fn weight(goal: u32) -> u32 {
    REACHED >> goal.count_ones()
}

/// Whether `set` has more than one member.
#[inline]
pub(super) fn has_several(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}
