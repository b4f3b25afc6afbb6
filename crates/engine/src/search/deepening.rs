//! Iterative deepening at the root, with a try at a proof after each iteration.

use std::cmp::Reverse;

use super::Analysis;
use super::candidate::Candidate;
use super::depth::Depth;
use super::meter::{Allowance, Stopped};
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
    depth: u32,
}

impl<'r, 'a, G: Game> Root<'r, 'a, G> {
    pub fn new(
        tree: &'r mut (dyn Tree<'a, G> + 'a),
        position: &'r G,
        plan: &'r Plan<'r, G::Move>,
    ) -> Self {
        Root {
            tree,
            position,
            plan,
            candidates: plan.moves.iter().copied().map(Candidate::new).collect(),
            wanted: plan.wanted.min(plan.moves.len()),
            is_plain: plan.wanted == 1 && plan.moves.len() == position.legal_moves().len(),
            proved: Bounds::UNKNOWN,
            proof_nodes: 0,
            depth: 0,
        }
    }

    pub fn search(mut self, progress: &mut dyn FnMut(&Analysis<G::Move>)) -> Analysis<G::Move> {
        let Plan { goal, max_depth, always_solves, .. } = *self.plan;
        let plies_left = self.position.max_plies_left().clamp(1, MAX_PLIES);
        // A selective search sees less far than its depth, so it may go on beyond the game's end.
        let last = max_depth.unwrap_or(2 * plies_left).clamp(1, 2 * plies_left);
        let may_solve = max_depth.is_none_or(|depth| depth >= plies_left);
        let strides = max_depth.is_some() && self.is_plain && !self.tree.is_selective();

        self.tree.meter().allow(Allowance::Granted);
        let mut going = self.deepen(1).is_ok() && !self.start_from_what_is_known();
        while going {
            let proved = match may_solve {
                true if always_solves => self.prove(Allowance::Granted, true),
                true if self.depth == last => self.prove(Allowance::Limits, true),
                _ => self.try_to_prove(may_solve),
            };
            let no_choice = goal == Goal::Contest && self.candidates.len() == 1;
            if proved || self.depth == last || no_choice || self.tree.meter().is_spent() {
                break;
            }
            progress(&self.analysis());
            self.tree.meter().allow(Allowance::Limits);
            // At full width, estimates swing with the side that moves last. So on the way to a
            // given depth, the depths in between that end on the other side are of little use.
            let skip = strides && (last - self.depth).is_multiple_of(2);
            going = self.deepen(self.depth + 1 + u32::from(skip)).is_ok();
        }
        let analysis = self.analysis();
        progress(&analysis);
        analysis
    }

    /// Searches only to fill the shared table, until the main thread has other work for it.
    pub fn help(mut self) {
        let _ = (1..=MAX_PLIES).try_for_each(|depth| self.deepen(depth));
    }

    /// One iteration. When it is stopped, what it has found so far is kept.
    fn deepen(&mut self, depth: u32) -> Result<(), Stopped> {
        let scored = if depth == 1 { self.candidates.len() } else { self.wanted };
        let done = (0..scored).try_for_each(|index| self.search_move(index, depth, -INFINITY, 0));
        self.candidates[..scored].sort_by_key(|candidate| Reverse(candidate.score()));
        let rest = scored..self.candidates.len();
        let done =
            done.and_then(|()| rest.into_iter().try_for_each(|index| self.challenge(index, depth)));
        self.rank();
        done?;
        self.candidates[scored..].sort_by_key(|candidate| Reverse(candidate.score()));
        self.depth = depth;
        Ok(())
    }

    /// Sees whether one move beats the last of the wanted ones, and puts it among them if so.
    fn challenge(&mut self, index: usize, depth: u32) -> Result<(), Stopped> {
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
        let value = self.tree.search_move(
            self.position,
            mv,
            Depth::plies(depth as i32),
            (alpha, INFINITY),
            tried,
        )?;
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

    fn analysis(&mut self) -> Analysis<G::Move> {
        let mut lines: Vec<_> =
            self.candidates[..self.wanted].iter().map(Candidate::to_line).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        if is_loss(self.proved.upper) && lines[0].score.value() > self.proved.upper {
            lines[0].score = Score::inexact(self.proved.upper);
        }
        let meter = self.tree.meter();
        Analysis { lines, depth: self.depth, nodes: meter.nodes(), elapsed: meter.elapsed() }
    }
}
