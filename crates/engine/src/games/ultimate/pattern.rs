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
    pub const COUNT: usize = UNDECIDED + 3 * 512;

    #[inline]
    pub fn undecided(x: u16, o: u16) -> Pattern {
        Pattern(facts(x).ternary + 2 * facts(o).ternary)
    }

    #[inline]
    pub fn decided(owner: Option<Side>, unplayable: u16) -> Pattern {
        Pattern(UNDECIDED as u16 + 512 * owner.map_or(2, |side| side as u16) + unplayable)
    }

    /// This pattern's share of the hash key when it stands on `board`: SplitMix64's output function.
    #[inline]
    pub fn key(self, board: usize) -> u64 {
        let z = (u64::from(self.0) << 4 | board as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ z >> 31
    }
}

impl Ultimate {
    #[inline(always)]
    pub(super) fn pattern(&self, board: usize) -> Pattern {
        self.patterns(board)[0]
    }

    /// The pattern of `board`, and the one that it would be if X and O changed places.
    #[inline(always)]
    pub(super) fn patterns(&self, board: usize) -> [Pattern; 2] {
        let (x, o) = (board_of(self.x, board), board_of(self.o, board));
        if self.decided >> board & 1 == 0 {
            [Pattern::undecided(x, o), Pattern::undecided(o, x)]
        } else {
            let unplayable = if self.rules == Rules::Original { x | o } else { FULL };
            let owner = self.owner(board);
            [
                Pattern::decided(owner, unplayable),
                Pattern::decided(owner.map(Side::other), unplayable),
            ]
        }
    }
}
