//! How a selective search spreads its depth: less where a result seems clear.
//!
//! Distances are measured in *doubts*, the evaluator's own guess at its error, so one rule serves
//! a quiet opening and a sharp endgame. A reduction that uses up the depth prunes the move.
//!
//! None of this can fake a proof: a move that is not searched keeps its estimate, and a win or a
//! loss is only ever reported when every reply was followed to the end.

use super::PLY;
use super::ordering::Child;

/// Added to every doubt, since the doubt is an estimate too.
const DOUBT_FLOOR: i32 = 13;
const NODOUBT: i32 = 0;

// Reductions, in hundredths of a ply. Each `_PER_PLY` is added for every ply of depth.
/// For any move that is expected to stay below alpha.
const BASE: i32 = 60;
/// For each doubt that it lies below alpha.
const BEHIND: i32 = 275;
const BEHIND_PER_PLY: i32 = 33;
/// For each doubling of the moves that were tried before it.
const LATE: i32 = 9;
const LATE_PER_PLY: i32 = 4;
/// For each doubt that a first move lies above beta, less a margin.
const AHEAD: i32 = 70;
const AHEAD_PER_PLY: i32 = 11;
const AHEAD_MARGIN: i32 = 100;

/// Every move keeps this percentage of the depth beyond `ALWAYS_FROM`, so that a long search has
/// no blind spot.
const ALWAYS: i32 = 30;
const ALWAYS_FROM: i32 = 6 * PLY;

/// The percentage of a doubt by which one more ply may move a searched value.
const DRIFT: i32 = 40;

/// The depth to take off a move that is expected to stay below `alpha`, after `tried` others.
#[inline]
pub(super) fn behind<M>(child: &Child<M>, alpha: i32, depth: i32, tried: usize) -> i32 {
    let distance = below(child, alpha) * (BEHIND + BEHIND_PER_PLY * depth / PLY) / 64;
    // The logarithm of the square keeps half doublings.
    let halves = (tried as u64 + 1).pow(2).ilog2() as i32;
    let lateness = halves * (LATE + LATE_PER_PLY * depth / PLY) / 2;
    limited(BASE + distance + lateness, depth)
}

/// The depth to take off a move that is expected to reach `beta`.
#[inline]
pub(super) fn ahead<M>(child: &Child<M>, beta: i32, depth: i32) -> i32 {
    let distance = -below(child, beta) * (AHEAD + AHEAD_PER_PLY * depth / PLY) / 64;
    limited(distance - AHEAD_MARGIN, depth)
}

/// How far a searched value may yet move when `missing` more depth is searched.
#[inline]
pub(super) fn drift(doubt: i32, missing: i32) -> i32 {
    (doubt + DOUBT_FLOOR) * DRIFT * missing / (100 * PLY)
}

/// How far `child` lies below `bound`, in 64ths of its doubt.
#[inline]
fn below<M>(child: &Child<M>, bound: i32) -> i32 {
    (bound - child.value).clamp(-4_000, 4_000) * 64 / (if NODOUBT > 0 { NODOUBT } else { child.doubt } + DOUBT_FLOOR)
}

#[inline]
fn limited(hundredths: i32, depth: i32) -> i32 {
    let kept = (depth - ALWAYS_FROM) * ALWAYS / 100;
    (hundredths * PLY / 100).clamp(0, depth - PLY - kept)
}
