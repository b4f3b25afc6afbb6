//! Exact search: null-window alpha-beta to the end of the game, with no estimate in any result.

use super::meter::Stopped;
use super::ordering::{Child, bring_best_forward};
use super::table::Entry;
use super::tree::{Walker, limits_of};
use super::{Evaluator, INFINITY, PLY, to_child, to_parent};
use crate::game::{Game, MAX_PLIES};

/// With fewer plies left, evaluating the moves and looking them up costs more than it saves.
const LARGE_TREE: u32 = 20;

// Any move that reaches the target will do, so the one with the smallest proof should go first.
// These are in the evaluator's units.
/// Against a move, for each doubling of the replies that it allows.
const PER_DOUBLING: i32 = 250;
/// Against a move, for each ply that the game can last after it.
const PER_PLY_LEFT: i32 = 200;
/// How many times a move's history counts.
const HISTORY: i32 = 3;

/// Keeps proofs apart from estimates in the table.
#[inline(always)]
fn proof_key<G: Game>(position: &G) -> u64 {
    position.canonical_key() ^ 0xD6E8_FEB8_6659_FD93
}

impl<M> Child<M> {
    /// Settles a move if the limits of the position after it tell whether it reaches `target`, and
    /// says whether it does. Its value is then a proved bound.
    #[inline(always)]
    fn reaches(&mut self, target: i32, (lower, upper): (i32, i32)) -> bool {
        let (least, most) = (to_parent(upper), to_parent(lower));
        if least >= target {
            (self.value, self.order, self.settled) = (least, i32::MAX, true);
        } else if most < target {
            (self.value, self.order, self.settled) = (most, i32::MIN, true);
        }
        least >= target
    }
}

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Settles whether the value of `position` under perfect play reaches `target`.
    ///
    /// A result at or above `target` is a proved lower bound, and any other a proved upper bound.
    pub fn prove(&mut self, position: &G, ply: usize, target: i32) -> Result<i32, Stopped> {
        self.meter.count();
        self.meter.check()?;
        let (mut lower, mut upper) = limits_of(position);
        if lower >= target || upper < target {
            return Ok(if lower >= target { lower } else { upper });
        }
        let (key, mut remembered) = (proof_key(position), Entry::NO_MOVE);
        if let Some(entry) = self.table.get(key) {
            (lower, upper, remembered) = (entry.lower.into(), entry.upper.into(), entry.best);
            if lower >= target || upper < target {
                return Ok(if lower >= target { lower } else { upper });
            }
        }
        if !self.has_room(ply) {
            return Err(Stopped);
        }

        let nodes_before = self.meter.own_nodes();
        let (value, best) = self.prove_moves(position, ply, target, remembered)?;
        *(if value >= target { &mut lower } else { &mut upper }) = value;
        let work = (self.meter.own_nodes() - nodes_before).max(1).ilog2();
        let (lower, upper) = (lower as i16, upper as i16);
        self.table.put(key, Entry { lower, upper, best, depth: 1 + work as u8 });
        Ok(value)
    }

    /// The bound that the moves prove, and the index of the move to try first next time.
    fn prove_moves(
        &mut self,
        position: &G,
        ply: usize,
        target: i32,
        remembered: u16,
    ) -> Result<(i32, u16), Stopped> {
        let start = self.children.len();
        // Once a tree is small, so are those below it, and the evaluator's state is left behind.
        let large = E::SELECTIVE && position.max_plies_left() >= LARGE_TREE;
        self.list_for_proof(position, ply, target, large);
        let is_remembered = |child: &&mut Child<_>| G::move_index(child.mv) == remembered.into();
        if let Some(child) = self.children[start..].iter_mut().find(is_remembered) {
            child.order = if child.settled { child.order } else { i32::MAX - 1 };
        }

        let (mut value, mut best) = (-INFINITY, remembered);
        for next in start..self.children.len() {
            let child = bring_best_forward(&mut self.children[next..]);
            value = value.max(if child.settled {
                child.value
            } else {
                let after = if large {
                    self.descend(position, ply, child.mv)
                } else {
                    position.play_unchecked(child.mv)
                };
                to_parent(self.prove(&after, ply + 1, to_child(target) + 1)?)
            });
            if value >= target {
                best = G::move_index(child.mv) as u16;
                self.history.record(position, child.mv, &self.children[start..next], PLY);
                break;
            }
        }
        self.children.truncate(start);
        Ok((value, best))
    }

    /// Puts the moves on the stack, each with its order.
    #[inline]
    fn list_for_proof(&mut self, position: &G, ply: usize, target: i32, large: bool) {
        let start = self.children.len();
        if !E::SELECTIVE {
            // With no promise about their scale, priorities cannot be weighed against anything.
            let by_priority = |mv| Child::unseen(mv, position.move_priority(mv));
            return self.children.extend(position.candidates().map(by_priority));
        }
        let reached = self.list_until_reached(position, target)
            || large && self.look_up_until_reached(position, start, target);
        if !reached {
            self.rank(position, ply, start, large);
        }
    }

    /// Lists the moves, and stops with `true` at one that the game's bounds show to reach `target`.
    #[inline]
    fn list_until_reached(&mut self, position: &G, target: i32) -> bool {
        for mv in position.candidates() {
            let (mut child, after) = (Child::unseen(mv, 0), position.play_unchecked(mv));
            let reached = child.reaches(target, limits_of(&after));
            self.children.push(child);
            if child.settled {
                self.meter.count();
            } else {
                self.table.prefetch(proof_key(&after));
            }
            if reached {
                return true;
            }
        }
        false
    }

    /// Whether the table shows that one of the moves listed from `start` on reaches `target`.
    fn look_up_until_reached(&mut self, position: &G, start: usize, target: i32) -> bool {
        self.children[start..].iter_mut().filter(|child| !child.settled).any(|child| {
            let entry = self.table.get(proof_key(&position.play_unchecked(child.mv)));
            entry.is_some_and(|entry| {
                child.reaches(target, (entry.lower.into(), entry.upper.into()))
            })
        })
    }

    /// Orders the moves listed from `start` on that are not settled.
    #[inline]
    fn rank(&mut self, position: &G, ply: usize, start: usize, evaluates: bool) {
        if self.children[start..].iter().filter(|child| !child.settled).count() < 2 {
            return;
        }
        for index in start..self.children.len() {
            let Child { mv, settled: false, .. } = self.children[index] else { continue };
            let promise = if evaluates {
                let child = self.glance(position, ply, mv);
                child.value + child.doubt / 2
            } else {
                position.move_priority(mv)
            };
            let bonus =
                HISTORY * self.history.bonus(position, mv) - size(&position.play_unchecked(mv));
            self.children[index].order = promise.saturating_add(bonus);
        }
    }
}

/// How large a proof for an unfinished `position` looks.
#[inline(always)]
fn size<G: Game>(position: &G) -> i32 {
    // The logarithm of the cube keeps thirds of a doubling.
    let thirds = (position.legal_moves().len() as u64).pow(3).max(1).ilog2() as i32;
    PER_DOUBLING * thirds / 3 + PER_PLY_LEFT * position.max_plies_left().min(MAX_PLIES) as i32
}
