//! A small board reduced to what still matters about it. Hash keys and evaluations are built on it.

use super::three::{FULL, board_of, facts};
use super::{Rules, Ultimate};
use crate::game::Side;

/// The number of ways to fill nine squares with X, O or nothing.
pub(super) const UNDECIDED: usize = 19_683;

/// A board's number.
///
/// An undecided board is its squares in base 3, lowest first, with 1 for X and 2 for O. For a
/// decided board it no longer matters who holds a square: it is [`UNDECIDED`], plus 512 × its owner
/// (0 X, 1 O, 2 nobody), plus the set of squares that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern(pub u16);

impl Pattern {
    pub const EMPTY: Pattern = Pattern(0);
    pub const COUNT: usize = UNDECIDED + 3 * 512;

    #[inline]
    pub fn undecided(x: u16, o: u16) -> Pattern {
        Pattern(facts(x).ternary + 2 * facts(o).ternary)
    }

    #[inline]
    pub fn decided(owner: Option<Side>, unplayable: u16) -> Pattern {
        Pattern(UNDECIDED as u16 + 512 * owner.map_or(2, |side| side as u16) + unplayable)
    }

    /// An undecided board after a mark that leaves it undecided.
    #[inline(always)]
    pub fn marked(self, side: Side, square: usize) -> Pattern {
        Pattern(self.0 + (facts(1 << square).ternary << side as u16))
    }

    /// What this pattern would be if X and O changed places.
    pub fn exchanged(self) -> Pattern {
        let other = |digit: usize| [0, 2, 1][digit];
        let number = match usize::from(self.0).checked_sub(UNDECIDED) {
            Some(decided) => UNDECIDED + 512 * [1, 0, 2][decided / 512] + decided % 512,
            None => (0..9)
                .map(|square| 3_usize.pow(square))
                .map(|place| place * other(usize::from(self.0) / place % 3))
                .sum(),
        };
        Pattern(number as u16)
    }

    /// This pattern's share of the hash key when it stands on `board`. A key is the sum of the
    /// shares, and a share is a multiple of the number, so a mark changes it by a constant.
    #[inline(always)]
    pub fn key(self, board: usize) -> u64 {
        u64::from(self.0).wrapping_mul(BOARD_FACTORS[board])
    }
}

/// An odd random number for each board, from SplitMix64.
static BOARD_FACTORS: [u64; 9] = {
    let (mut factors, mut board) = ([0; 9], 0);
    while board < 9 {
        let z = (board as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        factors[board] = z ^ z >> 31 | 1;
        board += 1;
    }
    factors
};

impl Ultimate {
    #[inline(always)]
    pub(super) fn pattern(&self, board: usize) -> Pattern {
        let [mine, theirs] = self.marks.map(|marks| board_of(marks, board));
        if self.decided >> board & 1 == 0 {
            let (x, o) = if self.mover == Side::X { (mine, theirs) } else { (theirs, mine) };
            Pattern::undecided(x, o)
        } else {
            let unplayable = if self.rules == Rules::Original { mine | theirs } else { FULL };
            Pattern::decided(self.owner(board), unplayable)
        }
    }
}
