//! The learned evaluation. `docs/ai.md` explains its shape.
//!
//! [`weights`] reads a file of floats. [`rows`] turns them into a row of integers for each pattern
//! on each board, and [`head`] into the small layers that follow the rows' sum. [`kernel`] does
//! that arithmetic with the best instructions that the processor has.

mod head;
mod kernel;
mod rows;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::LazyLock;

use super::{Ultimate, UltimateMove};
use crate::game::Side;
use crate::search::{Estimate, Evaluator};
use head::Head;
use kernel::Kernel;
use rows::{Row, RowTable};
use weights::Weights;

/// One network for each of [`Rules::ALL`](super::Rules::ALL), read when it is first used.
static MODELS: [LazyLock<Model>; 3] = [
    LazyLock::new(|| Model::new(include_bytes!("../../../../weights/original.bin"))),
    LazyLock::new(|| Model::new(include_bytes!("../../../../weights/standard.bin"))),
    LazyLock::new(|| Model::new(include_bytes!("../../../../weights/codingame.bin"))),
];

struct Model {
    rows: RowTable,
    head: Head,
}

impl Model {
    fn new(file: &[u8]) -> Model {
        let weights = Weights::read(file).expect("the embedded weights fit this version");
        Model { head: Head::new(&weights), rows: RowTable::new(weights) }
    }
}

/// The learned evaluation of [`Ultimate`], with a network for each rule set. It is what
/// [`Grid::engine`](crate::Grid::engine) uses.
///
/// The weights are embedded. Vector instructions are chosen at run time, and every choice gives
/// the same scores.
///
/// ```
/// use ninefold::{Evaluator, Network, Rules, Score, Ultimate};
///
/// let (network, start) = (Network::new(), Ultimate::new(Rules::CodinGame));
/// let estimate = network.evaluate(&network.init(&start), &start);
/// assert!(Score::from_estimate(estimate).chance() > 0.5, "moving first helps");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Network {
    kernel: Kernel,
}

impl Network {
    /// The network, with the fastest instructions that this processor has.
    pub fn new() -> Network {
        Network { kernel: Kernel::fastest() }
    }

    /// The same network in plain Rust, as it runs on any processor. For comparing speeds.
    #[must_use]
    pub fn portable(self) -> Network {
        Network { kernel: Kernel::PORTABLE }
    }
}

impl Default for Network {
    fn default() -> Network {
        Network::new()
    }
}

/// The sum of the nine boards' rows as X sees them, and as O does.
#[derive(Clone)]
pub struct Sums {
    views: [Row; 2],
    model: &'static Model,
}

impl Evaluator<Ultimate> for Network {
    type State = Sums;
    const SELECTIVE: bool = true;

    fn init(&self, position: &Ultimate) -> Sums {
        let model = &*MODELS[position.rules as usize];
        let view = |side| {
            let row = |board| model.rows.resting(position.pattern_for(side, board), board);
            (0..9).map(row).fold(Row::ZERO, Row::plus)
        };
        Sums { views: Side::BOTH.map(view), model }
    }

    #[inline(always)]
    fn update(
        &self,
        child: &mut Sums,
        parent: &Sums,
        before: &Ultimate,
        mv: UltimateMove,
        after: &Ultimate,
    ) {
        let (rows, board) = (&parent.model.rows, mv.board());
        let old = [
            rows.resting(before.pattern_for(Side::X, board), board),
            rows.resting(before.pattern_for(Side::O, board), board),
        ];
        let new = [
            rows.resting(after.pattern_for(Side::X, board), board),
            rows.resting(after.pattern_for(Side::O, board), board),
        ];
        child.model = parent.model;
        self.kernel.replace(&mut child.views, &parent.views, old, new);
    }

    fn evaluate(&self, sums: &Sums, position: &Ultimate) -> i32 {
        self.estimate(sums, position).value
    }

    #[inline(always)]
    fn estimate(&self, Sums { views, model }: &Sums, position: &Ultimate) -> Estimate {
        let mover = position.mover;
        let target = position.target().map(|board| (position.pattern_for(mover, board), board));
        let views = [&views[mover as usize], &views[mover.other() as usize]];
        model.head.finish(self.kernel.forward(&model.head, views, model.rows.target(target)))
    }
}
