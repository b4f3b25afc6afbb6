//! One move, held against the best one.

use super::scorer::Scorer;
use super::study::{Comparison, FULL_DEPTH, Scored, is_drop};
use super::{Judgement, Reason};
use crate::game::{Game, IllegalMove, Score, Side};
use crate::games::Grid;
use crate::search::StopHandle;

/// One move of a [`Review`](crate::Review). Its scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove<M> {
    side: Side,
    played: Scored<M>,
    pub(super) best: Scored<M>,
    /// Whether there was another legal move.
    had_choice: bool,
    reason: Option<Reason>,
}

impl<M: Copy> ReviewedMove<M> {
    /// Judges a second try: `mv` in place of a move for which a review recommended `best`. The try
    /// is about as good if the result has no [`judgement`](ReviewedMove::judgement). It takes two
    /// of the review's searches, and gives the same result on every machine.
    ///
    /// # Errors
    ///
    /// If either move is illegal in `position`.
    pub fn retry<G: Grid<Move = M>>(position: &G, mv: M, best: M) -> Result<Self, IllegalMove> {
        let (after, _) = (position.play(mv)?, position.play(best)?);
        let never = StopHandle::new();
        let mut scorer = Scorer::built_in(&never);
        let moves = scorer.study(&after).and_then(|after| {
            if G::move_index(mv) == G::move_index(best) {
                let played = after.move_to_here(position.side_to_move(), mv, FULL_DEPTH);
                Some(Comparison::unrivalled(played))
            } else {
                scorer.against_rival(position, best, mv, &after)
            }
        });
        Ok(ReviewedMove::new(position, moves.expect("nothing stops it"), &mut scorer))
    }

    pub(super) fn new<G: Game<Move = M>>(
        position: &G,
        mut moves: Comparison<M>,
        scorer: &mut Scorer<'_, G>,
    ) -> Self {
        let is_fault = is_drop(moves.best.score, moves.played.score);
        let reason = if is_fault { scorer.explain(position, &mut moves) } else { None };
        let (side, had_choice) = (position.side_to_move(), position.legal_moves().len() > 1);
        ReviewedMove { side, played: moves.played, best: moves.best, had_choice, reason }
    }

    /// The side that moved.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The move that was played.
    pub fn played(&self) -> M {
        self.played.line[0]
    }

    /// What that move is worth. It is exact in [`Five`](crate::Five) and in solved endgames.
    pub fn score(&self) -> Score {
        self.played.score
    }

    /// The played move, and then the play that is expected to follow. For a move with a judgement
    /// it is long enough to show the reason, and a proved win or loss is played to its end if
    /// that can be found quickly.
    pub fn line(&self) -> &[M] {
        &self.played.line
    }

    /// The best move that was found. The played one is preferred if it is known to be as good.
    pub fn best_move(&self) -> M {
        self.best.line[0]
    }

    /// What the best move is worth.
    pub fn best_score(&self) -> Score {
        self.best.score
    }

    /// As [`line`](ReviewedMove::line), for the best move.
    pub fn best_line(&self) -> &[M] {
        &self.best.line
    }

    /// The winning chance that the move gave away, from 0 to 1.
    pub fn chance_lost(&self) -> f64 {
        self.best.score.chance() - self.played.score.chance()
    }

    /// How bad the move was, or `None` if it was good enough.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of(self.chance_lost())
    }

    /// What was wrong with a move that has a judgement, if that can be put in plain words.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// Whether a mistake was possible: there was a choice, and a chance worth losing.
    pub(super) fn was_a_test(&self) -> bool {
        self.had_choice && Judgement::of(self.best.score.chance()).is_some()
    }

    /// Takes the played move for the best, whatever the search made of it.
    pub(super) fn acquit(&mut self) {
        (self.best, self.reason) = (self.played.clone(), None);
    }
}
