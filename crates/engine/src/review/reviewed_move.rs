//! One move, held against the best one.

use super::judgement::Judgement;
use super::reason::Reason;
use crate::game::{Score, Side};
use crate::search::Line;

/// One move of a [`Review`](crate::Review). Its scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedMove<M> {
    pub(super) side: Side,
    pub(super) played: Line<M>,
    pub(super) best: Line<M>,
    /// Whether there was another legal move.
    pub(super) had_choice: bool,
    pub(super) is_dictated: bool,
    pub(super) reason: Option<Reason<M>>,
}

impl<M: Copy> ReviewedMove<M> {
    /// The side that moved.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The move that was played.
    pub fn played(&self) -> M {
        self.played.first_move()
    }

    /// What that move is worth. It is exact in [`Five`](crate::Five) and in solved endgames.
    pub fn score(&self) -> Score {
        self.played.score
    }

    /// The played move, and then the play that is expected to follow. For a move with a judgement
    /// it is long enough to show the reason, and a proved win or loss is played to its end if
    /// that can be found quickly.
    pub fn line(&self) -> &[M] {
        self.played.moves()
    }

    /// The best move that was found. The played one is preferred if it is known to be as good.
    pub fn best_move(&self) -> M {
        self.best.first_move()
    }

    /// What the best move is worth.
    pub fn best_score(&self) -> Score {
        self.best.score
    }

    /// As [`line`](ReviewedMove::line), for the best move.
    pub fn best_line(&self) -> &[M] {
        self.best.moves()
    }

    /// The winning chance that the move gave away, from 0 to 1.
    pub fn chance_lost(&self) -> f64 {
        self.best.score.chance() - self.played.score.chance()
    }

    /// Whether the move was [dictated](crate::History::dictated). It is then scored, but not judged.
    pub fn is_dictated(&self) -> bool {
        self.is_dictated
    }

    /// How bad the move was, or `None` if it was good enough or dictated.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of(self.chance_lost()).filter(|_| !self.is_dictated)
    }

    /// What was wrong with a move that has a judgement, if that can be put in plain words.
    pub fn reason(&self) -> Option<&Reason<M>> {
        self.reason.as_ref()
    }

    /// The same with each move converted.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> ReviewedMove<T> {
        let ReviewedMove { side, had_choice, is_dictated, .. } = self;
        let (played, best) = (self.played.map(&convert), self.best.map(&convert));
        let reason = self.reason.map(|reason| reason.map(&convert));
        ReviewedMove { side, played, best, had_choice, is_dictated, reason }
    }

    /// Whether a mistake was possible: there was a choice, and a chance worth losing.
    pub(super) fn was_a_test(&self) -> bool {
        self.had_choice && !self.is_dictated && Judgement::of(self.best.score.chance()).is_some()
    }

    /// Takes the played move for the best, whatever the search made of it.
    pub(super) fn acquit(&mut self) {
        (self.best, self.reason) = (self.played.clone(), None);
    }
}
