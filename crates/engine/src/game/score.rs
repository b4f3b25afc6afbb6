//! What a position is worth.
//!
//! Inside the search a score is a plain *value*: an estimate within ±[`MAX_ESTIMATE`], or
//! ±([`WIN`] − plies to the end).

use std::fmt;

use super::{GameResult, Outcome, Side};

/// The longest game.
pub(crate) const MAX_PLIES: u32 = 255;
/// The value of a game that is already won.
pub(crate) const WIN: i32 = 30_000;
pub(crate) const MAX_ESTIMATE: i32 = 20_000;

/// The estimate that multiplies the odds of winning by e.
pub(crate) const LOGIT: f64 = 400.0;

/// The estimate that doubles them.
const DOUBLING: i32 = 277;

/// About [`LOGIT`] times the natural logarithm of a positive number, the same on every machine.
#[inline(always)]
pub(crate) fn logarithm(number: f32) -> i32 {
    // The bits of a float are its exponent, and then a straight line between two powers of two.
    (((number.to_bits() as i32 - 1_f32.to_bits() as i32) >> 15) * DOUBLING) >> 8
}

/// The inverse of [`logarithm`], for results within the range of a float.
#[inline(always)]
pub(crate) fn power(logarithm: i32) -> f32 {
    f32::from_bits((((logarithm * 256 / DOUBLING) << 15) + 1_f32.to_bits() as i32) as u32)
}

#[inline]
pub(crate) const fn is_win(value: i32) -> bool {
    value > MAX_ESTIMATE
}

#[inline]
pub(crate) const fn is_loss(value: i32) -> bool {
    value < -MAX_ESTIMATE
}

#[inline]
pub(crate) const fn is_decisive(value: i32) -> bool {
    value.abs() > MAX_ESTIMATE
}

/// What a position or a move is worth to the side to move: a proved win, draw or loss, or an
/// estimate. Better scores compare as greater.
///
/// A win or a loss is always proved. Its length is either [exact](Score::is_exact), and reads
/// `win in 7`, or only an upper limit so far, and reads `win within 7`.
///
/// ```
/// use ninefold::Score;
///
/// assert!(Score::win_in(3) > Score::win_in(7));
/// assert_eq!(Score::win_in(7).to_string(), "win in 7");
/// assert_eq!(Score::DRAW.to_string(), "draw");
/// assert_eq!(Score::from_estimate(0).to_string(), "50%");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    value: i32,
    exact: bool,
}

impl Score {
    /// A proved draw. An even estimate is not equal to it.
    pub const DRAW: Score = Score::exact(0);

    /// A win in exactly `plies` plies, counting both sides' moves. More than 255 count as 255.
    #[inline]
    pub const fn win_in(plies: u32) -> Score {
        let plies = if plies < MAX_PLIES { plies } else { MAX_PLIES };
        Score::exact(WIN - plies as i32)
    }

    /// A loss in exactly `plies` plies, counting both sides' moves. More than 255 count as 255.
    #[inline]
    pub const fn loss_in(plies: u32) -> Score {
        Score::win_in(plies).flipped()
    }

    /// An estimate in the units of an [`Evaluator`](crate::Evaluator), clamped to ±20,000.
    pub fn from_estimate(estimate: i32) -> Score {
        Score::inexact(estimate.clamp(-MAX_ESTIMATE, MAX_ESTIMATE))
    }

    /// The plies to the win, if this is a win.
    pub const fn plies_to_win(self) -> Option<u32> {
        if is_win(self.value) { Some((WIN - self.value) as u32) } else { None }
    }

    /// The plies to the loss, if this is a loss.
    pub const fn plies_to_loss(self) -> Option<u32> {
        self.flipped().plies_to_win()
    }

    /// The plies to the end, if this is a win or a loss. Unless the score is
    /// [exact](Score::is_exact), the end may come sooner.
    pub const fn plies(self) -> Option<u32> {
        if is_decisive(self.value) { Some((WIN - self.value.abs()) as u32) } else { None }
    }

    /// The result, if it is proved.
    pub const fn result(self) -> Option<GameResult> {
        match self.value {
            value if is_win(value) => Some(GameResult::Win),
            value if is_loss(value) => Some(GameResult::Loss),
            _ if self.exact => Some(GameResult::Draw),
            _ => None,
        }
    }

    /// The estimate, if nothing is proved.
    pub const fn estimate(self) -> Option<i32> {
        if self.exact || is_decisive(self.value) { None } else { Some(self.value) }
    }

    /// Whether both the result and its length are proved.
    pub const fn is_exact(self) -> bool {
        self.exact
    }

    /// The winning chance from 0 to 1, with a draw counted as half a win.
    ///
    /// An estimate `e` gives `1 / (1 + exp(-e / 400))`. The built-in networks are fitted to
    /// self-play on that scale.
    pub fn chance(self) -> f64 {
        if is_decisive(self.value) {
            f64::from(is_win(self.value))
        } else {
            1.0 / (1.0 + (-f64::from(self.value) / LOGIT).exp())
        }
    }

    #[inline]
    pub(crate) const fn exact(value: i32) -> Score {
        Score { value, exact: true }
    }

    pub(crate) const fn inexact(value: i32) -> Score {
        Score { value, exact: false }
    }

    /// The score of a finished game for `side`.
    #[inline]
    pub(crate) fn of_outcome(outcome: Outcome, side: Side) -> Score {
        match outcome {
            Outcome::Draw => Score::DRAW,
            Outcome::Win(winner) if winner == side => Score::win_in(0),
            Outcome::Win(_) => Score::loss_in(0),
        }
    }

    #[inline]
    pub(crate) const fn value(self) -> i32 {
        self.value
    }

    /// The same position's score for the opponent.
    #[inline]
    pub(crate) const fn flipped(self) -> Score {
        Score { value: -self.value, exact: self.exact }
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.estimate() {
            Some(estimate) => write!(f, "Score(estimate {estimate})"),
            None => write!(f, "Score({self})"),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = if self.exact { "in" } else { "within" };
        let text = match (self.plies_to_win(), self.plies_to_loss()) {
            (Some(plies), _) => format!("win {length} {plies}"),
            (_, Some(plies)) => format!("loss {length} {plies}"),
            _ if self.exact => "draw".to_owned(),
            // 0% and 100% would read as proofs.
            _ => format!("{:.0}%", (self.chance() * 100.0).clamp(1.0, 99.0)),
        };
        f.pad(&text)
    }
}
