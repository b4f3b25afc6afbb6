//! The class `Ai`.

use std::sync::Mutex;

use ninefold::{Ai, Grid, Level, for_game};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::any::PerGame;
use crate::arguments::{self, Int, LimitArguments, named};
use crate::errors::{IllegalMoveError, value_error};
use crate::moves::Move;
use crate::position::Position;
use crate::watch::{claim, watched};

/// The built-in player of both games, at one of `LEVELS`.
///
/// Below "max", the same seed gives the same choices. "max" takes `time` seconds a move, or else one.
#[pyclass(name = "Ai", module = "ninefold", frozen)]
pub struct PyAi {
    level: Level,
    seed: Option<u64>,
    limits: LimitArguments,
    players: Mutex<PerGame>,
}

#[pymethods]
impl PyAi {
    #[new]
    #[pyo3(signature = (level, *, seed = None, time = None))]
    fn new(level: &str, seed: Option<Int>, time: Option<f64>) -> PyResult<PyAi> {
        let (level, limits) = (named(level)?, LimitArguments::new(None, None, time)?);
        let limits = match level {
            Level::Max => limits.or_default_time(),
            _ if time.is_some() => return Err(value_error("time is only for the level \"max\"")),
            _ => limits,
        };
        Ok(PyAi { level, seed: arguments::seed(seed)?, limits, players: Mutex::default() })
    }

    /// One of `LEVELS`.
    #[getter]
    fn level(&self) -> &'static str {
        self.level.name()
    }

    /// The move that it plays. Raises IllegalMoveError if the game is over.
    fn choose(&self, py: Python<'_>, position: &Position) -> PyResult<Move> {
        for_game!(position.0.kind(), G => self.choose_in(py, position.0.get::<G>()))
    }

    fn __repr__(&self) -> String {
        format!("<Ai at level {}>", self.level)
    }

    /// A copy has the same arguments, and starts afresh.
    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        keywords.set_item("seed", self.seed)?;
        keywords.set_item("time", self.limits.time.map(|time| time.as_secs_f64()))?;
        Ok(((self.level(),), keywords))
    }
}

impl PyAi {
    fn choose_in<G: Grid>(&self, py: Python<'_>, position: &G) -> PyResult<Move> {
        let seed = self.seed.unwrap_or_else(arguments::random_seed);
        let choice = watched(py, |watch| {
            let mut players = claim(&self.players, "Ai")?;
            let ai = players.get_or_make(|| PyResult::Ok(Ai::<G>::at_level(self.level, seed)))?;
            PyResult::Ok(ai.choose(position, &watch.guard(self.limits.limits()), |_| {}))
        })??;
        let choice = choice.map(|choice| Move::of::<G>(choice.best_move()));
        choice.ok_or_else(|| IllegalMoveError::new_err(("the game is over", "game_over")))
    }
}
