//! Depth-first proof-number search (Nagai's df-pn), guided by the evaluator.
//!
//! Each open node has [`Numbers`]. To prove it, one move will do, so its proof number is the least
//! of its moves'. To disprove it takes all, so its disproof number is their sum. The search goes
//! down the move that seems cheapest to prove, and stays there until a number passes its threshold.
//!
//! Numbers only steer. Every answer is a bound that is backed up from the game's own, so a number
//! that is wrong, or lost from the table, costs only time.

use super::counter::Stopped;
use super::entries::{Numbers, Proved, Unproved};
use super::frontier::{Frontier, OpenMove};
use super::prover::Best;
use super::table::Key;
use super::value::{Bounds, Edge};
use super::walker::{Walker, proof_key};
use super::{Estimate, Evaluator, priors};
use crate::game::Game;

/// The 1 + ε trick: a move is left only once it seems this many sixteenths as dear as the next.
const GROWTH: u64 = 48;
/// The sixteenths by which a move seems dearer for each thread that is in it. At a node that is
/// likely to be disproved all moves are needed, so no work on another is wasted.
const CROWDING: u64 = 4;
const CROWDING_IN_DISPROOF: u64 = 256;
/// Nodes between two looks at whether another thread has settled a node of the current line.
const LOOK_UP: u64 = 1_000;

/// What a visit to a node found.
enum Status {
    /// The answer to its target.
    Settled(i32),
    Open(Numbers),
}

/// The search of one position, whose open moves lie on the frontier from `start` on.
struct Node<'p, G> {
    position: &'p G,
    ply: usize,
    target: i32,
    start: usize,
    best: Best,
}

impl Numbers {
    const UNLIMITED: Numbers = Numbers { proof: u64::MAX, disproof: u64::MAX };

    /// The same numbers as the other end of `edge` sees them.
    #[inline(always)]
    fn across(self, edge: Edge) -> Numbers {
        let (proof, disproof) = edge.ordered(self.proof, self.disproof);
        Numbers { proof, disproof }
    }
}

impl<G: Game, E: Evaluator<G>> Walker<'_, G, E> {
    /// Answers whether `position` reaches `target`.
    pub fn dfpn(&mut self, position: &G, target: i32) -> Result<i32, Stopped> {
        self.counter.count();
        self.counter.check()?;
        if let Some(bound) = Bounds::for_target(position, target).answer(target) {
            return Ok(bound);
        }
        self.states[0] = self.evaluator.init(position);
        self.cache.prepare();
        loop {
            self.frontier.moves.clear();
            self.frontier.line.clear();
            self.frontier.settled_ply = None;
            let key = proof_key(position);
            if let Some(Status::Settled(bound)) = self.look_up(key, target) {
                return Ok(bound);
            }
            if let Status::Settled(bound) =
                self.visit(position, key, 0, target, Numbers::UNLIMITED)?
            {
                return Ok(bound);
            }
        }
    }

    /// Works on `position` until it is settled, or one of its numbers reaches its threshold.
    #[inline(always)]
    fn visit(
        &mut self,
        position: &G,
        key: Key,
        ply: usize,
        target: i32,
        thresholds: Numbers,
    ) -> Result<Status, Stopped> {
        self.instructions.run(
            #[inline(always)]
            move || self.expand_and_advance(position, key, ply, target, thresholds),
        )
    }

    #[inline(always)]
    fn expand_and_advance(
        &mut self,
        position: &G,
        key: Key,
        ply: usize,
        target: i32,
        thresholds: Numbers,
    ) -> Result<Status, Stopped> {
        self.counter.check()?;
        self.require_room(ply)?;
        let (nodes_before, start) = (self.counter.own_nodes(), self.frontier.moves.len());
        let mut node = Node { position, ply, target, start, best: Best::NONE };
        self.frontier.line.push((key, target));
        self.expand(&mut node);
        let mut progress = Ok(());
        let status = loop {
            let open = &self.frontier.moves[start..];
            if node.best.value >= target || open.is_empty() {
                break Status::Settled(node.best.value);
            }
            let numbers = numbers_of(open);
            if numbers.proof >= thresholds.proof
                || numbers.disproof >= thresholds.disproof
                || progress.is_err()
                || self.is_overtaken(ply)
            {
                break Status::Open(numbers);
            }
            progress = self.advance(&mut node, numbers, thresholds);
        };
        self.frontier.moves.truncate(start);
        self.frontier.line.pop();

        // Also after a stop, so that the next try goes on from here.
        let nodes = self.counter.own_nodes() - nodes_before;
        match status {
            Status::Settled(_) => self.table.put(key, node.best.proves(target), nodes),
            Status::Open(numbers) => self.table.put(key, Unproved { target, numbers }, nodes),
        }
        progress.map(|()| status)
    }

    /// Lists the moves that are open. It tries the cheapest ways to settle the node first: the
    /// game's bounds, then the table, and only then does it evaluate.
    #[inline(always)]
    fn expand(&mut self, node: &mut Node<G>) {
        let Node { position, ply, target, start, .. } = *node;
        const UNRATED: Numbers = Numbers { proof: 0, disproof: 0 };
        for mv in position.candidates() {
            self.counter.count();
            let (after, edge) = Edge::play(position, mv);
            let its_target = edge.target_to_child(target);
            if let Some(bound) = Bounds::for_target(&after, its_target).answer(its_target) {
                node.best.take::<G>(mv, edge.to_parent(bound));
                if node.best.value >= target {
                    return;
                }
                continue;
            }
            let key = proof_key(&after);
            // Of moves that lead to equivalent positions, one is enough.
            if self.frontier.moves[start..].iter().all(|open| open.key != key || open.edge != edge)
            {
                let is_cached = Self::is_cached(&after, ply + 1);
                if is_cached {
                    self.cache.prefetch(key);
                } else {
                    self.table.prefetch(key);
                }
                self.evaluator.prefetch(&self.states[ply], position, mv);
                let open = OpenMove { mv, after, key, is_cached, edge, numbers: UNRATED };
                self.frontier.moves.push(open);
            }
        }
        self.refresh(node);
        if node.best.value >= target {
            return;
        }
        for open in self.frontier.moves[start..].iter_mut().filter(|open| open.numbers == UNRATED) {
            let (above, below) = self.states.split_at_mut(ply + 1);
            self.evaluator.update(&mut below[0], &above[ply], position, open.mv, &open.after);
            let Estimate { value, doubt } = self.evaluator.estimate(&below[0], &open.after);
            let weight = self.evaluator.weight_in_proofs(position);
            let estimate = Estimate { value: value * weight / 100, doubt: doubt * weight / 100 };
            let its_target = open.edge.target_to_child(target);
            open.numbers = priors::numbers(&open.after, its_target, estimate).across(open.edge);
        }
    }

    /// Takes in what the table and the cache say about the open moves.
    #[inline(always)]
    fn refresh(&mut self, node: &mut Node<G>) {
        for index in (node.start..self.frontier.moves.len()).rev() {
            let OpenMove { key, is_cached, edge, .. } = self.frontier.moves[index];
            let target = edge.target_to_child(node.target);
            let status = if is_cached {
                self.cache.get(key).and_then(|it| it.bounds.answer(target)).map(Status::Settled)
            } else {
                self.look_up(key, target)
            };
            if let Some(status) = status {
                self.take_in(node, index, status);
            }
        }
    }

    #[inline(always)]
    fn look_up(&self, key: Key, target: i32) -> Option<Status> {
        let proved = self.table.get::<Proved>(key).and_then(|entry| entry.bounds.answer(target));
        proved.map(Status::Settled).or_else(|| {
            let entry = self.table.get::<Unproved>(key).filter(|entry| entry.target == target)?;
            Some(Status::Open(entry.numbers))
        })
    }

    /// Takes in the status of the position after an open move.
    #[inline(always)]
    fn take_in(&mut self, node: &mut Node<G>, index: usize, status: Status) {
        let open = &mut self.frontier.moves[index];
        match status {
            Status::Open(numbers) => open.numbers = numbers.across(open.edge),
            Status::Settled(bound) => {
                node.best.take::<G>(open.mv, open.edge.to_parent(bound));
                self.frontier.moves.swap_remove(index);
            }
        }
    }

    /// Works on the most promising move of a node with these numbers and thresholds.
    #[inline(always)]
    fn advance(
        &mut self,
        node: &mut Node<G>,
        numbers: Numbers,
        thresholds: Numbers,
    ) -> Result<(), Stopped> {
        let (index, runner_up) = self.select(node.start, numbers);
        let OpenMove { mv, ref after, key, is_cached, edge, numbers: own } =
            self.frontier.moves[index];
        let (after, target, ply) = (after.clone(), edge.target_to_child(node.target), node.ply);
        let pool = self.shared.pool.as_ref();
        let _claim = pool.map(|pool| pool.claim(key));
        let status = if is_cached || priors::is_small(&after, target, own) {
            Status::Settled(self.prove_node(&after, key, ply + 1, target)?)
        } else {
            let grown =
                |number: u64| (number / 16).saturating_mul(GROWTH).saturating_add(16 + GROWTH);
            let mut proof = grown(runner_up).min(thresholds.proof);
            if own.proof > numbers.proof {
                proof = proof.max(grown(own.proof));
            }
            let disproof = (thresholds.disproof - numbers.disproof).saturating_add(own.disproof);
            self.update_state(node.position, ply, mv, &after);
            self.visit(&after, key, ply + 1, target, Numbers { proof, disproof }.across(edge))?
        };
        self.take_in(node, index, status);
        if pool.is_some() {
            self.refresh(node);
        }
        Ok(())
    }

    /// The open move with the least proof number, and the next least number, as they seem to this
    /// thread.
    #[inline(always)]
    fn select(&self, start: usize, numbers: Numbers) -> (usize, u64) {
        let crowding =
            if numbers.proof > numbers.disproof { CROWDING_IN_DISPROOF } else { CROWDING };
        let (mut best, mut least, mut runner_up) = (start, u64::MAX, u64::MAX);
        for (index, open) in (start..).zip(&self.frontier.moves[start..]) {
            let claims = self.shared.pool.as_ref().map_or(0, |pool| pool.claims_on(open.key));
            let extra = (open.numbers.proof * u64::from(claims)).saturating_mul(crowding) / 16;
            let seems = open.numbers.proof + extra;
            runner_up = runner_up.min(seems.max(least));
            if seems < least {
                (best, least) = (index, seems);
            }
        }
        (best, runner_up)
    }

    /// Whether another thread has settled the node at `ply` of the current line, or one above it.
    #[inline(always)]
    fn is_overtaken(&mut self, ply: usize) -> bool {
        if self.shared.pool.is_none() {
            return false;
        }
        let Frontier { line, next_look, settled_ply, .. } = &mut self.frontier;
        if self.counter.own_nodes() >= *next_look {
            *next_look = self.counter.own_nodes() + LOOK_UP;
            *settled_ply = line.iter().position(|&(key, target)| {
                self.table
                    .get::<Proved>(key)
                    .is_some_and(|entry| entry.bounds.answer(target).is_some())
            });
        }
        *settled_ply = settled_ply.filter(|&settled| settled <= ply);
        settled_ply.is_some()
    }
}

/// The numbers of a node with these open moves.
#[inline(always)]
fn numbers_of<G: Game>(moves: &[OpenMove<G>]) -> Numbers {
    let proof = moves.iter().map(|open| open.numbers.proof).fold(Numbers::MOST, u64::min);
    let disproof = moves.iter().map(|open| open.numbers.disproof).sum::<u64>();
    Numbers { proof, disproof: disproof.min(Numbers::MOST) }
}
