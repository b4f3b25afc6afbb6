//! How much less a selective search looks at a move whose result seems clear.
//!
//! None of this can fake a proof: a move that is not searched keeps its estimate, and a win or a
//! loss is only ever reported when every reply was followed to the end.

use super::PLY;
use super::ordering::Child;

/// Added to every doubt, since the doubt is an estimate too.
const DOUBT_FLOOR: i32 = 10;

// In hundredths of a ply.
/// For each doubt that a move lies below alpha, and more of that for each ply of depth.
const BEHIND: i32 = 270;
const BEHIND_PER_PLY: i32 = 30;
/// The same for a move that lies above beta.
const AHEAD: i32 = 60;
const AHEAD_PER_PLY: i32 = 12;
const AHEAD_MARGIN: i32 = 100;
/// For each doubling of the moves tried, and more of that for each ply of depth.
const LATE: i32 = 11;
const LATE_PER_PLY: i32 = 5;
/// Off every reduction in an open window.
const OPEN_WINDOW: i32 = 10;
/// Off every reduction.
const MARGIN: i32 = -100;

const KEEP: i32 = 30;
const KEEP_FROM: i32 = 24;

/// How far `child` lies below `bound`, in 64ths of its doubt.
#[inline]
fn distance<M>(child: &Child<M>, bound: i32) -> i32 {
    (bound - child.value).clamp(-4_000, 4_000) * 64 / (child.doubt + DOUBT_FLOOR)
}

/// The depth to take off a move that is expected to stay below `alpha`, after `tried` others.
#[inline]
pub(super) fn behind<M>(
    child: &Child<M>,
    (alpha, beta): (i32, i32),
    depth: i32,
    tried: usize,
) -> i32 {
    let distance = distance(child, alpha) * (BEHIND + BEHIND_PER_PLY * depth / PLY) / 64;
    let doublings = ((tried + 1) * (tried + 1)).ilog2() as i32;
    let lateness = doublings * (LATE + LATE_PER_PLY * depth / PLY) / 2;
    let open = if beta - alpha > 1 { OPEN_WINDOW } else { 0 };
    ((distance + lateness - open - MARGIN).max(0) * PLY / 100).min(
        if KEEP > 0 && depth > KEEP_FROM {
            depth - PLY - (depth - KEEP_FROM) * KEEP / 100
        } else {
            9999
        },
    )
}

/// The depth to take off a move that is expected to reach `beta`.
#[inline]
pub(super) fn ahead<M>(child: &Child<M>, beta: i32, depth: i32) -> i32 {
    let distance = -distance(child, beta) * (AHEAD + AHEAD_PER_PLY * depth / PLY) / 64;
    (distance - AHEAD_MARGIN).max(0) * PLY / 100
}

const TTCUT: i32 = 35;
const FEW: i32 = 4;

/// How far a value may yet move when `missing` more depth is searched.
#[inline]
pub(super) fn drift(doubt: i32, missing: i32) -> i32 {
    (doubt + DOUBT_FLOOR) * TTCUT * missing / (100 * PLY)
}

/// The depth to add where there are few moves, since such a ply costs little.
#[inline]
pub(super) fn extension(moves: usize) -> i32 {
    3_usize.saturating_sub(moves) as i32 * FEW / 4
}
