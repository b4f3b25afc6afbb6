//! The class `Engine`.

use std::sync::Mutex;

use ninefold::{GameKind, Grid, for_game};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments::{Int, LimitArguments};
use crate::classes::Position;
use crate::errors::value_error;
use crate::moves::Move;
use crate::task::{Answer, Engines, Settings, Task};
use crate::watch::{claim, watched};

/// Searches and solves positions of both games. Its hash table carries over from call to call.
///
/// `table_mib` is the table's size. With a `seed`, it picks at random among equally good moves.
/// A call releases the GIL and answers Ctrl-C. An exception in `progress` ends it too.
#[pyclass(name = "Engine", module = "ninefold", frozen)]
pub struct PyEngine {
    settings: Settings,
    engines: Mutex<Engines>,
}

#[pymethods]
impl PyEngine {
    #[new]
    #[pyo3(signature = (*, threads = 1, table_mib = None, seed = None))]
    fn new(threads: Int, table_mib: Option<Int>, seed: Option<Int>) -> PyResult<PyEngine> {
        let settings = Settings::new(threads, table_mib, seed)?;
        Ok(PyEngine { settings, engines: Mutex::new(Engines::new(settings)) })
    }

    /// Finds the best move.
    ///
    /// The first limit that is hit ends the search: plies, nodes or seconds. With none, it takes a
    /// second. `progress` is called with the analysis so far after each depth.
    #[pyo3(signature = (position, *, depth = None, nodes = None, time = None, progress = None))]
    fn search<'py>(
        &self,
        position: &Bound<'py, Position>,
        depth: Option<Int>,
        nodes: Option<Int>,
        time: Option<f64>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let limits = LimitArguments::new(depth, nodes, time)?.or_default_time();
        self.run(&Task::analyze(Some(1), Vec::new())?, position, limits, progress)
    }

    /// As `search`, but scores every legal move, or only `moves`, or only the best `lines` of them.
    #[pyo3(signature = (
        position, *, depth = None, nodes = None, time = None, lines = None, moves = None,
        progress = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn analyze<'py>(
        &self,
        position: &Bound<'py, Position>,
        depth: Option<Int>,
        nodes: Option<Int>,
        time: Option<f64>,
        lines: Option<Int>,
        moves: Option<&Bound<'py, PyAny>>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let limits = LimitArguments::new(depth, nodes, time)?.or_default_time();
        let only = match moves {
            Some(moves) => {
                for_game!(position.get().0.kind(), G => root_moves::<G>(moves)?)
            }
            None => Vec::new(),
        };
        self.run(&Task::analyze(lines, only)?, position, limits, progress)
    }

    /// Proves the result, its length and every best move. With no limit, it runs until it has.
    ///
    /// `result_only` asks only for the result and a move that keeps it, which is much quicker.
    /// `win_within` asks only whether the mover can force a win in that many plies. `progress` is
    /// called now and then with the solution so far.
    #[pyo3(signature = (
        position, *, nodes = None, time = None, result_only = false, win_within = None,
        progress = None
    ))]
    fn solve<'py>(
        &self,
        position: &Bound<'py, Position>,
        nodes: Option<Int>,
        time: Option<f64>,
        result_only: bool,
        win_within: Option<Int>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let limits = LimitArguments::new(None, nodes, time)?;
        self.run(&Task::solve(result_only, win_within)?, position, limits, progress)
    }

    /// Forgets what earlier calls found.
    fn clear(&self) -> PyResult<()> {
        let mut engines = claim(&self.engines, "Engine")?;
        GameKind::ALL.iter().for_each(|&kind| engines.clear(kind));
        Ok(())
    }

    /// A copy has the same settings, and an empty table.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        keywords.set_item("threads", self.settings.threads)?;
        keywords.set_item("table_mib", self.settings.table_mib)?;
        keywords.set_item("seed", self.settings.seed)?;
        Ok((PyTuple::empty(py), keywords))
    }
}

impl PyEngine {
    fn run<'py>(
        &self,
        task: &Task,
        position: &Bound<'py, Position>,
        limits: LimitArguments,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, position) = (position.py(), position.get().0);
        let answer = watched(py, |watch| {
            let report = progress.as_ref().map(|progress| {
                move |so_far: Answer| watch.call(|py| progress.call1(py, (so_far(py)?,)).map(drop))
            });
            let report = report.as_ref().map(|report| report as &dyn Fn(Answer));
            claim(&self.engines, "Engine")?.run(
                task,
                position,
                &watch.guard(limits.limits()),
                report,
            )
        })??;
        answer(py)
    }
}

fn root_moves<G: Grid>(moves: &Bound<'_, PyAny>) -> PyResult<Vec<Move>> {
    let moves = Move::extract_each::<G>(moves)?.take(G::MOVE_COUNT + 1);
    let moves = moves.map(|mv| mv.map(Move::of::<G>)).collect::<PyResult<Vec<_>>>()?;
    if moves.is_empty() || moves.len() > G::MOVE_COUNT {
        return Err(value_error(format!("moves must hold from 1 to {} moves", G::MOVE_COUNT)));
    }
    Ok(moves)
}
