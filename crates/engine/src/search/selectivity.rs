//! How a selective search spreads its depth: less where a result seems clear.
//!
//! Distances are measured in *doubts*, the evaluator's own guess at its error, so one rule serves
//! a quiet opening and a sharp endgame. These are late move reductions, and one that uses up the
//! depth is futility pruning.
//!
//! None of this can fake a proof: a move that is not searched keeps its estimate, and a win or a
//! loss is only ever reported when every reply was followed to the end.

use super::PLY;
use super::ordering::Child;

/// Added to every doubt, since the doubt is an estimate too.
const DOUBT_FLOOR: i32 = 13;

// Reductions, in hundredths of a ply. Each `_PER_PLY` is added for every ply of depth.
/// For any move that is expected to stay below alpha.
const BASE: i32 = 60;
/// For each doubt that it lies below alpha.
const FUTILITY: i32 = 275;
const FUTILITY_PER_PLY: i32 = 33;
/// For each doubling of the moves that were tried before it.
const LATE_MOVE: i32 = 9;
const LATE_MOVE_PER_PLY: i32 = 4;

/// Every move keeps this percentage of the depth beyond `MIN_DEPTH_FROM`, so that a long search has
/// no blind spot.
const MIN_DEPTH_PERCENT: i32 = 30;
const MIN_DEPTH_FROM: i32 = 6 * PLY;

/// The percentage of a doubt by which one more ply may move a searched value.
const DRIFT: i32 = 40;

/// The depth that is left for a move that is expected to stay below `alpha`, from a node of `depth`
/// at which `tried` moves came before it.
#[inline]
pub(super) fn reduced_depth<M>(child: &Child<M>, alpha: i32, depth: i32, tried: usize) -> i32 {
    let shortfall = (alpha - child.value).clamp(-4_000, 4_000);
    let behind =
        shortfall * (FUTILITY + FUTILITY_PER_PLY * depth / PLY) / (child.doubt + DOUBT_FLOOR);
    // The logarithm of the square keeps half doublings.
    let halves = (tried as u64 + 1).pow(2).ilog2() as i32;
    let late = halves * (LATE_MOVE + LATE_MOVE_PER_PLY * depth / PLY) / 2;
    let reduction = (BASE + behind + late).max(0) * PLY / 100;
    (depth - PLY - reduction).max((depth - MIN_DEPTH_FROM) * MIN_DEPTH_PERCENT / 100)
}

/// How far a searched value may yet move when `missing` more depth is searched.
#[inline]
pub(super) fn drift(doubt: i32, missing: i32) -> i32 {
    (doubt + DOUBT_FLOOR) * DRIFT * missing / (100 * PLY)
}
