//! The learned evaluation. `docs/ai.md` explains its shape.
//!
//! [`shape`] has its widths. [`weights`] reads the file, and [`ranges`] checks that the arithmetic
//! cannot overflow. [`rows`] turns the weights into a row of integers for each pattern on each
//! board, and [`head`] into the small layers that follow the rows' sum: the value's and the
//! policy's. [`kernel`] does that arithmetic with the best instructions that the processor has.

mod error;
mod files;
mod head;
mod kernel;
mod ranges;
mod rows;
mod shape;
#[cfg(test)]
mod tests;
mod weights;

use std::fmt;
use std::hint::select_unpredictable;
use std::sync::{Arc, LazyLock};

use super::pattern::Pattern;
use super::three::board_of;
use super::{Rules, Ultimate, UltimateMove};
use crate::game::Side;
use crate::games::bits;
use crate::hardware::prefetch;
use crate::search::{Estimate, Evaluator};
pub use error::WeightsError;
use head::{Head, Policy};
use kernel::Kernel;
use rows::{Place, Row, RowTable};
use weights::Weights;

/// One network for each of [`Rules::ALL`], read when it is first used.
static EMBEDDED: [LazyLock<Model>; 3] = [
    LazyLock::new(|| Model::embedded(files::of(Rules::Original))),
    LazyLock::new(|| Model::embedded(files::of(Rules::Standard))),
    LazyLock::new(|| Model::embedded(files::of(Rules::CodinGame))),
];

struct Model {
    table: RowTable,
    head: Head,
    policy: Policy,
}

impl Model {
    fn new(weights: Weights) -> Model {
        Model {
            head: Head::new(&weights),
            policy: Policy::new(&weights),
            table: RowTable::new(weights),
        }
    }

    /// A test checks these files' ranges, which would delay the start.
    fn embedded(file: &[u8]) -> Model {
        Model::new(Weights::read(file).expect("the embedded weights fit this version"))
    }

    /// The mover's view and the opponent's, and the row that the target adds to each.
    #[inline(always)]
    fn inputs<'a>(
        &'a self,
        accumulator: &'a Accumulator,
        position: &Ultimate,
    ) -> [[&'a Row; 2]; 2] {
        let (mover, target) = (position.mover as usize, usize::from(position.target));
        let [free, theirs] = &self.table.targets[target];
        // Chosen without a branch, which a free move would often mispredict.
        let board = target.min(8);
        let targeted =
            self.table.rows().targeted(accumulator.places[board].seen_by(position.mover), board);
        let mine = select_unpredictable(target < 9, targeted, free);
        [[&accumulator.views[mover], &accumulator.views[1 - mover]], [mine, theirs]]
    }
}

/// The learned evaluation of [`Ultimate`], with a network for each rule set. It is what
/// [`Grid::engine`](crate::Grid::engine) uses.
///
/// The weights are embedded, unless they come [from bytes](Network::from_bytes). Vector
/// instructions are used on x86-64, on 64-bit Arm, and in WebAssembly that is built with
/// `-C target-feature=+simd128`. Every choice gives the same scores.
///
/// ```
/// use ninefold::{Evaluator, Network, Rules, Score, Ultimate};
///
/// let (network, start) = (Network::new(), Ultimate::new(Rules::CodinGame));
/// let estimate = network.evaluate(&network.init(&start), &start);
/// assert!(Score::from_estimate(estimate).chance() > 0.5, "moving first helps");
/// ```
#[derive(Clone)]
pub struct Network {
    kernel: Kernel,
    /// What takes the place of the embedded networks.
    loaded: Option<Arc<Model>>,
}

impl Network {
    /// The network, with the fastest instructions that this processor has.
    pub fn new() -> Network {
        Network { kernel: Kernel::fastest(), loaded: None }
    }

    /// The network in a weights file that the trainer wrote. It is used under every rule set.
    ///
    /// Checking the file takes a moment, so clone the network to use it again. Clones share their
    /// memory, which is freed with the last of them.
    ///
    /// ```no_run
    /// use ninefold::{Engine, Network};
    ///
    /// let engine = Engine::new(Network::from_bytes(&std::fs::read("new.bin")?)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless `file` is whole, has this release's version and dimensions, and holds only numbers
    /// that cannot overflow the network's integers.
    pub fn from_bytes(file: &[u8]) -> Result<Network, WeightsError> {
        let weights = Weights::read(file).map_err(WeightsError)?;
        ranges::check(&weights).map_err(WeightsError)?;
        Ok(Network { loaded: Some(Arc::new(Model::new(weights))), ..Network::new() })
    }

    /// The same network in plain Rust, as it runs on any processor. For comparing speeds.
    #[must_use]
    pub fn portable(self) -> Network {
        Network { kernel: Kernel::PORTABLE, ..self }
    }

    #[inline(always)]
    fn model(&self, position: &Ultimate) -> &Model {
        self.loaded.as_deref().unwrap_or_else(|| &EMBEDDED[position.rules as usize])
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Network").field("embedded", &self.loaded.is_none()).finish_non_exhaustive()
    }
}

impl Default for Network {
    fn default() -> Network {
        Network::new()
    }
}

/// The network's first layer for a position, which each move updates.
#[derive(Clone)]
pub struct Accumulator {
    /// The sum of the nine boards' resting rows, as X sees them and as O does.
    views: [Row; 2],
    /// Each board as X sees it.
    patterns: [Pattern; 9],
    places: [Place; 9],
}

impl Evaluator<Ultimate> for Network {
    type State = Accumulator;
    const SELECTIVE: bool = true;
    const HAS_POLICY: bool = true;

    fn init(&self, position: &Ultimate) -> Accumulator {
        let table = &self.model(position).table;
        let patterns = std::array::from_fn(|board| position.pattern(board));
        let places = patterns.map(|pattern| table.place(pattern));
        let view = |side| {
            let row = |board: usize| table.rows().resting(places[board].seen_by(side), board);
            (0..9).map(row).fold(Row::ZERO, Row::plus)
        };
        Accumulator { views: [Side::X, Side::O].map(view), patterns, places }
    }

    #[inline(always)]
    fn update(
        &self,
        child: &mut Accumulator,
        parent: &Accumulator,
        before: &Ultimate,
        mv: UltimateMove,
        after: &Ultimate,
    ) {
        let (table, board) = (&self.model(after).table, mv.board());
        let pattern = if after.decided >> board & 1 == 0 {
            parent.patterns[board].marked(before.mover, mv.square())
        } else {
            after.pattern(board)
        };
        let (old, new) = (parent.places[board], table.place(pattern));
        (child.patterns, child.places) = (parent.patterns, parent.places);
        (child.patterns[board], child.places[board]) = (pattern, new);
        let rows = table.rows();
        for side in [Side::X, Side::O] {
            let [old, new] = [old, new].map(|place| rows.resting(place.seen_by(side), board));
            child.views[side as usize] = parent.views[side as usize].minus(old).plus(new);
        }
    }

    fn evaluate(&self, accumulator: &Accumulator, position: &Ultimate) -> i32 {
        self.estimate(accumulator, position).value
    }

    #[inline(always)]
    fn estimate(&self, accumulator: &Accumulator, position: &Ultimate) -> Estimate {
        let model = self.model(position);
        let [views, extra] = model.inputs(accumulator, position);
        model.head.finish(self.kernel.forward(&model.head, views, extra))
    }

    #[inline(always)]
    fn prefetch(&self, accumulator: &Accumulator, position: &Ultimate, mv: UltimateMove) {
        let (table, board, target) = (&self.model(position).table, mv.board(), mv.square());
        let marked = accumulator.patterns[board].marked(position.mover, target);
        table.prefetch(marked, board);
        let seen = accumulator.places[target].seen_by(position.mover.other());
        table.rows().targeted(seen, target).prefetch();
    }

    #[inline(always)]
    fn weight_in_proofs(&self, position: &Ultimate) -> i32 {
        // The fewer games are drawn, the further a small lead moves the winning chance.
        match position.rules {
            Rules::Original => 96,
            Rules::Standard => 78,
            Rules::CodinGame => 35,
        }
    }

    #[inline(always)]
    fn rate_candidates(
        &self,
        accumulator: &Accumulator,
        position: &Ultimate,
        mut rate: impl FnMut(UltimateMove, i32),
    ) {
        let mut candidates = position.worthwhile_moves();
        if candidates.len() == 1
            && let Some(only) = candidates.next()
        {
            return rate(only, 0);
        }
        let model = self.model(position);
        let [views, extra] = model.inputs(accumulator, position);
        let rows = model.table.rows();
        let priors = |board: usize| rows.priors(accumulator.places[board].seen_by(position.mover));
        let candidates = candidates.squares();
        (0..9).for_each(|board| prefetch(&priors(board).sending[board]));
        for board in bits(position.playable_boards().into()) {
            [0, 4, 8].into_iter().for_each(|square| prefetch(&priors(board).marking[square]));
            let sums = self.kernel.sums(&model.policy.0[board], views, extra);
            let (gates, marking) = (Policy::gates(&sums), &priors(board).marking);
            for square in bits(board_of(candidates, board).into()) {
                let terms = [&marking[square], &priors(square).sending[square]];
                rate(UltimateMove::at(board, square), Policy::finish(sums[square], terms, &gates));
            }
        }
    }
}
