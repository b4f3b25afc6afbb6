//! Scoring a played move and the best move on equal terms.

use super::Judgement;
use crate::game::{Score, is_decisive};
use crate::games::{GameKind, Grid};
use crate::search::{Engine, Limits, Line, StopHandle};

/// The nodes for one search of Ultimate. Most moves take one search or two.
const NODES: u64 = 200_000;

/// What one search found out about a position.
pub(super) struct Study<M> {
    /// `None` if the game is over.
    pub best_move: Option<M>,
    pub score: Score,
    /// The score after each iteration that was completed, from depth 1 on.
    by_depth: Vec<Score>,
}

impl<M> Study<M> {
    /// Takes in the score of the best move, if the closer look at it held a surprise.
    pub fn revised(self, best_score: Score) -> Study<M> {
        if self.is_proved() || !(is_drop(self.score, best_score) || is_drop(best_score, self.score))
        {
            return self;
        }
        // Other moves may win sooner, or not lose at all.
        let score = match best_score.plies_to_win() {
            Some(_) => Score::inexact(best_score.value()),
            None => Score::from_estimate(best_score.value()),
        };
        Study { score, by_depth: vec![score; self.by_depth.len()], ..self }
    }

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
        let (best, best_score, score) = if before.is_proved() {
            let best = before.best_move?;
            let score = match after.is_proved() {
                _ if best == played => before.score,
                true => of_move(after.score),
                // The table now holds what the proof found out on its way.
                false => of_move(self.study(&position.play_unchecked(played))?.score),
            };
            (best, before.score, score)
        } else if let Some(rival) = self.rival(position, before, played, after) {
            let other = self.study_to(&position.play_unchecked(rival), after.depth())?;
            let depth = other.depth().min(after.depth());
            (rival, of_move(other.score_at(depth)), of_move(after.score_at(depth)))
        } else {
            (played, of_move(after.score), of_move(after.score))
        };
        let result = if best_score.value() > score.value() {
            (best, best_score, score)
        } else if before.is_proved() && score.estimate().is_some() {
            // No move is worth more than the position is proved to be, whatever its estimate.
            let at_most = Score::inexact(best_score.value());
            (best, best_score, at_most)
        } else {
            (played, score, score)
        };
        (!self.stop.is_stopped()).then_some(result)
    }

    /// The move to hold `played` against: the best one or, if `played` only looked best until the
    /// position after it was studied, the next best.
    fn rival(
        &mut self,
        position: &G,
        before: &Study<G::Move>,
        played: G::Move,
        after: &Study<G::Move>,
    ) -> Option<G::Move> {
        if before.best_move != Some(played) {
            return before.best_move;
        }
        if !is_drop(before.score, of_move(after.score)) {
            return None;
        }
        let every_move = self.engine.analyze(position, &self.limits(), |_| {})?;
        every_move.lines().iter().map(Line::first_move).find(|&mv| mv != played)
    }

    /// Five is always solved.
    fn limits(&self) -> Limits {
        let limits = Limits::new().stop_on(self.stop);
        if G::KIND == GameKind::Five { limits } else { limits.nodes(NODES) }
    }

    /// Stops through a handle at `depth`, since a limit on depth would turn off proofs.
    fn study_to(&mut self, position: &G, depth: usize) -> Option<Study<G::Move>> {
        let deep_enough = StopHandle::new();
        let limits = self.limits().stop_on(&deep_enough);
        let mut by_depth = Vec::new();
        let analysis = self.engine.search(position, &limits, |so_far| {
            // The last report may repeat a depth, with what an unfinished iteration has added.
            by_depth.truncate((so_far.depth() as usize).saturating_sub(1));
            by_depth.resize(so_far.depth() as usize, so_far.score());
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

fn is_drop(from: Score, to: Score) -> bool {
    Judgement::of(from.chance() - to.chance()).is_some()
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
