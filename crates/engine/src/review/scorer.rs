//! Scoring a played move and the best move on equal terms.

use crate::game::{Score, is_decisive};
use crate::games::{GameKind, Grid};
use crate::search::{Engine, Limits, StopHandle};

/// The nodes for one search of Ultimate. A move takes one search, or two if it is not the best.
const NODES: u64 = 300_000;

/// What one search found out about a position.
pub(super) struct Study<M> {
    /// `None` if the game is over.
    pub best_move: Option<M>,
    pub score: Score,
    /// The score after each iteration that was completed, from depth 1 on.
    by_depth: Vec<Score>,
}

impl<M> Study<M> {
    fn is_proved(&self) -> bool {
        self.score.estimate().is_none()
    }

    /// A proof holds at every depth.
    fn score_at(&self, depth: usize) -> Score {
        let at_depth = self.by_depth.iter().take(depth).next_back().filter(|_| !self.is_proved());
        at_depth.copied().unwrap_or(self.score)
    }

    fn depth(&self) -> usize {
        if self.is_proved() { usize::MAX } else { self.by_depth.len() }
    }
}

/// Its methods return `None` once they are stopped.
pub(super) struct Scorer<'a, G: Grid> {
    engine: Engine<G>,
    stop: &'a StopHandle,
}

impl<'a, G: Grid> Scorer<'a, G> {
    pub fn new(stop: &'a StopHandle) -> Scorer<'a, G> {
        // With X's forced win in view, all of O's moves would be lost and all others of X blunders.
        Scorer { engine: G::engine().with_strategy(None), stop }
    }

    pub fn study(&mut self, position: &G) -> Option<Study<G::Move>> {
        self.study_to(position, usize::MAX)
    }

    /// The best move, its score and the score of `played`, given the studies of the positions
    /// before and after that.
    ///
    /// Estimates swing from one depth to the next, so the two moves are compared at the same one.
    pub fn compare(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<(G::Move, Score, Score)> {
        let best = before.best_move?;
        if best == played {
            let score = if before.is_proved() { before.score } else { of_move(after.score) };
            return Some((played, score, score));
        }
        let (best_score, score) = if before.is_proved() {
            let score = if after.is_proved() {
                after.score
            } else {
                // The table now holds what the proof found out on its way.
                self.study(&position.play_unchecked(played))?.score
            };
            (before.score, of_move(score))
        } else {
            let rival = self.study_to(&position.play_unchecked(best), after.depth())?;
            let depth = rival.depth().min(after.depth());
            (of_move(rival.score_at(depth)), of_move(after.score_at(depth)))
        };
        Some(if best_score.value() > score.value() {
            (best, best_score, score)
        } else {
            // No move is worth more than a proved result of the position.
            let score = if before.score.is_exact() { before.score } else { score };
            (played, score, score)
        })
    }

    /// Stops through a handle at `depth`, since a limit on depth would turn off proofs.
    fn study_to(&mut self, position: &G, depth: usize) -> Option<Study<G::Move>> {
        let deep_enough = StopHandle::new();
        let limits = Limits::new().stop_on(self.stop).stop_on(&deep_enough);
        let limits = if G::KIND == GameKind::Five { limits } else { limits.nodes(NODES) };
        let mut by_depth = Vec::new();
        let analysis = self.engine.search(position, &limits, |so_far| {
            if so_far.depth() as usize > by_depth.len() {
                by_depth.resize(so_far.depth() as usize, so_far.score());
            }
            if by_depth.len() >= depth {
                deep_enough.stop();
            }
        });
        let (best_move, score) = match analysis {
            Some(analysis) => (Some(analysis.best_move()), analysis.score()),
            None => (None, Score::of_outcome(position.outcome()?, position.side_to_move())),
        };
        (!self.stop.is_stopped()).then_some(Study { best_move, score, by_depth })
    }
}

/// The score of a move, from that of the position after it.
fn of_move(reply: Score) -> Score {
    lengthened(reply.flipped(), 1)
}

/// The score of the position after a move, from that of the move.
pub(super) fn of_reply(mv: Score) -> Score {
    lengthened(mv.flipped(), -1)
}

fn lengthened(score: Score, plies: i32) -> Score {
    let value = score.value();
    let value = if is_decisive(value) { value - plies * value.signum() } else { value };
    if score.is_exact() { Score::exact(value) } else { Score::inexact(value) }
}
