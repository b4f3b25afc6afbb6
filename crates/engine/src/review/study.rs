//! What a search says about a position, and about the move that led to it.

use super::Judgement;
use crate::game::{Score, Side, is_decisive};

/// Stands for the depth of a proof, which holds at every depth.
pub(super) const FULL_DEPTH: usize = usize::MAX;

/// A move with the play that is expected to follow, and what it is worth to its side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scored<M> {
    pub line: Vec<M>,
    pub score: Score,
}

/// A played move, and the best one that was found in its place.
pub(super) struct Comparison<M> {
    pub played: Scored<M>,
    pub best: Scored<M>,
}

impl<M: Clone> Comparison<M> {
    /// `rival` counts as the best only if it is strictly better.
    pub fn of(played: Scored<M>, rival: Scored<M>) -> Comparison<M> {
        if rival.score.value() > played.score.value() {
            Comparison { played, best: rival }
        } else {
            Comparison::unrivalled(played)
        }
    }

    /// The played move is the best one too.
    pub fn unrivalled(played: Scored<M>) -> Comparison<M> {
        Comparison { best: played.clone(), played }
    }
}

/// What one search found out about a position.
pub(super) struct Study<M> {
    /// The side to move, for which the scores are.
    pub side: Side,
    /// The expected play, which is empty if the game is over.
    pub line: Vec<M>,
    pub score: Score,
    /// The score after each iteration that was completed, from depth 1 on.
    pub by_depth: Vec<Score>,
}

impl<M: Copy> Study<M> {
    pub fn best_move(&self) -> Option<M> {
        self.line.first().copied()
    }

    pub fn is_proved(&self) -> bool {
        self.score.estimate().is_none()
    }

    /// The deepest iteration that was completed, or [`FULL_DEPTH`] for a proof.
    pub fn depth(&self) -> usize {
        if self.is_proved() { FULL_DEPTH } else { self.by_depth.len() }
    }

    /// The move `mv`, with which `mover` brought this position about, as it looks at `depth`.
    pub fn move_to_here(&self, mover: Side, mv: M, depth: usize) -> Scored<M> {
        let score = lengthened(seen_by(mover, self.side, self.score_at(depth)), 1);
        Scored { line: [&[mv], &self.line[..]].concat(), score }
    }

    /// The study with `best` for its best move, if the closer look at that move overturned its
    /// estimate.
    pub fn revised(self, best: &Scored<M>) -> Study<M> {
        let is_surprise = is_drop(self.score, best.score) || is_drop(best.score, self.score);
        if self.is_proved() || !is_surprise {
            return self;
        }
        // Other moves may win sooner, or not lose at all.
        let score = match best.score.plies_to_win() {
            Some(_) => Score::inexact(best.score.value()),
            None => Score::from_estimate(best.score.value()),
        };
        let by_depth = vec![score; self.by_depth.len()];
        Study { side: self.side, line: best.line.clone(), score, by_depth }
    }

    /// The proved score, or else the estimate of the last iteration up to `depth`.
    fn score_at(&self, depth: usize) -> Score {
        match self.by_depth.iter().take(depth).next_back() {
            Some(&estimate) if !self.is_proved() => estimate,
            _ => self.score,
        }
    }
}

/// Whether a move that turned the one score into the other would get a judgement.
pub(super) fn is_drop(from: Score, to: Score) -> bool {
    Judgement::of(from.chance() - to.chance()).is_some()
}

/// `score`, which is for `owner`, as `side` sees it.
pub(super) fn seen_by(side: Side, owner: Side, score: Score) -> Score {
    if side == owner { score } else { score.flipped() }
}

/// `score` with the end of a win or a loss this many plies further off.
pub(super) fn lengthened(score: Score, plies: i32) -> Score {
    let value = score.value();
    let value = if is_decisive(value) { value - plies * value.signum() } else { value };
    if score.is_exact() { Score::exact(value) } else { Score::inexact(value) }
}
