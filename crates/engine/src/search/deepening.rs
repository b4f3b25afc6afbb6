//! Iterative deepening at the root, with a try at a proof after each iteration.

use std::cmp::Reverse;

use super::Analysis;
use super::candidate::Candidate;
use super::counter::{Allowance, Stopped};
use super::depth::Depth;
use super::time::{Iteration, TimeManager};
use super::tree::Tree;
use super::value::{Bounds, INFINITY};
use crate::game::{Game, MAX_ESTIMATE, MAX_PLIES, Score, is_loss};

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The truth about a position.
    Study,
    /// A move in a game: the best one, and of those that draw, the one that sets the most traps.
    /// No time is spent on a forced move.
    Contest,
    /// What a lower level sees. It announces nothing, so it need not keep to a win.
    Handicapped,
}

/// What the root is asked to do.
pub(super) struct Plan<'p, M> {
    pub goal: Goal,
    /// The moves to choose from. Of equally good ones, the earliest is chosen.
    pub moves: &'p [M],
    /// How many of the best are to be scored.
    pub wanted: usize,
    pub max_depth: Option<u32>,
    /// A win that an earlier search announced.
    pub promise: Option<i32>,
    /// Whether the best move is proved whatever the limits on nodes and time.
    pub always_solves: bool,
}

pub(super) struct Root<'r, 'a, G: Game> {
    pub tree: &'r mut (dyn Tree<'a, G> + 'a),
    pub position: &'r G,
    pub plan: &'r Plan<'r, G::Move>,
    /// The wanted ones first, best first.
    pub candidates: Vec<Candidate<G::Move>>,
    pub wanted: usize,
    /// Whether just the best of all legal moves is wanted, so that one proof of the position serves.
    pub is_plain: bool,
    /// What is proved about the position, if the search is plain.
    pub proved: Bounds,
    /// The nodes that went into proofs.
    pub proof_nodes: u64,
    /// The nodes that each finished iteration took.
    pub iteration_nodes: Vec<u64>,
    depth: u32,
    time: Option<TimeManager>,
}

impl<'r, 'a, G: Game> Root<'r, 'a, G> {
    pub fn new(
        tree: &'r mut (dyn Tree<'a, G> + 'a),
        position: &'r G,
        plan: &'r Plan<'r, G::Move>,
    ) -> Self {
        Root {
            time: tree.shared().time,
            tree,
            position,
            plan,
            candidates: plan.moves.iter().copied().map(Candidate::new).collect(),
            wanted: plan.wanted.min(plan.moves.len()),
            is_plain: plan.wanted == 1 && plan.moves.len() == position.legal_moves().len(),
            proved: Bounds::UNKNOWN,
            proof_nodes: 0,
            iteration_nodes: Vec::new(),
            depth: 0,
        }
    }

    /// Searches until a limit is hit or nothing is left to prove. Depth 1 always completes.
    /// `progress` gets each iteration's analysis, and last the result.
    pub fn search(mut self, progress: &mut dyn FnMut(&Analysis<G::Move>)) -> Analysis<G::Move> {
        self.tree.counter().allow(Allowance::Unlimited);
        if self.deepen(1).is_ok() && !self.start_from_what_is_known() {
            // A stop loses only the part of an iteration that was not finished.
            let _ = self.iterative_deepening(progress);
        }
        let analysis = self.analysis();
        progress(&analysis);
        analysis
    }

    /// Searches only to fill the shared table, until the main thread has other work for it.
    pub fn help(mut self) {
        let _ = (1..=MAX_PLIES).try_for_each(|depth| self.deepen(depth));
    }

    /// Lets the provers and one more iteration take turns, for as long as that can tell more.
    fn iterative_deepening(
        &mut self,
        progress: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Result<(), Stopped> {
        while !self.give_provers_a_turn() && self.should_deepen() {
            progress(&self.analysis());
            self.tree.counter().allow(Allowance::Limits);
            let best = self.candidates[0].mv();
            self.deepen(self.next_depth())?;
            if let Some(time) = &mut self.time {
                let nodes: u64 = self.candidates.iter().map(|candidate| candidate.nodes).sum();
                let first = &self.candidates[0];
                time.record(Iteration {
                    has_changed: first.mv() != best,
                    effort: first.nodes as f64 / nodes.max(1) as f64,
                    chance: first.score().chance(),
                });
            }
        }
        Ok(())
    }

    /// Runs the provers for as long as they are due, and says whether that ends the search.
    fn give_provers_a_turn(&mut self) -> bool {
        let may_solve = self.plan.max_depth.is_none_or(|depth| depth >= self.plies_left());
        if may_solve && self.plan.always_solves {
            self.prove(Allowance::Unlimited, true)
        } else if may_solve && self.depth == self.last_depth() {
            self.prove(Allowance::Limits, true)
        } else {
            self.try_to_prove(may_solve)
        }
    }

    /// Whether another iteration is allowed, and of any use.
    fn should_deepen(&mut self) -> bool {
        let is_forced = self.plan.goal == Goal::Contest && self.candidates.len() == 1;
        let counter = self.tree.counter();
        let has_time = self.time.is_none_or(|time| time.allows_iteration(counter.elapsed()));
        has_time && !counter.is_spent() && self.depth < self.last_depth() && !is_forced
    }

    /// At full width, estimates swing with the side that moves last: the odd-even effect. So on the
    /// way to a given depth, those that end on the other side are skipped.
    fn next_depth(&self) -> u32 {
        let may_skip = self.plan.max_depth.is_some() && self.is_plain && !self.tree.is_selective();
        let skips = may_skip && (self.last_depth() - self.depth).is_multiple_of(2);
        self.depth + if skips { 2 } else { 1 }
    }

    /// A selective search sees less far than its depth, so it may go on beyond the game's end.
    fn last_depth(&self) -> u32 {
        self.plan.max_depth.unwrap_or(u32::MAX).clamp(1, 2 * self.plies_left())
    }

    fn plies_left(&self) -> u32 {
        self.position.max_plies_left().clamp(1, MAX_PLIES)
    }

    /// One iteration, which leaves the moves best first. When it is stopped, what it has found so
    /// far is kept.
    fn deepen(&mut self, depth: u32) -> Result<(), Stopped> {
        // The first iteration has no order to go by, so it scores every move.
        let pv_moves = if depth == 1 { self.candidates.len() } else { self.wanted };
        let nodes_before = self.tree.counter().own_nodes();
        let searched = self.search_root(pv_moves, depth);
        self.rank();
        searched?;
        sort_by_score(&mut self.candidates[pv_moves..]);
        self.depth = depth;
        self.iteration_nodes.push(self.tree.counter().own_nodes() - nodes_before);
        Ok(())
    }

    /// MultiPV: the first `pv_moves` get a full window, and the others must beat one of them.
    fn search_root(&mut self, pv_moves: usize, depth: u32) -> Result<(), Stopped> {
        let scored =
            (0..pv_moves).try_for_each(|index| self.search_move(index, depth, -INFINITY, 0));
        sort_by_score(&mut self.candidates[..pv_moves]);
        scored?;
        (pv_moves..self.candidates.len()).try_for_each(|index| self.scout(index, depth))
    }

    /// Sees whether one move beats the last of the wanted ones, and puts it among them if so.
    fn scout(&mut self, index: usize, depth: u32) -> Result<(), Stopped> {
        let alpha = self.candidates[self.wanted - 1].value();
        self.search_move(index, depth, alpha, index)?;
        let value = self.candidates[index].value();
        let rank = self.candidates[..self.wanted].partition_point(|old| old.value() >= value);
        if rank < self.wanted {
            self.candidates[rank..=index].rotate_right(1);
        }
        Ok(())
    }

    /// Finds the value of one move if that is above `alpha`, unless a proof makes it needless.
    fn search_move(
        &mut self,
        index: usize,
        depth: u32,
        alpha: i32,
        tried: usize,
    ) -> Result<(), Stopped> {
        let candidate = &mut self.candidates[index];
        let (mv, proved) = (candidate.mv(), candidate.proved);
        if proved.is_exact() || is_loss(proved.upper) && proved.upper <= alpha {
            return Ok(());
        }
        let (full_depth, window) = (Depth::plies(depth as i32), (alpha, INFINITY));
        let nodes_before = self.tree.counter().own_nodes();
        let value = self.tree.search_move(self.position, mv, full_depth, window, tried)?;
        candidate.nodes += self.tree.counter().own_nodes() - nodes_before;
        candidate.take_search(value, alpha);
        if value > alpha {
            self.candidates[index].line = self.principal_variation(mv, depth);
        }
        Ok(())
    }

    /// Lets proofs reorder the moves. The estimate of a move that is not wanted is only a bound,
    /// so that gets ahead of nothing but a loss.
    pub fn rank(&mut self) {
        let cutoff = self.candidates[self.wanted - 1].value().max(-MAX_ESTIMATE);
        let worth = |(index, candidate): (usize, Candidate<G::Move>)| {
            let is_bound = index >= self.wanted && candidate.proved.score().is_none();
            let most = if is_bound { cutoff } else { INFINITY };
            (candidate.value().min(most), candidate)
        };
        let mut ranked: Vec<_> = self.candidates.drain(..).enumerate().map(worth).collect();
        ranked.sort_by_key(|&(worth, _)| Reverse(worth));
        self.candidates.extend(ranked.into_iter().map(|(_, candidate)| candidate));
    }

    /// `mv`, and then the best moves that the table remembers.
    fn principal_variation(&self, mv: G::Move, depth: u32) -> Vec<G::Move> {
        let (mut line, mut position) = (vec![mv], self.position.play_unchecked(mv));
        while let Some(next) = self.tree.hash_move(&position)
            && line.len() < depth as usize
        {
            line.push(next);
            position = position.play_unchecked(next);
        }
        line
    }

    /// The wanted lines, best first. None reads better than the position is proved to be.
    fn analysis(&mut self) -> Analysis<G::Move> {
        let mut lines: Vec<_> =
            self.candidates[..self.wanted].iter().map(Candidate::to_line).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        if is_loss(self.proved.upper) && lines[0].score.value() > self.proved.upper {
            lines[0].score = Score::inexact(self.proved.upper);
        }
        let left_out = self.candidates.len() < self.position.legal_moves().len();
        let of_moves = self.candidates.iter().map(|candidate| candidate.proved);
        let by_moves = of_moves.chain(left_out.then_some(Bounds::UNKNOWN)).reduce(Bounds::or);
        let proved = by_moves.and_then(|bounds| bounds.and(self.proved).score());
        let counter = self.tree.counter();
        Analysis {
            lines,
            proved,
            depth: self.depth,
            nodes: counter.nodes(),
            elapsed: counter.elapsed(),
        }
    }
}

/// Best first, and equal ones in the order that they had.
fn sort_by_score<M: Copy>(candidates: &mut [Candidate<M>]) {
    candidates.sort_by_key(|candidate| Reverse(candidate.score()));
}
