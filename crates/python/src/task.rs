//! What an engine is asked, whether by `Engine` or by a batch. None of it needs the GIL.

use ninefold::{
    Analysis, Engine, Five, GameKind, Grid, Limits, MAX_TABLE_MIB, MAX_THREADS, Question,
    RootMoves, Solution, Ultimate,
};
use pyo3::prelude::*;

use crate::arguments::{self, Int, within};
use crate::classes::{AnyPosition, PyGrid};
use crate::errors::{illegal_move, setting_error, value_error};
use crate::moves::Move;
use crate::results;

/// A result of the engine, which becomes a Python object once a thread has the GIL.
pub type Answer = Box<dyn for<'py> FnOnce(Python<'py>) -> PyResult<Bound<'py, PyAny>> + Send>;

#[derive(Clone)]
pub enum Task {
    /// Scores the best `lines` moves of `only`, or of all legal moves if that is empty.
    Search {
        lines: usize,
        only: Vec<Move>,
    },
    Solve(Question),
}

impl Task {
    pub fn analyze(lines: Option<Int>, only: Vec<Move>) -> PyResult<Task> {
        let lines = lines.map_or(Ok(usize::MAX), |lines| within("lines", lines, 1..=usize::MAX))?;
        Ok(Task::Search { lines, only })
    }

    pub fn solve(result_only: bool, win_within: Option<Int>) -> PyResult<Task> {
        Ok(Task::Solve(match (result_only, win_within) {
            (false, None) => Question::Everything,
            (true, None) => Question::Result,
            (false, Some(plies)) => Question::WinWithin(within("win_within", plies, 1..=255)?),
            (true, Some(_)) => return Err(value_error("give result_only or win_within, not both")),
        }))
    }

    fn run<G: PyGrid>(
        &self,
        engine: &mut Engine<G>,
        position: G,
        limits: &Limits,
        progress: Option<&dyn Fn(Answer)>,
    ) -> PyResult<Answer> {
        let analysis = |found: Analysis<G::Move>| -> Answer {
            Box::new(move |py| results::analysis(py, position, &found))
        };
        let solution = |found: Solution<G::Move>| -> Answer {
            Box::new(move |py| results::solution(py, position, &found))
        };
        match self {
            Task::Search { lines, only } => {
                let only = only.iter().map(|mv| mv.get::<G>()).collect::<PyResult<Vec<_>>>()?;
                let moves = RootMoves::new().only(only).best(*lines);
                let found = engine.search_among(&position, &moves, limits, |so_far| {
                    progress.inspect(|progress| progress(analysis(so_far.clone())));
                });
                Ok(found.map_err(illegal_move)?.map(analysis).unwrap_or_else(|| {
                    let result = engine.solve(&position, &Limits::new(), |_| {}).score();
                    Box::new(move |py| results::ending(py, position, result))
                }))
            }
            Task::Solve(question) => {
                Ok(solution(engine.solve_for(&position, *question, limits, |so_far| {
                    progress.inspect(|progress| progress(solution(so_far.clone())));
                })))
            }
        }
    }
}

/// How the engines of both games are set up.
#[derive(Clone, Copy)]
pub struct Settings {
    pub threads: usize,
    pub table_mib: Option<usize>,
    pub seed: Option<u64>,
}

impl Settings {
    pub fn new(threads: Int, table_mib: Option<Int>, seed: Option<Int>) -> PyResult<Settings> {
        Ok(Settings {
            threads: within("threads", threads, 1..=MAX_THREADS)?,
            table_mib: table_mib
                .map(|mib| within("table_mib", mib, 1..=MAX_TABLE_MIB))
                .transpose()?,
            seed: arguments::seed(seed)?,
        })
    }

    /// The engine in `slot`, which is made when it is first needed.
    fn engine_in<G: Grid>(self, slot: &mut Option<Engine<G>>) -> PyResult<&mut Engine<G>> {
        if let Some(engine) = slot {
            return Ok(engine);
        }
        let mut engine = G::engine();
        engine.set_threads(self.threads).map_err(setting_error)?;
        self.table_mib.map_or(Ok(()), |mib| engine.set_table_size(mib)).map_err(setting_error)?;
        self.seed.inspect(|&seed| engine.set_seed(seed));
        Ok(slot.insert(engine))
    }
}

/// An engine for each game that has been asked about.
pub struct Engines {
    settings: Settings,
    five: Option<Engine<Five>>,
    ultimate: Option<Engine<Ultimate>>,
}

impl Engines {
    pub fn new(settings: Settings) -> Engines {
        Engines { settings, five: None, ultimate: None }
    }

    pub fn run(
        &mut self,
        task: &Task,
        position: AnyPosition,
        limits: &Limits,
        progress: Option<&dyn Fn(Answer)>,
    ) -> PyResult<Answer> {
        let Engines { settings, five, ultimate } = self;
        match position {
            AnyPosition::Five(at) => task.run(settings.engine_in(five)?, at, limits, progress),
            AnyPosition::Ultimate(at) => {
                task.run(settings.engine_in(ultimate)?, at, limits, progress)
            }
        }
    }

    /// Forgets what earlier searches of this game found.
    pub fn clear(&mut self, game: GameKind) {
        match game {
            GameKind::Five => self.five.iter_mut().for_each(Engine::clear),
            _ => self.ultimate.iter_mut().for_each(Engine::clear),
        }
    }
}
