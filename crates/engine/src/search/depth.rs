//! How far a search looks.

use std::ops::{Add, Sub};

use crate::game::MAX_PLIES;

/// The fractions into which a ply is divided.
const GRAIN: i32 = 16;

/// A depth in fractions of a ply, since a selective search reduces by less than whole ones. It is
/// below zero where a reduction is more than what was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth(i32);

impl Depth {
    pub const ZERO: Depth = Depth(0);
    pub const PLY: Depth = Depth::plies(1);
    /// No iteration goes deeper.
    pub const MAX: Depth = Depth::plies(2 * MAX_PLIES as i32);
    /// The width of [`to_bits`](Depth::to_bits).
    pub const BITS: u32 = 14;

    #[inline]
    pub const fn plies(plies: i32) -> Depth {
        Depth(plies * GRAIN)
    }

    /// So many hundredths of a ply, rounded towards zero.
    #[inline]
    pub const fn hundredths(hundredths: i32) -> Depth {
        Depth(hundredths * GRAIN / 100)
    }

    /// `per_ply` for each ply, with fractions of a ply counted.
    #[inline]
    pub const fn times(self, per_ply: i32) -> i32 {
        per_ply * self.0 / GRAIN
    }

    /// That percentage of this depth, rounded towards zero.
    #[inline]
    pub const fn percent(self, percent: i32) -> Depth {
        Depth(self.0 * percent / 100)
    }

    /// For the table, which holds any depth from zero to [`MAX`](Depth::MAX).
    #[inline]
    pub fn to_bits(self) -> u16 {
        const { assert!(Depth::MAX.0 < 1 << Depth::BITS) };
        self.0.clamp(0, Depth::MAX.0) as u16
    }

    #[inline]
    pub fn from_bits(bits: u16) -> Depth {
        Depth(bits.into())
    }
}

impl Add for Depth {
    type Output = Depth;

    #[inline]
    fn add(self, other: Depth) -> Depth {
        Depth(self.0 + other.0)
    }
}

impl Sub for Depth {
    type Output = Depth;

    #[inline]
    fn sub(self, other: Depth) -> Depth {
        Depth(self.0 - other.0)
    }
}
