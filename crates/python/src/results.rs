//! The engine's results as the data classes of `_results.py`.

use ninefold::{Analysis, History, OpeningMove, Review, Score, Side, Solution, Ultimate, Wdl};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple};

use crate::classes::{PyGrid, side_name};
use crate::moves::Move;

type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub fn analysis<'py, G: PyGrid>(
    py: Python<'py>,
    position: G,
    found: &Analysis<G::Move>,
) -> Object<'py> {
    let lines =
        tuple(py, found.lines().iter().map(|it| line(py, &position, it.moves(), it.score())))?;
    let (score, position) = (score(py, &position, found.position_score())?, position.object(py)?);
    let time = found.elapsed().as_secs_f64();
    make(py, "Analysis", (position, score, lines, found.depth(), found.nodes(), time))
}

/// The analysis of a finished game, which has a score but no lines.
pub fn ending<G: PyGrid>(py: Python<'_>, position: G, result: Option<Score>) -> Object<'_> {
    let result = result.map(|result| score(py, &position, result)).transpose()?;
    make(py, "Analysis", (position.object(py)?, result, PyTuple::empty(py), 0, 0, 0.0))
}

pub fn solution<'py, G: PyGrid>(
    py: Python<'py>,
    position: G,
    found: &Solution<G::Move>,
) -> Object<'py> {
    let fields = (
        position.object(py)?,
        found.known_score().map(|known| score(py, &position, known)).transpose()?,
        found.best_move().map(Move::of::<G>),
        Move::tuple::<G>(py, found.best_moves())?,
        found.is_win_ruled_out(),
        found.nodes(),
    );
    make(py, "Solution", fields)
}

pub fn review<'py, G: PyGrid>(
    py: Python<'py>,
    game: &History<G>,
    found: &Review<G::Move>,
) -> Object<'py> {
    let moves = game.positions().iter().zip(found.moves()).map(|(&position, mv)| {
        let fields = (
            position.object(py)?,
            line(py, &position, mv.line(), mv.score())?,
            line(py, &position, mv.best_line(), mv.best_score())?,
            mv.judgement().map(|judgement| judgement.name()),
            mv.reason().map(ToString::to_string),
            mv.is_dictated(),
            mv.reason().map(|reason| reason.kind().name()),
        );
        make(py, "ReviewedMove", fields)
    });
    let accuracy = PyDict::new(py);
    for side in Side::BOTH {
        accuracy.set_item(side_name(py, side), found.accuracy(side))?;
    }
    let fields = (
        tuple(py, moves)?,
        PyTuple::new(py, found.chances(Side::X))?,
        accuracy,
        PyTuple::new(py, found.deciding_moments(None))?,
        found.is_forced_win(),
    );
    make(py, "Review", fields)
}

pub fn opening_move<'py>(py: Python<'py>, known: &OpeningMove, chance: f64) -> Object<'py> {
    let counts = known.counts();
    let fields = (
        Move::of::<Ultimate>(known.mv()),
        Move::tuple::<Ultimate>(py, known.same_as())?,
        counts.map(|it| it.wins),
        counts.map(|it| it.draws),
        counts.map(|it| it.losses),
        chance,
        known.forced().and_then(Score::plies),
    );
    make(py, "OpeningMove", fields)
}

fn line<'py, G: PyGrid>(
    py: Python<'py>,
    position: &G,
    moves: &[G::Move],
    worth: Score,
) -> Object<'py> {
    make(py, "Line", (Move::tuple::<G>(py, moves)?, score(py, position, worth)?))
}

fn score<'py, G: PyGrid>(py: Python<'py>, position: &G, score: Score) -> Object<'py> {
    let result = score.result().map(|result| result.name());
    let Wdl { win, draw, loss } = Wdl::of(position, score);
    let (wdl, text) = ((win, draw, loss), score.to_string());
    make(py, "Score", (score.chance(), result, score.plies(), score.is_exact(), wdl, text))
}

pub fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl Iterator<Item = PyResult<T>>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)
}

fn make<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> Object<'py> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module =
        MODULE.get_or_try_init(py, || py.import("ninefold._results").map(Bound::unbind))?;
    module.bind(py).call_method1(class, fields)
}
