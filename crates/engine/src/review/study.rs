//! What a search says about a position, and about the move that led to it.

use super::judgement::Judgement;
use crate::game::{Score, Side, is_decisive};
use crate::search::Line;

/// Stands for the depth of a proof, which holds at every depth.
pub(super) const FULL_DEPTH: usize = usize::MAX;

/// A played move, and the best one that was found in its place.
pub(super) struct Comparison<M> {
    pub played: Line<M>,
    pub best: Line<M>,
}

impl<M: Clone> Comparison<M> {
    /// `rival` counts as the best only if it is strictly better.
    pub fn of(played: Line<M>, rival: Line<M>) -> Comparison<M> {
        let best = if rival.score > played.score { rival } else { played.clone() };
        Comparison { played, best }
    }

    /// The played move is the best one too.
    pub fn unrivalled(played: Line<M>) -> Comparison<M> {
        Comparison { best: played.clone(), played }
    }
}

/// What one search found out about a position.
pub(super) struct Study<M> {
    /// The side to move, for which the scores are.
    pub side: Side,
    /// The best move. There is none if the game is over.
    pub best: Option<Line<M>>,
    /// What the position is worth. It may be an estimate although the best move is a proved draw.
    pub score: Score,
    /// The score after each iteration that was completed, from depth 1 on.
    pub by_depth: Vec<Score>,
}

impl<M: Copy> Study<M> {
    pub fn is_proved(&self) -> bool {
        self.score.estimate().is_none()
    }

    /// The deepest iteration that was completed, or [`FULL_DEPTH`] for a proof.
    pub fn depth(&self) -> usize {
        if self.is_proved() { FULL_DEPTH } else { self.by_depth.len() }
    }

    /// The move `mv`, with which `mover` brought this position about, as it looks at `depth`.
    pub fn move_to_here(&self, mover: Side, mv: M, depth: usize) -> Line<M> {
        let score = lengthened(seen_by(mover, self.side, self.score_at(depth)), 1);
        let replies = self.best.as_ref().map_or(&[][..], Line::moves);
        Line::new([&[mv], replies].concat(), score)
    }

    /// Takes in what a closer look at the `best` move has shown: a proof, or an estimate that
    /// overturns this one. A lost best move means that every move has been proved lost.
    pub fn revise(&mut self, best: &Line<M>, is_only_move: bool) {
        let (old, new) = (self.score, best.score);
        self.score = match new.result() {
            _ if self.is_proved() && (new.plies_to_win().is_none() || new <= old) => return,
            Some(_) if is_only_move => new,
            // Another move may win sooner, or lose later.
            _ if new.plies().is_some() => Score::inexact(new.value()),
            _ if is_drop(old, new) || is_drop(new, old) => Score::from_estimate(new.value()),
            _ => return,
        };
        self.by_depth.fill(self.score);
        self.best = Some(best.clone());
    }

    /// Takes in the `score` of the move with which `mover` brought this position about, if it
    /// proves that every move from here loses.
    pub fn inherit_loss(&mut self, mover: Side, score: Score) {
        let score = lengthened(seen_by(self.side, mover, score), -1);
        if !self.is_proved() && score.plies_to_loss().is_some() {
            self.score = Score::inexact(score.value());
            self.best.iter_mut().for_each(|best| best.score = self.score);
        }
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
