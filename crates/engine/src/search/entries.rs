//! What the transposition table holds about a position.

use super::depth::Depth;
use super::table::{Entry, Kind};
use super::value::Bounds;
use crate::game::Game;

/// A move as the table remembers it, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct HashMove(u16);

impl HashMove {
    pub const NONE: HashMove = HashMove(u16::MAX);

    #[inline]
    pub fn of<G: Game>(mv: G::Move) -> HashMove {
        HashMove(G::move_index(mv) as u16)
    }

    #[inline]
    pub fn is<G: Game>(self, mv: G::Move) -> bool {
        self == HashMove::of::<G>(mv)
    }
}

/// What negamax found at some depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Searched {
    pub value: i32,
    /// Whether a search to that depth gives at least `value`, and whether at most.
    pub is_lower: bool,
    pub is_upper: bool,
    pub depth: Depth,
    pub best: HashMove,
}

impl Entry for Searched {
    const KIND: Kind = Kind::Searched;

    #[inline]
    fn pack(self) -> [u16; 3] {
        let flags = u16::from(self.is_lower) | u16::from(self.is_upper) << 1;
        [self.value as u16, self.best.0, flags << Depth::BITS | self.depth.to_bits()]
    }

    #[inline]
    fn unpack([value, best, rest]: [u16; 3]) -> Searched {
        Searched {
            value: (value as i16).into(),
            is_lower: rest >> Depth::BITS & 1 == 1,
            is_upper: rest >> Depth::BITS & 2 == 2,
            depth: Depth::from_bits(rest % (1 << Depth::BITS)),
            best: HashMove(best),
        }
    }
}

/// The bounds that are proved for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proved {
    pub bounds: Bounds,
    /// The move that achieves the lower bound.
    pub best: HashMove,
}

impl Entry for Proved {
    const KIND: Kind = Kind::Proved;

    #[inline]
    fn pack(self) -> [u16; 3] {
        [self.bounds.lower as u16, self.bounds.upper as u16, self.best.0]
    }

    #[inline]
    fn unpack([lower, upper, best]: [u16; 3]) -> Proved {
        let bounds = Bounds { lower: (lower as i16).into(), upper: (upper as i16).into() };
        Proved { bounds, best: HashMove(best) }
    }

    /// An older proof stays true, so the two entries' bounds are combined.
    #[inline]
    fn after(self, old: Proved) -> Proved {
        let best = if self.bounds.lower > old.bounds.lower { self.best } else { old.best };
        Proved { bounds: self.bounds.and(old.bounds), best }
    }
}

/// How much work it seems to take to prove that a target is reached, and to disprove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub proof: u64,
    pub disproof: u64,
}

impl Numbers {
    /// No number is larger, so that the sum over all moves cannot overflow.
    pub const MOST: u64 = 1 << 47;
}

/// How far proof-number search has got with a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unproved {
    pub target: i32,
    pub numbers: Numbers,
}

impl Entry for Unproved {
    const KIND: Kind = Kind::Unproved;

    #[inline]
    fn pack(self) -> [u16; 3] {
        [self.target as u16, to_float(self.numbers.proof), to_float(self.numbers.disproof)]
    }

    #[inline]
    fn unpack([target, proof, disproof]: [u16; 3]) -> Unproved {
        let numbers = Numbers { proof: from_float(proof), disproof: from_float(disproof) };
        Unproved { target: (target as i16).into(), numbers }
    }
}

const MANTISSA: u32 = 10;

/// Rounds up, so that a number which has passed a threshold has still passed it when read back.
#[inline]
fn to_float(number: u64) -> u16 {
    let below = number.max(1) - 1;
    let exponent = (u64::BITS - below.leading_zeros()).saturating_sub(MANTISSA);
    (exponent << MANTISSA) as u16 | (below >> exponent) as u16
}

#[inline]
fn from_float(float: u16) -> u64 {
    (u64::from(float % (1 << MANTISSA)) + 1) << (float >> MANTISSA)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_up_by_little() {
        let powers = (1..47).flat_map(|bits| [-1, 0, 1].map(|by| ((1_i64 << bits) + by) as u64));
        for number in (1..5_000).chain(powers).chain([Numbers::MOST]) {
            let read = from_float(to_float(number));
            assert!(number <= read && read <= number + number / 500, "{number} read as {read}");
            assert!(read <= Numbers::MOST);
        }
    }
}
