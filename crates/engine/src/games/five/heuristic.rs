//! The hand-written evaluation.

use super::Five;
use crate::search::Evaluator;

/// What a unit of line weight is worth.
const SCALE: i32 = 20;
/// The weight that the mover can expect to gain by moving first.
const TEMPO: i32 = 5;

/// The hand-written evaluation of [`Five`]: each line that a side can still complete counts for
/// it, twice as much with every mark.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct FiveHeuristic;

impl FiveHeuristic {
    /// The evaluation.
    pub fn new() -> FiveHeuristic {
        FiveHeuristic
    }
}

impl Evaluator<Five> for FiveHeuristic {
    type State = ();

    fn init(&self, _: &Five) {}

    #[inline]
    fn evaluate(&self, (): &(), position: &Five) -> i32 {
        let live = position.live_lines();
        let weight = |who: usize| position.tallies[who].weight(live[who]) as i32;
        SCALE * (weight(0) - weight(1) + TEMPO)
    }
}
