//! Exact search: null-window alpha-beta to the end of the game, with no estimate in any result.

use super::meter::Stopped;
use super::ordering::{Child, bring_best_forward};
use super::table::Entry;
use super::tree::{Walker, limits_of};
use super::{Evaluator, INFINITY, to_child, to_parent};
use crate::game::Game;

/// Keeps proofs apart from estimates in the table.
const PROOF_KEY: u64 = 0xD6E8_FEB8_6659_FD93;

/// With fewer plies left, evaluating the moves costs more than their order saves.
const WORTH_EVALUATING: u32 = 10;

/// What each reply that a move allows counts against it. Fewer replies make a smaller proof.
const PER_REPLY: i32 = 60;

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Settles whether the value of `position` under perfect play reaches `target`.
    ///
    /// A result at or above `target` is a proved lower bound, and any other a proved upper bound.
    pub fn prove(&mut self, position: &G, ply: usize, target: i32) -> Result<i32, Stopped> {
        self.meter.count();
        self.meter.check()?;
        let (mut lower, mut upper) = limits_of(position);
        let (key, mut remembered) = (position.canonical_key() ^ PROOF_KEY, Entry::NO_MOVE);
        if lower < target
            && target <= upper
            && let Some(entry) = self.table.get(key)
        {
            (lower, upper, remembered) = (entry.lower.into(), entry.upper.into(), entry.best);
        }
        if lower >= target || upper < target {
            return Ok(if lower >= target { lower } else { upper });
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
        self.list_for_proof(position, ply, remembered);
        let (mut value, mut best) = (-INFINITY, remembered);
        for next in start..self.children.len() {
            let child = bring_best_forward(&mut self.children[next..]);
            value = value.max(if child.settled {
                child.value
            } else {
                let after = if Self::evaluates(position) {
                    self.descend(position, ply, child.mv)
                } else {
                    position.play_unchecked(child.mv)
                };
                to_parent(self.prove(&after, ply + 1, to_child(target) + 1)?)
            });
            if value >= target {
                best = G::move_index(child.mv) as u16;
                break;
            }
        }
        self.children.truncate(start);
        Ok((value, best))
    }

    fn list_for_proof(&mut self, position: &G, ply: usize, remembered: u16) {
        let evaluates = Self::evaluates(position);
        for mv in position.candidates() {
            let mut child = Child::unseen(mv, 0);
            if G::move_index(mv) == remembered.into() {
                child.order = i32::MAX;
            } else if evaluates {
                child = self.glance(position, ply, mv);
                let replies = position.play_unchecked(mv).legal_moves().len() as i32;
                child.order = child.value - PER_REPLY * replies;
            } else {
                child.order = position.move_priority(mv);
            }
            self.children.push(child);
        }
    }

    /// Whether the evaluator orders the moves here. Once it does not, it does not further down
    /// either, so its state is left behind.
    #[inline]
    fn evaluates(position: &G) -> bool {
        E::SELECTIVE && position.max_plies_left() >= WORTH_EVALUATING
    }
}
