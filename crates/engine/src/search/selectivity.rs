//! How much less a selective search looks at a move that seems bad.
//!
//! The `shortfall` of a move is how far its value without search lies below alpha. None of this
//! can fake a proof: a move that is skipped keeps that value, and a win or a loss is only ever
//! reported when every reply was followed to the end.

/// Whether a move is so far behind that `depth` plies of search are unlikely to save it.
#[inline]
pub(super) fn is_futile(shortfall: i32, depth: i32) -> bool {
    shortfall > 40 + 70 * (depth - 1)
}

/// How many plies to take off the search of the move that is tried at `rank`, counted from 0.
#[inline]
pub(super) fn reduction(shortfall: i32, depth: i32, rank: usize) -> i32 {
    let lateness = (depth.ilog2() * (2 * rank as u32).max(1).ilog2()) as i32;
    (lateness * 24 + shortfall.clamp(-100, 400)).max(0) / 100
}
