//! The class `Ai`.

use std::sync::Mutex;

use ninefold::{Ai, Five, Grid, Level, Limits, Rules, Ultimate};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Int, LimitArguments, named};
use crate::classes::{AnyPosition, Position};
use crate::errors::{IllegalMoveError, value_error};
use crate::moves::Move;
use crate::watch::{claim, watched};

/// The AI of each game, once it has been asked about that game.
type Players = (Option<Ai<Five>>, Option<Ai<Ultimate>>);

/// The built-in player of both games, at one of `LEVELS`.
///
/// Below "max", the same seed gives the same choices. "max" takes `time` seconds or `nodes` nodes a
/// move, or else one second.
#[pyclass(name = "Ai", module = "ninefold", frozen)]
pub struct PyAi {
    level: Level,
    seed: Option<u64>,
    limits: LimitArguments,
    /// Each is made when its game is first played.
    players: Mutex<Players>,
}

#[pymethods]
impl PyAi {
    #[new]
    #[pyo3(signature = (level, *, seed = None, time = None, nodes = None))]
    fn new(
        level: &str,
        seed: Option<Int>,
        time: Option<f64>,
        nodes: Option<Int>,
    ) -> PyResult<PyAi> {
        let (level, limits) = (named(level)?, LimitArguments::new(None, nodes, time)?);
        let limits = match level {
            Level::Max => limits.or_default_time(),
            _ if time.is_some() => return Err(value_error("time is only for the level \"max\"")),
            _ if limits.nodes.is_some() => {
                return Err(value_error("nodes are only for the level \"max\""));
            }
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
        let choice = watched(py, |watch| {
            let (five, ultimate) = &mut *claim(&self.players, "Ai")?;
            let limits = watch.guard(self.limits.limits());
            PyResult::Ok(match &position.0 {
                AnyPosition::Five(position) => self.choose_by(five, position, &limits),
                AnyPosition::Ultimate(position) => self.choose_by(ultimate, position, &limits),
            })
        })??;
        choice.ok_or_else(|| IllegalMoveError::new_err(("the game is over", "game_over")))
    }

    fn __repr__(&self) -> String {
        format!("<Ai at level {}>", self.level)
    }

    /// A copy has the same arguments, and starts afresh.
    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Bound<'py, PyDict>)> {
        let keywords = PyDict::new(py);
        keywords.set_item("seed", self.seed)?;
        keywords.set_item("time", self.limits.time.map(|time| time.as_secs_f64()))?;
        keywords.set_item("nodes", self.limits.nodes)?;
        Ok(((self.level(),), keywords))
    }
}

/// The rating of a level in the game of `position`, if it has one.
#[pyfunction]
pub fn level_rating(level: &str, position: &Position) -> PyResult<Option<f64>> {
    let level: Level = named(level)?;
    Ok(match &position.0 {
        AnyPosition::Five(_) => level.rating(Five::KIND, Rules::default()),
        AnyPosition::Ultimate(position) => level.rating(Ultimate::KIND, position.rules()),
    })
}

impl PyAi {
    fn choose_by<G: Grid>(
        &self,
        ai: &mut Option<Ai<G>>,
        position: &G,
        limits: &Limits,
    ) -> Option<Move> {
        let seed = self.seed.unwrap_or_else(arguments::random_seed);
        let ai = ai.get_or_insert_with(|| Ai::at_level(self.level, seed));
        Some(Move::of::<G>(ai.choose(position, limits, |_| {})?.best_move()))
    }
}
