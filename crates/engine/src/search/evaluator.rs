//! Estimating a position without searching it.

use crate::game::{Game, MAX_ESTIMATE};

/// Estimates positions where the search stops.
///
/// Any `Fn(&G) -> i32` is an evaluator, so a closure will do. Implement the trait to keep a
/// [`State`](Evaluator::State) that is updated move by move, as a neural network does. `self`
/// holds the weights and is shared by all threads; the search keeps one state for each ply.
///
/// ```
/// use ninefold::{Engine, Five, Game, Grid, Limits};
///
/// // Whoever holds the centre is a little better off.
/// let mut engine = Engine::new(|position: &Five| {
///     match position.mark(Five::square_at(2, 2).unwrap()) {
///         Some(side) if side == position.side_to_move() => 100,
///         Some(_) => -100,
///         None => 0,
///     }
/// });
/// let analysis = engine.search(&Five::new(), &Limits::new().depth(1), |_| {}).unwrap();
/// assert_eq!(analysis.best_move().number(), 13);
/// ```
pub trait Evaluator<G: Game>: Send + Sync + 'static {
    /// What the evaluator remembers about a position. Use `()` for nothing.
    type State: Clone + Send;

    /// Whether the search may trust the estimates enough to look less far down moves that seem
    /// bad. That is much stronger with a good evaluation on the scale of
    /// [`evaluate`](Evaluator::evaluate), and proved results stay true. Without it, a search to a
    /// depth gives what plain minimax gives.
    const SELECTIVE: bool = false;

    /// Whether [`rate_candidates`](Evaluator::rate_candidates) is implemented. No public API.
    #[doc(hidden)]
    const HAS_POLICY: bool = false;

    /// The state of `position`, worked out from nothing.
    fn init(&self, position: &G) -> Self::State;

    /// Overwrites `child` with the state of `after`, which is `before` with `mv` played. `parent`
    /// is the state of `before`. The default calls [`init`](Evaluator::init).
    #[inline]
    fn update(
        &self,
        child: &mut Self::State,
        parent: &Self::State,
        before: &G,
        mv: G::Move,
        after: &G,
    ) {
        let _ = (parent, before, mv);
        *child = self.init(after);
    }

    /// How good an unfinished `position` is for the side to move.
    ///
    /// 0 is even, and 400 reads as a 73% [chance](crate::Score::chance). The search clamps the
    /// answer to ±20,000.
    fn evaluate(&self, state: &Self::State, position: &G) -> i32;

    /// What [`evaluate`](Evaluator::evaluate) says, and how far off that is likely to be. The
    /// search calls this one. A [selective](Evaluator::SELECTIVE) search looks deeper where the
    /// doubt is greater.
    #[inline(always)]
    fn estimate(&self, state: &Self::State, position: &G) -> Estimate {
        Estimate::new(self.evaluate(state, position))
    }

    /// Starts to fetch what the evaluation after `mv` will read. No public API.
    #[doc(hidden)]
    #[inline(always)]
    fn prefetch(&self, state: &Self::State, position: &G, mv: G::Move) {
        let _ = (state, position, mv);
    }

    /// The percentage of an estimate that counts in foretelling the size of a proof. No public API.
    #[doc(hidden)]
    #[inline(always)]
    fn weight_in_proofs(&self, position: &G) -> i32 {
        let _ = position;
        100
    }

    /// Passes each of the position's [candidates](Game::candidates) to `rate`, with its *prior*:
    /// a move whose prior is 400 higher is e times as likely to be the best. No public API.
    #[doc(hidden)]
    fn rate_candidates(&self, state: &Self::State, position: &G, rate: impl FnMut(G::Move, i32)) {
        let _ = (state, position, rate);
    }
}

/// An evaluation with its doubt: the mean difference to expect between it and a search's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub(crate) value: i32,
    pub(crate) doubt: i32,
}

impl Estimate {
    /// This evaluation, with a middling doubt.
    #[inline]
    pub fn new(value: i32) -> Estimate {
        Estimate { value: value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE), doubt: 150 }
    }

    /// The same evaluation with another doubt, in the same units.
    #[inline]
    #[must_use]
    pub fn with_doubt(self, doubt: i32) -> Estimate {
        Estimate { doubt: doubt.clamp(1, MAX_ESTIMATE), ..self }
    }

    /// The evaluation, for the side to move.
    #[inline]
    pub const fn value(self) -> i32 {
        self.value
    }

    /// How far off the evaluation is likely to be.
    #[inline]
    pub const fn doubt(self) -> i32 {
        self.doubt
    }
}

impl<G: Game, F: Fn(&G) -> i32 + Send + Sync + 'static> Evaluator<G> for F {
    type State = ();

    fn init(&self, _: &G) {}

    #[inline]
    fn evaluate(&self, (): &(), position: &G) -> i32 {
        self(position)
    }
}
