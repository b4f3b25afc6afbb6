//! Finding the mistakes in a game.
//!
//! [`Review::of`] is the way in. It has the [`scorer`] search each position and hold the played move
//! against the best one. For a fault, [`explain`] picks a [`Reason`] among the tactics that
//! [`detect`] finds along both lines, and [`words`] puts that into English.

mod detect;
mod explain;
mod forced_win;
mod future;
mod judgement;
mod merit;
mod reason;
mod reason_kind;
mod reviewed_move;
mod scorer;
mod study;
mod tactic;
mod words;

pub use judgement::Judgement;
pub use merit::Merit;
pub use reason::{Finish, Reason};
pub use reason_kind::ReasonKind;
pub use reviewed_move::ReviewedMove;
pub use tactic::Tactic;

use self::scorer::Scorer;
use self::study::{Comparison, FULL_DEPTH, seen_by};
use crate::game::{Game, History, IllegalMove, Score, Side};
use crate::games::Grid;
use crate::search::{Engine, StopHandle};

/// The most deciding moments of a game.
const MOMENTS: usize = 3;
/// The loss of winning chance that halves a move's accuracy.
const HALVING_LOSS: f64 = 0.1;

/// What the engine makes of each move of a game. [Dictated](History::dictated) moves are scored, but
/// count for and against nobody.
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review<M> {
    /// What the start is worth to X. The best first move tells that better, if there is one.
    start: Score,
    moves: Vec<ReviewedMove<M>>,
    forced_win: bool,
}

impl<M: Copy> Review<M> {
    /// Reviews a built-in game on the caller's thread, or returns `None` once `stop` is stopped.
    /// `progress` is called with the moves that are done and the number of moves, from 0 done on.
    pub fn of<G: Grid<Move = M>>(
        game: &History<G>,
        stop: &StopHandle,
        progress: impl FnMut(usize, usize),
    ) -> Option<Review<M>> {
        let mut review = Review::by(Scorer::built_in(stop), game, progress)?;
        review.forced_win = forced_win::was_followed(game, &review.moves);
        if review.forced_win {
            let of_x = review.moves.iter_mut().filter(|mv| mv.side() == Side::X);
            of_x.for_each(ReviewedMove::acquit);
        }
        Some(review)
    }

    /// As [`of`](Review::of), for any game. Each move takes `engine` one to three searches of about
    /// `nodes` positions, and a fault or a newly found proof takes some more.
    ///
    /// Moves are judged by their [winning chance](Score::chance), so the engine's estimates should
    /// be on that scale. The only [reasons](ReviewedMove::reason) are proved wins that were missed
    /// or allowed.
    pub fn with_engine<G: Game<Move = M>>(
        engine: Engine<G>,
        nodes: u64,
        game: &History<G>,
        stop: &StopHandle,
        progress: impl FnMut(usize, usize),
    ) -> Option<Review<M>> {
        Review::by(Scorer::new(engine, nodes, stop), game, progress)
    }

    /// It starts from the end, so that the hash table brings hindsight to the earlier moves.
    fn by<G: Game<Move = M>>(
        mut scorer: Scorer<'_, G>,
        game: &History<G>,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review<M>> {
        let (positions, total) = (game.positions(), game.moves().len());
        progress(0, total);
        // Both lists begin at the ply that has been reached, and run to the end of the game.
        let (mut studies, mut moves) = (vec![scorer.study(game.position())?], Vec::new());
        for first in (0..total).rev() {
            studies.insert(0, scorer.study(&positions[first])?);
            let mut fresh = Vec::new();
            // A move is reviewed again if the one before it has proved its position.
            for (index, ply) in (first..total).enumerate() {
                let [before, after, ..] = &mut studies[index..] else { break };
                let (position, was_proved) = (&positions[ply], after.is_proved());
                let compared = scorer.compare(position, before, game.moves()[ply], after)?;
                fresh.push(scorer.judge(position, compared, ply < game.dictated())?);
                if was_proved || !after.is_proved() {
                    break;
                }
            }
            moves.splice(..fresh.len() - 1, fresh);
            progress(moves.len(), total);
        }
        let start = seen_by(Side::X, studies[0].side, studies[0].score);
        Some(Review { start, moves, forced_win: false })
    }

    /// The moves, in the order in which they were played.
    pub fn moves(&self) -> &[ReviewedMove<M>] {
        &self.moves
    }

    /// What the game is worth to `side` at the start, and then after each move.
    pub fn scores(&self, side: Side) -> Vec<Score> {
        let after_moves = self.moves.iter().map(|mv| seen_by(side, mv.side(), mv.score()));
        let start = match self.moves.first() {
            Some(first) => seen_by(side, first.side(), first.best_score()),
            None => seen_by(side, Side::X, self.start),
        };
        [start].into_iter().chain(after_moves).collect()
    }

    /// The [winning chance](Score::chance) of each of those [scores](Review::scores).
    pub fn chances(&self, side: Side) -> Vec<f64> {
        self.scores(side).into_iter().map(Score::chance).collect()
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

    /// The same with each move converted.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Review<T> {
        let moves = self.moves.into_iter().map(|mv| mv.map(&convert)).collect();
        Review { start: self.start, moves, forced_win: self.forced_win }
    }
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
        Ok(moves.and_then(|moves| scorer.judge(position, moves, false)).expect("nothing stops it"))
    }
}
