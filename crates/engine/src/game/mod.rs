//! What the search needs to know about a game.

mod check;
mod history;
mod illegal_move;
mod perft;
mod score;
mod side;

use std::fmt::{Debug, Display};
use std::hash::Hash;

pub use check::{BrokenRule, check_game};
pub use history::History;
pub use illegal_move::{IllegalMove, IllegalMoveKind};
pub use perft::perft;
pub use score::Score;
pub(crate) use score::{
    LOGIT, MAX_ESTIMATE, MAX_PLIES, WIN, is_decisive, is_loss, is_win, logarithm, power,
};
pub use side::{GameResult, Outcome, Side};

/// A position in a two-player game with no chance and nothing hidden.
///
/// A side may move several times in a row, and every game ends within 255 plies. Implement the
/// required items, and [`Engine`](crate::Engine) can play, analyse and solve the game. The provided
/// methods from [`bounds`](Game::bounds) on add knowledge: each default is correct, only
/// slower. [`check_game`] tests a game against all that this page asks of it.
///
/// # Examples
///
/// Take one to three stones; whoever takes the last one wins.
///
/// ```
/// use ninefold::{Engine, Game, Limits, Outcome, Score, Side};
///
/// #[derive(Clone, Debug, PartialEq, Eq)]
/// struct Nim { stones: u8, mover: Side }
///
/// impl Game for Nim {
///     type Move = u8;
///     const MOVE_COUNT: usize = 4;
///
///     fn move_index(take: u8) -> usize { take.into() }
///     fn side_to_move(&self) -> Side { self.mover }
///     fn outcome(&self) -> Option<Outcome> {
///         (self.stones == 0).then_some(Outcome::Win(self.mover.other()))
///     }
///     fn legal_moves(&self) -> impl ExactSizeIterator<Item = u8> + use<> {
///         1..=self.stones.min(3)
///     }
///     fn play_unchecked(&self, take: u8) -> Self {
///         Nim { stones: self.stones - take, mover: self.mover.other() }
///     }
///     fn key(&self) -> u64 { u64::from(self.stones) << 1 | self.mover as u64 }
/// }
///
/// let mut engine = Engine::new(|_: &Nim| 0);
/// let start = Nim { stones: 10, mover: Side::X };
/// let analysis = engine.search(&start, &Limits::new(), |_| {}).unwrap();
/// assert_eq!((analysis.best_move(), analysis.score()), (2, Score::win_in(5)));
/// ```
pub trait Game: Clone + Eq + Debug + Send + Sync + 'static {
    /// One move by one side.
    type Move: Copy + Eq + Hash + Debug + Display + Send + Sync + 'static;

    /// One more than the largest [`move_index`](Game::move_index). At most 65,535.
    const MOVE_COUNT: usize;

    /// A number below [`MOVE_COUNT`](Game::MOVE_COUNT) that tells `mv` from the other legal moves
    /// of its position.
    fn move_index(mv: Self::Move) -> usize;

    /// Whose turn it is, or would be if the game were not over.
    fn side_to_move(&self) -> Side;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves. There are none exactly when the game is over.
    ///
    /// The iterator does not borrow the position: write `+ use<>` in your implementation. A filter
    /// has no exact size, so collect it into a `Vec` or, for speed, a list on the stack.
    fn legal_moves(&self) -> impl ExactSizeIterator<Item = Self::Move> + use<Self>;

    /// The position after `mv`, which must be legal. An illegal move may give a meaningless
    /// position or a panic.
    #[must_use]
    fn play_unchecked(&self, mv: Self::Move) -> Self;

    /// A number that identifies the position, the side to move included.
    ///
    /// The search takes positions with equal keys to have the same future. Pack the position into
    /// the key if it fits, and hash it otherwise. The bits need not look random.
    fn key(&self) -> u64;

    /// The position after `mv`.
    ///
    /// # Errors
    ///
    /// If `mv` is not legal here. The message names the cause.
    fn play(&self, mv: Self::Move) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::game_over())
        } else if self.legal_moves().any(|legal| legal == mv) {
            Ok(self.play_unchecked(mv))
        } else {
            Err(IllegalMove::new(format!("{mv} is not a legal move")))
        }
    }

    /// The worst and the best that the side to move can get under perfect play, as far as a glance
    /// proves it. Only asked of unfinished positions.
    ///
    /// Return `Score::win_in(1)` twice when a move wins at once, or [`Score::DRAW`] as the best
    /// when the mover can no longer win. Proofs rest on this, so it must never be wrong.
    #[inline]
    fn bounds(&self) -> (Score, Score) {
        (Score::loss_in(1), Score::win_in(1))
    }

    /// A number of plies that `side` needs at the least to force a win. It is asked only while the
    /// length of a win is being proved, so it may take longer than [`bounds`](Game::bounds).
    /// Only asked of unfinished positions. Proofs rest on this too.
    #[inline]
    fn soonest_win(&self, side: Side) -> u32 {
        let _ = side;
        1
    }

    /// Legal moves that include at least one best move: a fastest win, a draw or a slowest loss.
    /// Only asked of unfinished positions. Proofs rest on this too.
    #[inline]
    fn candidates(&self) -> impl Iterator<Item = Self::Move> + use<Self> {
        self.legal_moves()
    }

    /// A [`key`](Game::key) that is shared by positions with the same result and length, such as
    /// the rotations of a board. One proof then serves for all of them.
    #[inline]
    fn canonical_key(&self) -> u64 {
        self.key()
    }

    /// A guess at how good `mv` is, in the units of an [`Evaluator`](crate::Evaluator). Moves
    /// with a higher priority are searched first. Where a proof orders moves by their evaluation,
    /// it adds this.
    #[inline]
    fn move_priority(&self, mv: Self::Move) -> i32 {
        let _ = mv;
        0
    }

    /// A quick guess at how many ways X and O each have left to win, where 400 more is e times as
    /// many. With a [selective](crate::Evaluator::SELECTIVE) evaluator, a proof that a side cannot
    /// win goes first where it has few.
    #[inline]
    fn prospects(&self) -> [i32; 2] {
        [0; 2]
    }

    /// The most plies that the game can still last. When few are left, the search spends its time
    /// on a proof rather than on estimates. With the default, it waits until its tree stops growing.
    #[inline]
    fn max_plies_left(&self) -> u32 {
        MAX_PLIES
    }
}
