//! How a selective search spreads its depth: less where a result seems clear.
//!
//! Distances are measured in *doubts*, the evaluator's own guess at its error, so one rule serves
//! a quiet opening and a sharp endgame. These are late move reductions, and one that uses up the
//! depth is futility pruning.
//!
//! None of this can fake a proof: a move that is not searched keeps its estimate, and a win or a
//! loss is only ever reported when every reply was followed to the end.

use super::depth::Depth;
use super::ordering::Child;
use super::tunables::tunables;

// Reductions are in hundredths of a ply.
tunables! {
    /// Added to every doubt, since the doubt is an estimate too.
    doubt_floor = 13, 1..=100, step 5;
    /// The reduction of any move that is expected to stay below alpha.
    base = 60, -100..=300, step 20;
    /// The reduction for each doubt that a move lies below alpha.
    futility = 275, 0..=800, step 40;
    /// Added to `futility` for every ply of depth.
    futility_per_ply = 33, 0..=100, step 8;
    /// The reduction for each doubling of the moves that were tried before.
    late_move = 9, 0..=150, step 8;
    /// Added to `late_move` for every ply of depth.
    late_move_per_ply = 4, 0..=30, step 2;
    /// Every move keeps this percentage of the depth beyond `min_depth_from`, so that a long search
    /// has no blind spot.
    min_depth_percent = 30, 0..=70, step 6;
    /// Where `min_depth_percent` starts, in hundredths of a ply.
    min_depth_from = 600, 200..=1600, step 100;
    /// The percentage of a doubt by which one more ply may move a searched value.
    drift = 40, 0..=200, step 10;
}

/// The depth that is left for a move that is expected to stay below `alpha`, from a node of `depth`
/// at which `tried` moves came before it.
#[inline]
pub(super) fn reduced_depth<M>(
    tuning: &Tuning,
    child: &Child<M>,
    alpha: i32,
    depth: Depth,
    tried: usize,
) -> Depth {
    let shortfall = (alpha - child.value).clamp(-4_000, 4_000);
    let per_doubt = tuning.futility() + depth.times(tuning.futility_per_ply());
    let behind = shortfall * per_doubt / (child.doubt + tuning.doubt_floor());
    // The logarithm of the square keeps half doublings.
    let halves = (tried as u64 + 1).pow(2).ilog2() as i32;
    let late = halves * (tuning.late_move() + depth.times(tuning.late_move_per_ply())) / 2;
    let reduction = Depth::hundredths((tuning.base() + behind + late).max(0));
    let beyond = depth - Depth::hundredths(tuning.min_depth_from());
    (depth - Depth::PLY - reduction).max(beyond.percent(tuning.min_depth_percent()))
}

/// How far a searched value may yet move when `missing` more depth is searched.
#[inline]
pub(super) fn drift(tuning: &Tuning, doubt: i32, missing: Depth) -> i32 {
    missing.times((doubt + tuning.doubt_floor()) * tuning.drift()) / 100
}
