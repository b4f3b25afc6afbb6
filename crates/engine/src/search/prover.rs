//! The alpha-beta prover: null-window search to the end of the game.
//!
//! It proves all of a game whose evaluator is not selective, and otherwise the small trees that
//! [`dfpn`](super::dfpn) hands it. Only in the first case does it evaluate, to order the moves.

use super::counter::Stopped;
use super::depth::Depth;
use super::entries::{HashMove, Proved};
use super::ordering::{Branch, bring_best_forward, claim_best};
use super::table::Key;
use super::value::{Bounds, Edge, INFINITY};
use super::walker::{Walker, proof_key};
use super::{Evaluator, priors};
use crate::game::Game;

/// With this many plies left, the moves of a node are worth sharing out between threads.
const SHARED: u32 = 20;
/// With fewer plies left, a position's proof goes into the thread's cache.
const CACHED: u32 = 18;

/// The best that the moves so far have proved, and which move that was.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub value: i32,
    mv: HashMove,
}

impl Best {
    pub const NONE: Best = Best { value: -INFINITY, mv: HashMove::NONE };

    #[inline(always)]
    pub fn take<G: Game>(&mut self, mv: G::Move, value: i32) {
        if value > self.value {
            *self = Best { value, mv: HashMove::of::<G>(mv) };
        }
    }

    /// The entry for a node at which this is the answer to `target`.
    #[inline(always)]
    pub fn proves(self, target: i32) -> Proved {
        let best = if self.value >= target { self.mv } else { HashMove::NONE };
        Proved { bounds: Bounds::from_answer(self.value, target), best }
    }
}

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Answers whether `position` reaches `target`.
    #[inline]
    pub fn alpha_beta(&mut self, position: &G, ply: usize, target: i32) -> Result<i32, Stopped> {
        self.counter.count();
        self.counter.check()?;
        match Bounds::for_target(position, target).answer(target) {
            Some(bound) => Ok(bound),
            None => self.prove_node(position, proof_key(position), ply, target),
        }
    }

    /// Whether the proof of `position` belongs in the cache. Those of the root and its moves
    /// never do, since other threads and later searches ask the table for them.
    #[inline(always)]
    pub fn is_cached(position: &G, ply: usize) -> bool {
        E::SELECTIVE && ply > 1 && position.max_plies_left() < CACHED
    }

    /// As [`alpha_beta`](Self::alpha_beta), for a position that the game's bounds leave open.
    #[inline(always)]
    pub fn prove_node(
        &mut self,
        position: &G,
        key: Key,
        ply: usize,
        target: i32,
    ) -> Result<i32, Stopped> {
        self.instructions.run(
            #[inline(always)]
            move || self.recall_or_prove(position, key, ply, target),
        )
    }

    #[inline(always)]
    fn recall_or_prove(
        &mut self,
        position: &G,
        key: Key,
        ply: usize,
        target: i32,
    ) -> Result<i32, Stopped> {
        self.counter.check()?;
        let is_cached = Self::is_cached(position, ply);
        let entry = if is_cached { self.cache.get(key) } else { self.table.get(key) };
        if let Some(bound) = entry.and_then(|entry| entry.bounds.answer(target)) {
            return Ok(bound);
        }
        self.require_room(ply)?;
        let (nodes_before, start) = (self.counter.own_nodes(), self.branches.len());
        let mut best = self.list_branches(position, ply, target);
        if best.value < target {
            if let Some(Proved { best: hash_move, .. }) = entry
                && let Some(first) =
                    self.branches[start..].iter_mut().find(|b| hash_move.is::<G>(b.mv))
            {
                first.order = i32::MAX;
            }
            self.try_branches(position, ply, target, start, &mut best)?;
        }
        self.branches.truncate(start);
        if is_cached {
            self.cache.put(key, best.proves(target));
        } else {
            self.table.put(key, best.proves(target), self.counter.own_nodes() - nodes_before);
        }
        Ok(best.value)
    }

    /// Puts the moves on the stack, each with its order, apart from those that it settles at once.
    #[inline(always)]
    fn list_branches(&mut self, position: &G, ply: usize, target: i32) -> Best {
        if !E::SELECTIVE && self.shared.proves_by_priority {
            let by_priority = |mv| Branch { mv, order: position.move_priority(mv), key: None };
            self.branches.extend(position.candidates().map(by_priority));
            return Best::NONE;
        }
        let start = self.branches.len();
        let best = self.list_open_branches(position, target);
        if best.value < target {
            self.order_branches(position, ply, target, start);
        }
        best
    }

    /// Lists the moves that the game's bounds leave open, and returns the best of the others. It
    /// stops at one that reaches `target`.
    #[inline(always)]
    fn list_open_branches(&mut self, position: &G, target: i32) -> Best {
        let mut best = Best::NONE;
        for mv in position.candidates() {
            self.counter.count();
            let (after, edge) = Edge::play(position, mv);
            let its_target = edge.target_to_child(target);
            match Bounds::for_target(&after, its_target).answer(its_target) {
                Some(bound) => best.take::<G>(mv, edge.to_parent(bound)),
                None => self.branches.push(Branch { mv, order: 0, key: None }),
            }
            if best.value >= target {
                break;
            }
        }
        best
    }

    /// Gives the moves on the stack from `start` on their order, and prefetches their entries.
    #[inline(always)]
    fn order_branches(&mut self, position: &G, ply: usize, target: i32, start: usize) {
        let has_choice = self.branches.len() - start > 1;
        let (above, below) = self.states.split_at_mut(ply + 1);
        for branch in &mut self.branches[start..] {
            let (after, edge) = Edge::play(position, branch.mv);
            let key = proof_key(&after);
            if Self::is_cached(&after, ply + 1) {
                self.cache.prefetch(key);
            } else {
                self.table.prefetch(key);
            }
            branch.key = Some(key);
            if has_choice && E::SELECTIVE {
                let history = self.history.bonus(position, branch.mv);
                branch.order = priors::quick_order(position, branch.mv, &after, target, history);
            } else if has_choice {
                self.evaluator.update(&mut below[0], &above[ply], position, branch.mv, &after);
                let estimate = edge.to_parent(self.evaluator.estimate(&below[0], &after).value);
                branch.order = position.move_priority(branch.mv).saturating_add(estimate);
            }
        }
    }

    /// Tries the moves on the stack from `start` on, until one reaches `target`.
    #[inline(always)]
    fn try_branches(
        &mut self,
        position: &G,
        ply: usize,
        target: i32,
        start: usize,
        best: &mut Best,
    ) -> Result<(), Stopped> {
        let pool = self.shared.pool.as_ref();
        let pool = pool.filter(|_| !E::SELECTIVE && position.max_plies_left() >= SHARED);
        for next in start..self.branches.len() {
            let waiting = &mut self.branches[next..];
            let (Branch { mv, key, .. }, _claim) = match pool.filter(|_| next > start) {
                None => (bring_best_forward(waiting), None),
                Some(pool) => claim_best(waiting, position, pool),
            };
            let (after, edge) = Edge::play(position, mv);
            if !E::SELECTIVE && key.is_some() {
                self.update_state(position, ply, mv, &after);
            }
            let bound = match key {
                Some(key) => self.prove_node(&after, key, ply + 1, edge.target_to_child(target))?,
                None => self.alpha_beta(&after, ply + 1, edge.target_to_child(target))?,
            };
            best.take::<G>(mv, edge.to_parent(bound));
            if best.value >= target {
                if E::SELECTIVE {
                    self.history.record(position, mv, &self.branches[start..next], Depth::PLY);
                }
                break;
            }
        }
        Ok(())
    }
}
