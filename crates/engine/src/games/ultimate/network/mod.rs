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

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::{Ultimate, UltimateMove};
use crate::search::{Estimate, Evaluator};
use head::Head;
use kernel::Kernel;
use rows::{Row, RowTable, Rows};
use weights::Weights;

/// One network for each of [`Rules::ALL`](super::Rules::ALL), read when it is first used.
static MODELS: [LazyLock<Model>; 3] = [
    LazyLock::new(|| Model::new(include_bytes!("../../../../weights/original.bin"))),
    LazyLock::new(|| Model::new(include_bytes!("../../../../weights/standard.bin"))),
    LazyLock::new(|| Model::new(include_bytes!("../../../../weights/codingame.bin"))),
];

struct Model {
    table: RowTable,
    head: Head,
}

impl Model {
    fn new(file: &[u8]) -> Model {
        let weights = Weights::read(file).expect("the embedded weights fit this version");
        Model { head: Head::new(&weights), table: RowTable::new(weights) }
    }

    #[inline(always)]
    fn rows(&self, position: &Ultimate, board: usize) -> [&Rows; 2] {
        let [for_x, for_o] = position.patterns(board);
        [self.table.rows(for_x, board), self.table.rows(for_o, board)]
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
#[derive(Clone, Debug)]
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

/// What the network keeps of a position. Each pair is as X sees it, and as O does.
#[derive(Clone)]
pub struct Sums {
    /// The sum of the nine boards' resting rows.
    views: [Row; 2],
    boards: [[&'static Rows; 2]; 9],
    model: &'static Model,
}

impl Evaluator<Ultimate> for Network {
    type State = Sums;
    const SELECTIVE: bool = true;

    fn init(&self, position: &Ultimate) -> Sums {
        let model = &*MODELS[position.rules as usize];
        let boards = std::array::from_fn(|board| model.rows(position, board));
        let view =
            |side: usize| boards.iter().map(|rows| &rows[side].resting).fold(Row::ZERO, Row::plus);
        Sums { views: [view(0), view(1)], boards, model }
    }

    #[inline(always)]
    fn update(
        &self,
        child: &mut Sums,
        parent: &Sums,
        _: &Ultimate,
        mv: UltimateMove,
        after: &Ultimate,
    ) {
        let (old, new) = (parent.boards[mv.board()], parent.model.rows(after, mv.board()));
        (child.boards, child.model) = (parent.boards, parent.model);
        child.boards[mv.board()] = new;
        let resting = |[x, o]: [&'static Rows; 2]| [&x.resting, &o.resting];
        self.kernel.replace(&mut child.views, &parent.views, resting(old), resting(new));
    }

    fn evaluate(&self, sums: &Sums, position: &Ultimate) -> i32 {
        self.estimate(sums, position).value
    }

    #[inline(always)]
    fn estimate(&self, Sums { views, boards, model }: &Sums, position: &Ultimate) -> Estimate {
        let (mover, target) = (position.mover as usize, usize::from(position.target));
        let [free, theirs] = &model.table.targets[target];
        // Chosen without a branch, which a free move would often mispredict.
        let mine = select_unpredictable(target < 9, &boards[target.min(8)][mover].targeted, free);
        let views = [&views[mover], &views[1 - mover]];
        model.head.finish(self.kernel.forward(&model.head, views, [mine, theirs]))
    }
}
