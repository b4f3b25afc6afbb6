//! Finding the mistakes in a game.

mod explain;
mod five;
mod forced_win;
mod future;
mod judgement;
mod merit;
mod reason;
mod reviewed_move;
mod scorer;
mod tactic;
mod ultimate;
mod words;

pub use judgement::Judgement;
pub use merit::Merit;
pub use reason::Reason;
pub use reviewed_move::ReviewedMove;
pub use tactic::Tactic;

use self::scorer::Scorer;
use crate::game::{History, Score, Side};
use crate::games::Grid;
use crate::search::StopHandle;

/// The most deciding moments of a game.
const MOMENTS: usize = 3;
/// The loss of winning chance that halves a move's accuracy.
const HALVING_LOSS: f64 = 0.1;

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
    forced_win: bool,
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
            let pair = scorer.compare(position, &before, played, &after)?;
            let reviewed = ReviewedMove::new(position, pair, &mut scorer);
            after = before.revised(&reviewed.best);
            moves.push(reviewed);
            if stop.is_stopped() {
                return None;
            }
            progress(moves.len(), total);
        }
        moves.reverse();
        let forced_win = forced_win::was_followed(game, &moves);
        if forced_win {
            moves.iter_mut().filter(|mv| mv.side() == Side::X).for_each(ReviewedMove::acquit);
        }
        let start = moves.first().map_or(after.score, ReviewedMove::best_score);
        let start = seen_by(Side::X, game.start().side_to_move(), start);
        Some(Review { start, moves, forced_win })
    }

    /// The moves, in the order in which they were played.
    pub fn moves(&self) -> &[ReviewedMove<M>] {
        &self.moves
    }

    /// The [winning chance](Score::chance) of `side` at the start, and then after each move.
    pub fn chances(&self, side: Side) -> Vec<f64> {
        let after_moves = self.moves.iter().map(|mv| seen_by(side, mv.side(), mv.score()));
        [seen_by(side, Side::X, self.start)]
            .into_iter()
            .chain(after_moves)
            .map(Score::chance)
            .collect()
    }

    /// How many moves of `side` were judged so.
    pub fn count(&self, side: Side, judgement: Judgement) -> usize {
        self.moves
            .iter()
            .filter(|mv| mv.side() == side && mv.judgement() == Some(judgement))
            .count()
    }

    /// How well `side` played, from 0 to 1, or `None` if it never had a choice and a chance to lose.
    ///
    /// It is the mean over such moves of a mark that starts at 1, and halves for every 10 points of
    /// winning chance that the move gave away.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        let tests = self.moves.iter().filter(|mv| mv.side() == side && mv.was_a_test());
        let marks: Vec<_> = tests.map(|mv| (-mv.chance_lost() / HALVING_LOSS).exp2()).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
    }

    /// The moves that decided the game, as at most three rising indices into
    /// [`moves`](Review::moves): the last mistake that threw away a lead or an even game, and then
    /// the costliest. Given a side, only its moves are considered. A
    /// [forced win](Review::is_forced_win) has none.
    pub fn deciding_moments(&self, side: impl Into<Option<Side>>) -> Vec<usize> {
        let side = side.into();
        let is_mistake = |&index: &usize| {
            let mv = &self.moves[index];
            mv.judgement() >= Some(Judgement::Mistake) && side.is_none_or(|side| side == mv.side())
        };
        let mut moments: Vec<_> = (0..self.moves.len()).filter(is_mistake).collect();
        let last_turn = moments.iter().copied().rfind(|&index| {
            let mv = &self.moves[index];
            mv.best_score().chance() >= 0.5 && mv.score().chance() <= 0.5
        });
        let weight = |index| f64::from(Some(index) == last_turn) + self.moves[index].chance_lost();
        moments.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
        moments.truncate(if self.forced_win { 0 } else { MOMENTS });
        moments.sort_unstable();
        moments
    }

    /// Whether X kept to its forced win under [`Rules::Original`](crate::Rules::Original) with
    /// every move, so that nothing could have saved O. The game may be unfinished.
    pub fn is_forced_win(&self) -> bool {
        self.forced_win
    }
}

/// `score`, which is for `owner`, as `side` sees it.
fn seen_by(side: Side, owner: Side, score: Score) -> Score {
    if side == owner { score } else { score.flipped() }
}
