//! Answering a [`Question`] about one position.

use super::counter::{Allowance, Stopped};
use super::exact::Detail;
use super::tree::Tree;
use super::value::{ANY_WIN, Bounds};
use super::{Question, Solution, StopReason};
use crate::game::{Game, MAX_PLIES, Score, WIN, is_loss};

/// Nodes between two progress reports.
const REPORT: u64 = 1 << 20;

struct Solver<'s, 'a, G: Game> {
    tree: &'s mut (dyn Tree<'a, G> + 'a),
    position: &'s G,
    question: Question,
    bounds: Bounds,
    /// A move that achieves the known score.
    witness: Option<G::Move>,
    /// The best of the first `checked` legal moves.
    best_moves: Vec<G::Move>,
    checked: usize,
}

pub(super) fn solve<'a, G: Game>(
    tree: &mut (dyn Tree<'a, G> + 'a),
    position: &G,
    question: Question,
    progress: &mut dyn FnMut(&Solution<G::Move>),
) -> Solution<G::Move> {
    let (bounds, best_moves) = (tree.known(position), Vec::new());
    let mut solver =
        Solver { tree, position, question, bounds, witness: None, best_moves, checked: 0 };
    let mut slice = REPORT;
    loop {
        let counter = solver.tree.counter();
        let end = counter.own_nodes() + slice;
        counter.allow(Allowance::Nodes(slice));
        let is_done = solver.work().is_ok();
        let counter = solver.tree.counter();
        if is_done {
            return solver.solution();
        }
        if counter.own_nodes() < end || counter.is_spent() {
            return Solution { stop_reason: Some(solver.stop_reason()), ..solver.solution() };
        }
        progress(&solver.solution());
        // Each slice starts again from the root, and relies on the table to catch up. Growing them
        // makes sure of progress when the table overflows.
        slice += slice / 16;
    }
}

impl<G: Game> Solver<'_, '_, G> {
    /// Goes on from where the last call was stopped.
    fn work(&mut self) -> Result<(), Stopped> {
        if self.position.outcome().is_some() {
            return Ok(());
        }
        match self.question {
            Question::Result => {
                self.tree.narrow(self.position, &mut self.bounds, Detail::Result)?
            }
            Question::WinWithin(_) => self.settle_win()?,
            Question::Everything => {
                self.tree.narrow(self.position, &mut self.bounds, Detail::Length)?;
                return self.find_best_moves();
            }
        }
        if let Some(value) = self.value_to_keep() {
            self.witness = Some(self.tree.witness(self.position, value)?);
        }
        Ok(())
    }

    fn settle_win(&mut self) -> Result<(), Stopped> {
        let target = self.win_target();
        let bound = self.tree.bound(self.position, target)?;
        self.bounds = self.bounds.and(Bounds::from_answer(bound, target));
        Ok(())
    }

    fn find_best_moves(&mut self) -> Result<(), Stopped> {
        for mv in self.position.legal_moves().skip(self.checked) {
            if self.tree.achieves(self.position, mv, self.bounds.lower)? {
                self.best_moves.push(mv);
            }
            self.checked += 1;
        }
        // Some move achieves every true score.
        if self.best_moves.is_empty() { Err(Stopped) } else { Ok(()) }
    }

    /// The target that the wins in question reach.
    fn win_target(&self) -> i32 {
        match self.question {
            Question::WinWithin(plies) if plies < self.position.max_plies_left().min(MAX_PLIES) => {
                Score::win_in(plies).value()
            }
            _ => ANY_WIN,
        }
    }

    fn known_score(&self) -> Option<Score> {
        let is_too_slow = (ANY_WIN..self.win_target()).contains(&self.bounds.lower);
        self.bounds.score().filter(|_| !is_too_slow)
    }

    /// What a move must be worth to achieve the known score. Any move keeps a loss of unknown length.
    fn value_to_keep(&self) -> Option<i32> {
        let score = self.known_score()?;
        Some(if is_loss(score.value()) && !score.is_exact() { -WIN } else { score.value() })
    }

    fn best_move(&self) -> Option<G::Move> {
        let proved = self.best_moves.first().copied().or(self.witness);
        proved.or_else(|| self.tree.known_witness(self.position, self.value_to_keep()?))
    }

    /// Why the work was stopped, other than at the end of its slice.
    fn stop_reason(&mut self) -> StopReason {
        if self.tree.has_overrun() {
            StopReason::GameTooLong
        } else if self.tree.counter().is_spent() {
            StopReason::Limit
        } else {
            StopReason::Contradiction
        }
    }

    fn solution(&mut self) -> Solution<G::Move> {
        let known_score = self.known_score();
        let is_whole = self.checked == self.position.legal_moves().len()
            && (self.checked == 0 || !self.best_moves.is_empty());
        Solution {
            score: known_score.filter(|_| is_whole),
            best_moves: if is_whole { self.best_moves.clone() } else { Vec::new() },
            known_score,
            best_move: self.best_move(),
            is_win_ruled_out: self.bounds.upper < self.win_target(),
            stop_reason: None,
            nodes: self.tree.counter().nodes(),
        }
    }
}
