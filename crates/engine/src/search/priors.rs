//! How large a proof looks before it is tried.
//!
//! Every question is whether one side, the *attacker*, can force a win, perhaps within some plies.
//! A *size* is the logarithm of the nodes that an answer may take, on an evaluator's scale: 400
//! more is e times as many. Weights for values on that scale are in sixteenths.

use super::Estimate;
use super::entries::Numbers;
use super::value::Edge;
use crate::game::{Game, MAX_ESTIMATE, MAX_PLIES, Side, WIN, is_decisive, logarithm, power};

/// Alpha-beta is the faster prover below this size, with so much added for each ply that is left,
/// and with fewer plies to spare for a win in time.
const SMALL_SIZE: i32 = 14_042;
const SMALL_PER_PLY: i32 = 517;
const SMALL_SLACK: i32 = 3;
/// With fewer plies left, prospects cost more to work out than they save.
const TINY_TREE: i32 = 8;

/// Sizes are counted from a tree of this many plies. From the largest on they grow no more, which
/// keeps the numbers in range.
const USUAL_TREE: i32 = 26;
const LARGEST_TREE: i32 = 60;
const USUAL_SIZE: i32 = 5_450;
const LARGEST_SIZE: i32 = 12_000;
/// The estimate from which the attacker is more likely to win than not.
const WINNING: i32 = 700;
/// With fewer plies than this to spare, a win in time is harder than any win.
const AMPLE_SLACK: i32 = 16;

/// The weights that predict the size of a proof that the attacker wins.
mod win {
    pub const BASE: i32 = 541;
    pub const PER_PLY: i32 = 108;
    pub const ESTIMATE: i32 = -19;
    pub const BELOW_WINNING: i32 = 27;
    pub const DOUBT: i32 = -10;
    pub const ATTACKERS_PROSPECTS: i32 = -19;
    pub const PER_PLY_OF_HASTE: i32 = 45;
}

/// The weights that predict the size of a proof that the defender holds.
mod hold {
    pub const PER_PLY: i32 = 151;
    pub const ESTIMATE: i32 = 39;
    pub const ATTACKERS_PROSPECTS: i32 = 21;
    pub const DEFENDERS_PROSPECTS: i32 = -14;
    pub const PER_PLY_OF_HASTE: i32 = -155;
}

/// The weights that a disproof has besides. It must refute every move.
mod disproof {
    pub const BASE: i32 = 1_636;
    pub const WIDTH: i32 = 43;
}

/// The weights that order the moves of a small tree.
mod order {
    pub const PRIORITY: i32 = 15;
    pub const HISTORY: i32 = 94;
    pub const PER_PLY: i32 = -559;
    pub const WIDTH: i32 = -106;
    pub const ATTACK_OWN: i32 = 52;
    pub const ATTACK_OTHER: i32 = -9;
    pub const DEFENCE_OWN: i32 = 33;
    pub const DEFENCE_OTHER: i32 = -30;
}

/// Whether the tree is too small for evaluations to pay.
#[inline(always)]
pub(super) fn is_small<G: Game>(position: &G, target: i32, numbers: Numbers) -> bool {
    let size = logarithm(numbers.proof.min(numbers.disproof) as f32);
    size + SMALL_PER_PLY * plies_left(position) < SMALL_SIZE
        || slack(position, target) < SMALL_SLACK
}

/// The numbers of a position that has not been searched.
#[inline(always)]
pub(super) fn numbers<G: Game>(position: &G, target: i32, estimate: Estimate) -> Numbers {
    let plies = plies_left(position).min(LARGEST_TREE) - USUAL_TREE;
    let haste = (AMPLE_SLACK - slack(position, target)).max(0);
    let value = if target > 0 { estimate.value } else { -estimate.value };
    let (attackers, defenders) = prospects(position, attacker(position, target));

    let win = win::ESTIMATE * value
        + win::BELOW_WINNING * (WINNING - value).max(0)
        + win::DOUBT * estimate.doubt
        + win::ATTACKERS_PROSPECTS * attackers;
    let win = win / 16 + win::BASE + win::PER_PLY * plies + win::PER_PLY_OF_HASTE * haste;
    let hold = hold::ESTIMATE * value
        + hold::ATTACKERS_PROSPECTS * attackers
        + hold::DEFENDERS_PROSPECTS * defenders;
    let hold = hold / 16 + hold::PER_PLY * plies + hold::PER_PLY_OF_HASTE * haste;

    let (proof, disproof) = if target > 0 { (win, hold) } else { (hold, win) };
    let number = |size: i32| power((USUAL_SIZE + size).clamp(0, LARGEST_SIZE)) as u64;
    let disproof = disproof + disproof::BASE + disproof::WIDTH * width(position) / 16;
    Numbers { proof: number(proof), disproof: number(disproof) }
}

/// How promising the move to `after` looks, with no evaluation. Any move that reaches the target
/// will do, so the one with the smallest proof should go first.
#[inline(always)]
pub(super) fn quick_order<G: Game>(
    position: &G,
    mv: G::Move,
    after: &G,
    target: i32,
    history: i32,
) -> i32 {
    let replies = if Edge::between(position, after).keeps_turn() { 0 } else { width(after) };
    let is_tiny = plies_left(position) < TINY_TREE;
    let (own, other) = if is_tiny { (0, 0) } else { prospects(after, position.side_to_move()) };
    let [for_own, for_other] = if target > 0 {
        [order::ATTACK_OWN, order::ATTACK_OTHER]
    } else {
        [order::DEFENCE_OWN, order::DEFENCE_OTHER]
    };
    let promise = order::PRIORITY * within_range(position.move_priority(mv))
        + order::HISTORY * history
        + order::WIDTH * replies
        + for_own * own
        + for_other * other;
    promise / 16 + order::PER_PLY * plies_left(after)
}

#[inline(always)]
fn attacker<G: Game>(position: &G, target: i32) -> Side {
    if target > 0 { position.side_to_move() } else { position.side_to_move().other() }
}

/// The plies that the attacker has to spare.
#[inline(always)]
fn slack<G: Game>(position: &G, target: i32) -> i32 {
    if !is_decisive(target) {
        return AMPLE_SLACK;
    }
    WIN - target.abs() - position.soonest_win(attacker(position, target)).min(MAX_PLIES) as i32
}

#[inline(always)]
fn plies_left<G: Game>(position: &G) -> i32 {
    position.max_plies_left().min(MAX_PLIES) as i32
}

#[inline(always)]
fn width<G: Game>(position: &G) -> i32 {
    logarithm(position.candidates().count().max(1) as f32)
}

/// The prospects of `side`, and those of its opponent.
#[inline(always)]
fn prospects<G: Game>(position: &G, side: Side) -> (i32, i32) {
    let prospects = position.prospects();
    let of = |side: Side| within_range(prospects[side as usize]);
    (of(side), of(side.other()))
}

/// A game's guess, cut to where no product overflows.
#[inline(always)]
fn within_range(guess: i32) -> i32 {
    guess.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}
