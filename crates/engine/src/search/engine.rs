//! The search's public face.

use std::fmt;
use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::deepening::{Goal, Root};
use super::meter::{Allowance, Budget, Stopped};
use super::table::Table;
use super::tree::{Tree, TreeMaker};
use super::{Analysis, Evaluator, Limits, RootMoves, Solution, Strategy};
use crate::game::{Game, IllegalMove, Score};

const MIB: usize = 1 << 20;
/// Two engines and the rows of a network then stay under 64 MiB.
const DEFAULT_TABLE_MIB: usize = 12;
/// The largest hash table that [`Engine::set_table_size`] accepts, in MiB.
pub const MAX_TABLE_MIB: usize = 16 << 10;
/// The most threads that [`Engine::set_threads`] accepts.
pub const MAX_THREADS: usize = 256;

/// Ample for 255 plies, and small enough that 256 threads fit where memory is capped.
const HELPER_STACK: usize = MIB / 2;

/// Nodes between two progress reports of `solve`.
const SOLVE_REPORT: u64 = 1 << 21;

/// A setting that is out of range, or that the machine cannot provide.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// The number of threads that was asked for.
    #[error("the number of threads must be from 1 to {MAX_THREADS}, not {0}")]
    Threads(usize),
    /// The table size that was asked for, in MiB.
    #[error("the hash table must be from 1 to {MAX_TABLE_MIB} MiB, not {0}")]
    TableSize(usize),
    /// The table size that could not be allocated, in MiB.
    #[error("there is not enough memory for a hash table of {0} MiB")]
    OutOfMemory(usize),
    /// More than [`MAX_MOVE_TIME`](crate::MAX_MOVE_TIME) for a move.
    #[error("the AI's time for a move must be at most 3 minutes")]
    MoveTime,
}

/// Searches positions of one game with one [`Evaluator`].
///
/// It keeps a hash table from one search to the next, of at most 12 MiB unless told otherwise. On one
/// thread and with no time limit, the same calls on a new engine give the same results.
///
/// ```
/// use ninefold::{Five, Grid, Limits, Score};
///
/// let mut engine = Five::engine();
/// let analysis = engine.search(&Five::new(), &Limits::new(), |_| {}).unwrap();
/// assert_eq!(analysis.score(), Score::DRAW);
/// ```
pub struct Engine<G: Game> {
    evaluator: Box<dyn TreeMaker<G>>,
    /// Allocated at the first search, so that choosing another size costs nothing.
    table: Option<Table>,
    default_table_bytes: usize,
    threads: usize,
    rng: Option<Xoshiro256PlusPlus>,
    strategy: Option<Strategy<G>>,
}

impl<G: Game> Engine<G> {
    /// An engine on one thread. [`Grid::engine`](crate::Grid::engine) makes one for a built-in game.
    pub fn new(evaluator: impl Evaluator<G>) -> Engine<G> {
        Engine {
            evaluator: Box::new(evaluator),
            table: None,
            default_table_bytes: DEFAULT_TABLE_MIB * MIB,
            threads: 1,
            rng: None,
            strategy: None,
        }
    }

    /// Sets how many threads [`search`](Engine::search) and [`analyze`](Engine::analyze) use.
    ///
    /// # Errors
    ///
    /// Unless `threads` is from 1 to 256.
    pub fn set_threads(&mut self, threads: usize) -> Result<(), SettingError> {
        if !(1..=MAX_THREADS).contains(&threads) {
            return Err(SettingError::Threads(threads));
        }
        self.threads = threads;
        Ok(())
    }

    /// Replaces the hash table by an empty one of `mib` MiB.
    ///
    /// # Errors
    ///
    /// Unless `mib` is from 1 to 16,384, or if the memory cannot be had. The old table is kept.
    pub fn set_table_size(&mut self, mib: usize) -> Result<(), SettingError> {
        if !(1..=MAX_TABLE_MIB).contains(&mib) {
            return Err(SettingError::TableSize(mib));
        }
        let table = mib.checked_mul(MIB).and_then(|bytes| Table::try_new(bytes).ok());
        self.table = Some(table.ok_or(SettingError::OutOfMemory(mib))?);
        Ok(())
    }

    /// From now on, picks at random among equally good moves. The same seed gives the same picks.
    pub fn set_seed(&mut self, seed: u64) {
        self.rng = Some(Xoshiro256PlusPlus::seed_from_u64(seed));
    }

    /// Forgets what earlier searches found. It also gets ready, so that the next search
    /// spends no time on that.
    pub fn clear(&mut self) {
        if let Some(strategy) = &self.strategy {
            (strategy.prepare)();
        }
        match &mut self.table {
            Some(table) => table.clear(),
            None => self.table = Some(Table::new(self.default_table_bytes)),
        }
    }

    /// Finds the best move, or `None` if the game is over.
    ///
    /// It prefers the fastest win and the slowest loss, and returns early once the result is
    /// proved. `progress` is called after each iteration, and last with the result.
    pub fn search(
        &mut self,
        position: &G,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<G::Move>),
    ) -> Option<Analysis<G::Move>> {
        self.run(position, Goal::Study, &RootMoves::new(), limits, &mut progress)
    }

    /// As [`search`](Engine::search), but scores every legal move. That sees less far in the same
    /// time.
    pub fn analyze(
        &mut self,
        position: &G,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<G::Move>),
    ) -> Option<Analysis<G::Move>> {
        self.run(position, Goal::Study, &RootMoves::new().best(usize::MAX), limits, &mut progress)
    }

    /// As [`search`](Engine::search), but among the given moves, and with a line for as many of
    /// the best as `moves` asks for.
    ///
    /// # Errors
    ///
    /// If one of the given moves is not legal.
    pub fn search_among(
        &mut self,
        position: &G,
        moves: &RootMoves<G::Move>,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis<G::Move>),
    ) -> Result<Option<Analysis<G::Move>>, IllegalMove> {
        moves.check(position)?;
        Ok(self.run(position, Goal::Study, moves, limits, &mut progress))
    }

    /// Proves the result, its length and every best move, on one thread.
    ///
    /// A limit on depth does not apply. `progress` is called now and then with the state so far.
    ///
    /// ```
    /// use ninefold::{Five, Grid, Limits, Score};
    ///
    /// let solution = Five::engine().solve(&Five::new(), &Limits::new(), |_| {});
    /// assert_eq!(solution.score(), Some(Score::DRAW));
    /// assert_eq!(solution.best_moves().len(), 25);
    /// ```
    pub fn solve(
        &mut self,
        position: &G,
        limits: &Limits,
        mut progress: impl FnMut(&Solution<G::Move>),
    ) -> Solution<G::Move> {
        self.with_tree(position, limits, |tree| {
            let mut slice = SOLVE_REPORT;
            loop {
                let before = tree.meter().nodes();
                tree.meter().allow(Allowance::Nodes(slice));
                let (proof, nodes) = (solve(tree, position), tree.meter().nodes());
                let unknown = Solution { score: None, best_moves: Vec::new(), nodes };
                match proof {
                    Ok((score, best_moves)) => {
                        return Solution { score: Some(score), best_moves, nodes };
                    }
                    Err(Stopped) if tree.meter().is_spent() || nodes - before < slice => {
                        return unknown;
                    }
                    // Each slice starts again from the root, and relies on the table to catch up.
                    // Growing them makes sure of progress when the table overflows.
                    Err(Stopped) => slice += slice / 16,
                }
                progress(&unknown);
            }
        })
    }

    pub(crate) fn run(
        &mut self,
        position: &G,
        goal: Goal,
        root_moves: &RootMoves<G::Move>,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Option<Analysis<G::Move>> {
        let budget = Budget::new(limits).for_threads(self.threads);
        let (mut moves, wanted) = (root_moves.of(position), root_moves.lines);
        if moves.is_empty() {
            return None;
        }
        if let Some(rng) = &mut self.rng {
            moves.shuffle(rng);
        }
        let table = ready(&mut self.table, self.default_table_bytes);
        let tree = || self.evaluator.tree(position, table, &budget);
        Some(thread::scope(|scope| {
            let _ends_helpers = EndOnDrop(&budget);
            for _ in 1..self.threads {
                let moves = &moves;
                let help = move || Root::new(&mut *tree(), position, goal, moves, wanted).help();
                // If the system has no more threads to give, those that started do the work.
                let _ = thread::Builder::new().stack_size(HELPER_STACK).spawn_scoped(scope, help);
            }
            let strategy = self.strategy.as_ref();
            Root::new(&mut *tree(), position, goal, &moves, wanted).search(
                limits.depth,
                strategy,
                progress,
            )
        }))
    }

    /// Whether perfect play draws. It runs until it knows.
    pub(crate) fn is_drawn(&mut self, position: &G) -> bool {
        self.with_tree(position, &Limits::new(), |tree| tree.is_drawn(position).unwrap_or(false))
    }

    /// For short searches, which a large table would only slow down.
    pub(crate) fn with_small_table(self) -> Engine<G> {
        Engine { default_table_bytes: MIB, ..self }
    }

    pub(crate) fn with_strategy(self, strategy: Option<Strategy<G>>) -> Engine<G> {
        Engine { strategy, ..self }
    }

    fn with_tree<T>(
        &mut self,
        position: &G,
        limits: &Limits,
        work: impl for<'a> FnOnce(&mut (dyn Tree<'a, G> + 'a)) -> T,
    ) -> T {
        let budget = Budget::new(limits);
        let table = ready(&mut self.table, self.default_table_bytes);
        work(&mut *self.evaluator.tree(position, table, &budget))
    }
}

impl<G: Game> fmt::Debug for Engine<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Stops the helpers when the main thread is done, also if a callback of the user's panics.
struct EndOnDrop<'a>(&'a Budget<'a>);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.end();
    }
}

fn ready(table: &mut Option<Table>, default_bytes: usize) -> &Table {
    let table = table.get_or_insert_with(|| Table::new(default_bytes));
    table.next_search();
    table
}

fn solve<'a, G: Game>(
    tree: &mut (dyn Tree<'a, G> + 'a),
    position: &G,
) -> Result<(Score, Vec<G::Move>), Stopped> {
    let value = tree.value(position)?;
    let mut best_moves = Vec::new();
    for mv in position.legal_moves() {
        if tree.achieves(position, mv, value)? {
            best_moves.push(mv);
        }
    }
    Ok((Score::exact(value), best_moves))
}
