//! Principal-variation search: estimates from a tree of limited depth.

use super::counter::Stopped;
use super::depth::Depth;
use super::entries::{HashMove, Proved, Searched};
use super::node::Node;
use super::ordering::Child;
use super::table::Key;
use super::value::{Bounds, Edge};
use super::walker::{Walker, proof_key};
use super::{Estimate, Evaluator};
use crate::game::{Game, is_loss, is_win};

/// Up to this depth, a search with a network does without the table.
const SHALLOW: Depth = Depth::hundredths(70);

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// The value of an unfinished `position` with these `bounds`, looking `depth` ahead. The
    /// evaluator's state at `ply` must be that of `position`.
    ///
    /// A result between `alpha` and `beta` is that value. One at or below `alpha` is an upper
    /// bound on it, and one at or above `beta` is a lower bound.
    #[inline(always)]
    fn negamax(
        &mut self,
        position: &G,
        ply: usize,
        depth: Depth,
        (alpha, beta): (i32, i32),
        estimate: Estimate,
        bounds: Bounds,
    ) -> Result<i32, Stopped> {
        self.counter.check()?;
        // Mate distance pruning, and the like for whatever else the game knows.
        if bounds.upper <= alpha || bounds.lower >= beta {
            return Ok(if bounds.upper <= alpha { bounds.upper } else { bounds.lower });
        }
        let (alpha, beta) = (alpha.max(bounds.lower), beta.min(bounds.upper));
        let mut node = Node::new(position, ply, depth, (alpha, beta), estimate);

        // Near the leaves, evaluating a few moves costs less than a look at the table.
        let shallow = if E::HAS_POLICY { SHALLOW } else { Depth::PLY };
        let key = (depth > shallow).then(|| Key::new(position.key()));
        let entry = key.and_then(|key| self.table.get::<Searched>(key));
        if let Some(value) = entry.and_then(|entry| self.table_cutoff(entry, &node)) {
            return Ok(value);
        }
        let hash_move = entry.map_or(HashMove::NONE, |entry| entry.best);
        let nodes_before = self.counter.own_nodes();
        self.try_moves(&mut node, hash_move)?;

        let softened = self.shared.tuning.softened(node.value, alpha, beta);
        let value = bounds.clamp(if E::SELECTIVE { softened } else { node.value });
        if let Some(key) = key {
            let best = node.best.map_or(hash_move, HashMove::of::<G>);
            let entry =
                Searched { value, is_lower: value > alpha, is_upper: value < beta, depth, best };
            self.store(position, key, entry, self.counter.own_nodes() - nodes_before);
        }
        Ok(value)
    }

    /// A win or a loss is a proof at any depth, so the provers get it too.
    #[inline(always)]
    fn store(&self, position: &G, key: Key, entry: Searched, nodes: u64) {
        self.table.put(key, entry, nodes);
        let Searched { value, best, .. } = entry;
        let proved = match entry {
            _ if !E::SELECTIVE => return,
            _ if entry.is_lower && is_win(value) => {
                Proved { bounds: Bounds::at_least(value), best }
            }
            _ if entry.is_upper && is_loss(value) => {
                Proved { bounds: Bounds::at_most(value), best: HashMove::NONE }
            }
            _ => return,
        };
        self.table.put(proof_key(position), proved, nodes);
    }

    /// What `entry` says that makes the search of `node` needless. At full width an open window
    /// is always searched, so that its value is that of plain minimax.
    #[inline(always)]
    fn table_cutoff(&self, entry: Searched, node: &Node<G>) -> Option<i32> {
        let value = entry.value;
        let is_proof = entry.is_lower && is_win(value) && value >= node.beta
            || entry.is_upper && is_loss(value) && value <= node.alpha;
        let margin = match node.depth - entry.depth {
            _ if node.is_pv() && !E::SELECTIVE => return None,
            _ if is_proof => 0,
            missing if missing <= Depth::ZERO => 0,
            missing if E::SELECTIVE => self.shared.tuning.margin(node.estimate.doubt, missing),
            _ => return None,
        };
        let cuts = entry.is_lower && entry.is_upper && margin == 0
            || entry.is_lower && value - margin >= node.beta
            || entry.is_upper && value + margin <= node.alpha;
        cuts.then_some(value)
    }

    /// `mv` with its static evaluation, within the game's bounds. Unless those are exact, the
    /// evaluator's state for the next ply is that of `after`.
    #[inline(always)]
    pub(super) fn evaluate_move(
        &mut self,
        node: &Node<G>,
        mv: G::Move,
        prior: i32,
        after: &G,
        edge: Edge,
    ) -> Child<G::Move> {
        self.counter.count();
        let bounds = Bounds::of(after);
        let depth = node.depth - Depth::PLY;
        let child = Child { mv, value: 0, doubt: 0, replies: 0, order: 0, prior, depth, bounds };
        if bounds.is_exact() {
            return Child { value: edge.to_parent(bounds.lower), ..child };
        }
        let replies = if E::SELECTIVE { after.legal_moves().len().max(1) as u16 } else { 0 };
        let allowed = edge.bounds_to_parent(bounds);
        self.update_state(node.position, node.ply, mv, after);
        let Estimate { value, doubt } = self.evaluator.estimate(&self.states[node.ply + 1], after);
        let Estimate { value, doubt } = if E::HAS_POLICY && node.ply > 0 {
            self.shared.tuning.trusted(node, edge.to_parent(value), doubt)
        } else {
            Estimate { value: edge.to_parent(value), doubt }
        };
        let child = Child { value: allowed.clamp(value), doubt, replies, ..child };
        if !E::SELECTIVE {
            return child;
        }
        Child { depth: depth + self.shared.tuning.extension(node, &child), ..child }
    }

    /// The depth to which `child` is searched at first, or `None` if its evaluation will do.
    #[inline(always)]
    pub(super) fn first_depth(&self, node: &Node<G>, child: &Child<G::Move>) -> Option<Depth> {
        let full = child.depth;
        if child.bounds.is_exact() || full <= Depth::ZERO || !self.has_room(node.ply + 1) {
            return None;
        }
        if !E::SELECTIVE || !node.should_fail_low(child) {
            return Some(full);
        }
        let reduced = self.shared.tuning.late_move_depth(node, child);
        let is_futile = reduced <= Depth::ZERO && child.value <= node.alpha;
        (!is_futile).then_some(reduced.max(Depth::PLY.min(full)))
    }

    /// The value of a move that was evaluated earlier.
    #[inline(always)]
    pub(super) fn search_evaluated(
        &mut self,
        node: &Node<G>,
        child: &Child<G::Move>,
    ) -> Result<i32, Stopped> {
        let Some(depth) = self.first_depth(node, child) else { return Ok(child.value) };
        let (after, edge) = Edge::play(node.position, child.mv);
        self.update_state(node.position, node.ply, child.mv, &after);
        self.search_child(node, child, &after, edge, depth)
    }

    /// The value of `child` for `node`. The evaluator's state for the next ply must be that of
    /// `after`.
    ///
    /// A move that should fail low is searched with a null window, and to `first` only. It takes a
    /// surprise to have it searched again in full.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        node: &Node<G>,
        child: &Child<G::Move>,
        after: &G,
        edge: Edge,
        first: Depth,
    ) -> Result<i32, Stopped> {
        let tuning = &self.shared.tuning;
        let Node { alpha, beta, .. } = *node;
        let full = child.depth;
        let estimate = Estimate { value: edge.to_child(child.value), doubt: child.doubt };
        let (ply, bounds) = (node.ply + 1, child.bounds);
        let mut search = |depth: Depth, beta: i32| {
            let window = edge.window_to_child(alpha, beta);
            let search = |walker: &mut Self| {
                walker.instructions.run(
                    #[inline(always)]
                    move || walker.negamax(after, ply, depth, window, estimate, bounds),
                )
            };
            let value = match self.pool_at(depth) {
                None => search(self),
                Some(pool) => self.with_claim(pool, after, search),
            }?;
            Ok(edge.to_parent(value))
        };
        if !node.should_fail_low(child) {
            return search(full, beta);
        }
        let mut value = search(first, alpha + 1)?;
        if value > alpha {
            let may_cut = E::SELECTIVE && !node.is_pv();
            let confirming = || tuning.probcut_depth(node, value, child.doubt).min(full);
            let again = if may_cut { confirming() } else { full };
            if first < again {
                value = search(again, alpha + 1)?;
            }
        }
        if value <= alpha || value >= beta { Ok(value) } else { search(full, beta) }
    }
}
