//! Finding the mistakes in a game.

mod judgement;
mod reason;
mod scorer;

pub use judgement::Judgement;
pub use reason::Reason;

use self::scorer::Scorer;
use crate::game::{History, Score, Side};
use crate::games::Grid;
use crate::search::StopHandle;

/// What the engine makes of each move of a game.
///
/// The same game gives the same review on every machine, though not in every version.
///
/// ```
/// use ninefold::{Five, Judgement, Reader, Review, StopHandle};
///
/// let game = Reader::new().history::<Five>(Some("xxx../ooo../...../...../....."), "25 9")?;
/// let review = Review::of(&game, &StopHandle::new(), |_done, _total| {}).unwrap();
/// let first = &review.moves()[0];
/// assert_eq!(first.judgement(), Some(Judgement::Blunder));
/// assert_eq!(first.best_move().to_string(), "4");
/// assert_eq!(first.reason().unwrap().to_string(), "misses a win in 1");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review<M> {
    /// What the start is worth to X.
    start: Score,
    moves: Vec<ReviewedMove<M>>,
}

impl<M: Copy> Review<M> {
    /// Reviews a game on the caller's thread, or returns `None` once `stop` is stopped. `progress`
    /// is called with the moves that are done and the number of moves, from 0 done on.
    pub fn of<G: Grid<Move = M>>(
        game: &History<G>,
        stop: &StopHandle,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review<M>> {
        let total = game.moves().len();
        let mut scorer = Scorer::new(stop);
        let mut moves = Vec::with_capacity(total);
        progress(0, total);
        // From the end, so that the hash table brings hindsight to the earlier moves.
        let mut after = scorer.study(game.position())?;
        for (position, &played) in game.positions().iter().zip(game.moves()).rev() {
            let before = scorer.study(position)?;
            let (best, best_score, score) = scorer.compare(position, &before, played, &after)?;
            let side = position.side_to_move();
            let mut reviewed = ReviewedMove { side, played, score, best, best_score, reason: None };
            if reviewed.judgement().is_some() {
                reviewed.reason = Reason::find(position, &reviewed, after.best_move);
            }
            moves.push(reviewed);
            after = before.revised(best_score);
            progress(moves.len(), total);
        }
        moves.reverse();
        let start = moves.first().map_or(after.score, |first| first.best_score);
        Some(Review { start: seen_by(Side::X, game.start().side_to_move(), start), moves })
    }

    /// The moves, in the order in which they were played.
    pub fn moves(&self) -> &[ReviewedMove<M>] {
        &self.moves
    }

    /// The [winning chance](Score::chance) of `side` at the start, and then after each move.
    pub fn chances(&self, side: Side) -> Vec<f64> {
        let after_moves = self.moves.iter().map(|mv| seen_by(side, mv.side, mv.score));
        [seen_by(side, Side::X, self.start)]
            .into_iter()
            .chain(after_moves)
            .map(Score::chance)
            .collect()
    }

    /// How many moves of `side` were judged so.
    pub fn count(&self, side: Side, judgement: Judgement) -> usize {
        self.moves.iter().filter(|mv| mv.side == side && mv.judgement() == Some(judgement)).count()
    }
}

/// One move of a [`Review`]. Its scores are for the side that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove<M> {
    side: Side,
    played: M,
    score: Score,
    best: M,
    best_score: Score,
    reason: Option<Reason>,
}

impl<M: Copy> ReviewedMove<M> {
    /// The side that moved.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The move that was played.
    pub fn played(&self) -> M {
        self.played
    }

    /// What that move is worth. It is exact in [`Five`](crate::Five) and in solved endgames.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The best move that was found. The played one is preferred if it is known to be as good.
    pub fn best_move(&self) -> M {
        self.best
    }

    /// What the best move is worth.
    pub fn best_score(&self) -> Score {
        self.best_score
    }

    /// The winning chance that the move gave away, from 0 to 1.
    pub fn chance_lost(&self) -> f64 {
        self.best_score.chance() - self.score.chance()
    }

    /// How bad the move was, or `None` if it was good enough.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of(self.chance_lost())
    }

    /// What was wrong with a move that has a judgement, if that can be put in plain words.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }
}

/// `score`, which is for `owner`, as `side` sees it.
fn seen_by(side: Side, owner: Side, score: Score) -> Score {
    if side == owner { score } else { score.flipped() }
}
