//! The search's public face.

use std::fmt;
use std::thread;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::counter::Budget;
use super::deepening::{Goal, Plan, Root};
use super::exact::Detail;
use super::promises::Promises;
use super::selectivity::Tuning;
use super::table::TranspositionTable;
use super::threads::{Task, ThreadPool};
use super::time::TimeManager;
use super::tree::{Tree, TreeMaker};
use super::value::Bounds;
use super::walker::Shared;
use super::{Analysis, Evaluator, Limits, Question, RootMoves, Solution, Strategy, solver};
use crate::game::{Game, IllegalMove, Score};
use crate::hardware::Instant;

const MIB: usize = 1 << 20;
/// Two engines and the rows of a network then stay under 64 MiB.
const DEFAULT_TABLE_MIB: usize = 12;
/// The largest hash table that [`Engine::set_table_size`] accepts, in MiB.
pub const MAX_TABLE_MIB: usize = 16 << 10;
/// The most threads that [`Engine::set_threads`] accepts.
pub const MAX_THREADS: usize = 256;

/// Ample for 255 plies, and small enough that 256 threads fit where memory is capped.
const HELPER_STACK: usize = MIB / 2;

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
/// thread and with no time limit, the same calls on a new engine give the same results. Once it has
/// announced a win, it keeps to it on every later move, however tight the limits are.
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
    table: Option<TranspositionTable>,
    default_table_bytes: usize,
    threads: usize,
    rng: Option<Xoshiro256PlusPlus>,
    strategy: Option<Strategy<G>>,
    promises: Promises,
    always_solves: bool,
    proves_by_priority: bool,
    tuning: Tuning,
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
            promises: Promises::default(),
            always_solves: false,
            proves_by_priority: false,
            tuning: Tuning::DEFAULT,
        }
    }

    /// Sets how many threads a search or a proof uses.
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
        let table = mib.checked_mul(MIB).and_then(|bytes| TranspositionTable::try_new(bytes).ok());
        self.table = Some(table.ok_or(SettingError::OutOfMemory(mib))?);
        self.promises.clear();
        Ok(())
    }

    /// From now on, picks at random among equally good moves. The same seed gives the same picks.
    pub fn set_seed(&mut self, seed: u64) {
        self.rng = Some(Xoshiro256PlusPlus::seed_from_u64(seed));
    }

    /// Gives the search's constants other values. No public API.
    #[cfg(feature = "tune")]
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Forgets what earlier searches found. It also gets ready, so that the next search
    /// spends no time on that.
    pub fn clear(&mut self) {
        self.promises.clear();
        if let Some(strategy) = &self.strategy {
            (strategy.prepare)();
        }
        match &mut self.table {
            Some(table) => table.clear(),
            None => self.table = Some(TranspositionTable::new(self.default_table_bytes)),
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

    /// Proves the result, its length and every best move.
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
        progress: impl FnMut(&Solution<G::Move>),
    ) -> Solution<G::Move> {
        self.solve_for(position, Question::Everything, limits, progress)
    }

    /// As [`solve`](Engine::solve), but proves only what `question` asks.
    ///
    /// ```
    /// use ninefold::{Five, GameResult, Grid, Limits, Question};
    ///
    /// let position: Five = ".o.../..ox./...x./...../.....".parse()?;
    /// let mut ask = |question| Five::engine().solve_for(&position, question, &Limits::new(), |_| {});
    /// assert_eq!(ask(Question::Result).result(), Some(GameResult::Win));
    /// assert_eq!(ask(Question::WinWithin(3)).best_move(), Some("19".parse()?));
    /// assert!(ask(Question::WinWithin(2)).is_win_ruled_out());
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn solve_for(
        &mut self,
        position: &G,
        question: Question,
        limits: &Limits,
        mut progress: impl FnMut(&Solution<G::Move>),
    ) -> Solution<G::Move> {
        let solution = self.with_pool(
            position,
            limits,
            |tree| solver::solve(tree, position, question, &mut progress),
            |_| {},
        );
        let score = solution.known_score();
        self.promises.record(position, score, solution.best_move().zip(score).into_iter());
        solution
    }

    pub(crate) fn run(
        &mut self,
        position: &G,
        goal: Goal,
        root_moves: &RootMoves<G::Move>,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis<G::Move>),
    ) -> Option<Analysis<G::Move>> {
        let mut moves = root_moves.of(position);
        if moves.is_empty() {
            return None;
        }
        if let Some(rng) = &mut self.rng {
            moves.shuffle(rng);
        }
        let has_every_move = moves.len() == position.legal_moves().len();
        let plan = Plan {
            goal,
            moves: &moves,
            wanted: root_moves.lines,
            max_depth: limits.depth,
            promise: self.promises.get(position).filter(|_| has_every_move),
            always_solves: self.always_solves && goal == Goal::Contest,
        };
        let analysis = self.with_pool(
            position,
            limits,
            |tree| Root::new(tree, position, &plan).search(progress),
            |tree| Root::new(tree, position, &plan).help(),
        );
        if goal != Goal::Handicapped {
            let lines = analysis.lines().iter().map(|line| (line.first_move(), line.score()));
            self.promises.record(
                position,
                Some(analysis.score()).filter(|_| has_every_move),
                lines,
            );
        }
        Some(analysis)
    }

    /// Whether perfect play draws. It runs until it knows.
    pub(crate) fn is_drawn(&mut self, position: &G) -> bool {
        let mut bounds = Bounds::UNKNOWN;
        let limits = Limits::new();
        self.with_pool(
            position,
            &limits,
            |tree| tree.narrow(position, &mut bounds, Detail::Result),
            |_| {},
        )
        .is_ok_and(|()| bounds.score() == Some(Score::DRAW))
    }

    /// For short searches, which a large table would only slow down.
    pub(crate) fn with_small_table(self) -> Engine<G> {
        self.with_table_bytes(MIB)
    }

    pub(super) fn with_table_bytes(self, default_table_bytes: usize) -> Engine<G> {
        Engine { default_table_bytes, ..self }
    }

    /// For a game that is solved in a moment: a move in a contest is proved, whatever the clock says.
    pub(crate) fn always_solving(self) -> Engine<G> {
        Engine { always_solves: true, ..self }
    }

    /// For a game whose priorities say all that its evaluation does: proofs save the time for that.
    pub(crate) fn proving_by_priority(self) -> Engine<G> {
        Engine { proves_by_priority: true, ..self }
    }

    pub(crate) fn with_strategy(self, strategy: Option<Strategy<G>>) -> Engine<G> {
        Engine { strategy, ..self }
    }

    /// Runs `lead` on this thread. The others join in its proofs, and run `deepen` in between.
    fn with_pool<T>(
        &mut self,
        position: &G,
        limits: &Limits,
        lead: impl for<'a> FnOnce(&mut (dyn Tree<'a, G> + 'a)) -> T,
        deepen: impl for<'a> Fn(&mut (dyn Tree<'a, G> + 'a)) + Sync,
    ) -> T {
        let start = Instant::now();
        let time = (limits.clock)
            .map(|clock| TimeManager::new(clock, position, self.evaluator.doubt(position)));
        let budget = Budget::new(limits, start, time.map(|time| time.most));
        let table =
            self.table.get_or_insert_with(|| TranspositionTable::new(self.default_table_bytes));
        table.next_search();
        let pool = (self.threads > 1).then(ThreadPool::new);
        let shared = Shared {
            table,
            budget,
            time,
            pool,
            strategy: self.strategy.as_ref(),
            proves_by_priority: self.proves_by_priority,
            tuning: self.tuning,
        };
        let tree = || self.evaluator.tree(position, &shared);
        let Some(pool) = &shared.pool else { return lead(&mut *tree()) };
        thread::scope(|scope| {
            let _ends_helpers = QuitOnDrop(pool);
            for _ in 1..self.threads {
                let help = || tree().help(pool, |tree| deepen(tree));
                // If the system has no more threads to give, those that started do the work.
                let _ = thread::Builder::new().stack_size(HELPER_STACK).spawn_scoped(scope, help);
            }
            lead(&mut *tree())
        })
    }
}

impl<G: Game> fmt::Debug for Engine<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Stops the helpers when the main thread is done, also if a callback of the user's panics.
struct QuitOnDrop<'a, G: Game>(&'a ThreadPool<G>);

impl<G: Game> Drop for QuitOnDrop<'_, G> {
    fn drop(&mut self) {
        self.0.post(Task::Quit);
    }
}
