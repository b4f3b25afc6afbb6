//! A move, and the set of legal ones.

use super::three::facts;

/// A square of [`Ultimate`](crate::Ultimate): a board and a square on it, each numbered 0 to 8 in
/// reading order. It prints as those two digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UltimateMove(pub(super) u8);

impl UltimateMove {
    /// The move, or `None` if either number is above 8.
    pub const fn new(board: usize, square: usize) -> Option<UltimateMove> {
        if board < 9 && square < 9 { Some(UltimateMove::at(board, square)) } else { None }
    }

    /// The board that is played on.
    #[inline]
    pub const fn board(self) -> usize {
        self.0 as usize / 9
    }

    /// The square that is marked, which is also the board that the opponent is sent to.
    #[inline]
    pub const fn square(self) -> usize {
        self.0 as usize % 9
    }

    #[inline]
    pub(super) const fn at(board: usize, square: usize) -> UltimateMove {
        UltimateMove((9 * board + square) as u8)
    }
}

/// A set of moves, in two words so that the usual case of one board needs no 128-bit arithmetic.
pub(super) struct Moves {
    /// Squares from `base` on.
    near: u64,
    base: u8,
    /// Squares from 64 on.
    far: u32,
    len: u8,
}

impl Moves {
    #[inline]
    pub fn on_board(board: usize, squares: u16) -> Moves {
        Moves { near: squares.into(), base: 9 * board as u8, far: 0, len: facts(squares).count }
    }

    #[inline]
    pub fn anywhere(squares: u128) -> Moves {
        let (near, far) = (squares as u64, (squares >> 64) as u32);
        Moves { near, base: 0, far, len: (near.count_ones() + far.count_ones()) as u8 }
    }

    /// As a set of squares, with bit 9 × board + square.
    #[inline]
    pub fn squares(&self) -> u128 {
        u128::from(self.near) << (self.base % 128) | u128::from(self.far) << 64
    }
}

impl Iterator for Moves {
    type Item = UltimateMove;

    #[inline]
    fn next(&mut self) -> Option<UltimateMove> {
        if self.near == 0 {
            if self.far == 0 {
                return None;
            }
            (self.near, self.base, self.far) = (self.far.into(), 64, 0);
        }
        let index = self.base + self.near.trailing_zeros() as u8;
        self.near &= self.near - 1;
        self.len -= 1;
        Some(UltimateMove(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len.into(), Some(self.len.into()))
    }

    #[inline]
    fn count(self) -> usize {
        self.len.into()
    }
}

impl ExactSizeIterator for Moves {}
