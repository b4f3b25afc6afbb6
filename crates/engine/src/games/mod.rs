//! The two built-in games.

mod five;
mod grid;
pub(crate) mod notation;
pub(crate) mod tree;
mod ultimate;
mod wdl;

pub use five::{Deal, DealError, Five, FiveHeuristic, FiveMove};
pub use grid::{GameKind, Grid};
pub use notation::{
    Notation, ParseError, ParseErrorKind, Parsed, PositionFormat, Reader, Reading, link_fields,
};
pub use tree::{GameTree, NodeId, Sign};
pub use ultimate::{
    BoardState, GameCounts, Network, OpeningMove, Openings, OpeningsError, Rules, Ultimate,
    UltimateHeuristic, UltimateMove, WeightsError,
};
pub use wdl::Wdl;

/// The positions of the set bits of `mask`, lowest first.
#[inline]
fn bits(mask: u32) -> Bits {
    Bits(mask)
}

#[derive(Clone)]
struct Bits(u32);

impl Iterator for Bits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let lowest = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            lowest as usize
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Bits {}
