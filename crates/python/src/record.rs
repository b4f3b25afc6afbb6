//! Saved games.

use std::sync::Arc;

use ninefold::{
    AnyRecord, Ending, Grid, History, Name, NodeId, Notation, Record, Review, Role, Side, for_game,
};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple, PyType};

use crate::arguments::{bounded_file, named, reader};
use crate::classes::{Position, PyGrid, for_position, side_name};
use crate::errors::{illegal_move, parse_error, value_error, with_warnings};
use crate::moves::Move;
use crate::results;
use crate::watch::watched;

/// A game from its start, with its players' names. It prints as the text of a saved game.
///
/// One that was read keeps its comments, variations and tags.
#[pyclass(name = "Record", module = "ninefold", frozen, eq)]
#[derive(PartialEq)]
pub struct PyRecord(pub Arc<AnyRecord>);

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (start, moves = None, *, x = None, o = None, id = None))]
    fn new(
        start: &Position,
        moves: Option<&Bound<'_, PyAny>>,
        x: Option<&str>,
        o: Option<&str>,
        id: Option<&str>,
    ) -> PyResult<PyRecord> {
        let record = for_position!(start in start.0 => make(start, moves, [x, o])?.into());
        let id = id.map(named).transpose()?;
        Ok(PyRecord(Arc::new(id.into_iter().fold(record, AnyRecord::with_id))))
    }

    /// As `parse_games`, for a text that holds one game.
    #[classmethod]
    #[pyo3(signature = (text, *, game = None, rules = None, notation = "ninefold"))]
    fn parse(
        class: &Bound<'_, PyType>,
        text: &str,
        game: Option<&str>,
        rules: Option<&str>,
        notation: &str,
    ) -> PyResult<PyRecord> {
        match <[_; 1]>::try_from(parse_games(class.py(), text, game, rules, notation)?) {
            Ok([record]) => Ok(record),
            Err(all) => {
                Err(value_error(format!("the text holds {} games: use parse_games", all.len())))
            }
        }
    }

    /// The moves of the main line.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        fn moves<'py, G: Grid>(py: Python<'py>, game: &Record<G>) -> PyResult<Bound<'py, PyTuple>> {
            Move::tuple::<G>(py, game.history().moves())
        }
        for_game!(record in &*self.0 => moves(py, record))
    }

    /// The start, and then the position after each move of the main line.
    #[getter]
    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        for_game!(record in &*self.0 => {
            let positions = record.history().positions().iter();
            results::tuple(py, positions.map(|&position| position.object(py)))
        })
    }

    /// The 16 hexadecimal digits that tell this game from every other, or None if it has none.
    #[getter]
    fn id(&self) -> Option<String> {
        self.0.id().map(|id| id.to_string())
    }

    /// The name of X's player.
    #[getter]
    fn x(&self) -> &str {
        for_game!(record in &*self.0 => record.name(Side::X).as_str())
    }

    /// The name of O's player.
    #[getter]
    fn o(&self) -> &str {
        for_game!(record in &*self.0 => record.name(Side::O).as_str())
    }

    /// The side that won, on the board or off it. It is None if the game is drawn or unfinished.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Option<&Bound<'py, PyString>> {
        let ending = for_game!(record in &*self.0 => record.ending())?;
        Some(side_name(py, ending.outcome().winner()?))
    }

    /// How the game ended: "played", "resigned", "forfeited", "out_of_time" or "agreed". None if it
    /// is unfinished.
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        Some(match for_game!(record in &*self.0 => record.ending())? {
            Ending::Resigned(_) => "resigned",
            Ending::Forfeited(_) => "forfeited",
            Ending::OutOfTime(_) => "out_of_time",
            Ending::Agreed => "agreed",
            _ => "played",
        })
    }

    /// A copy of the tags beyond those that every saved game has, such as "Event".
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        for_game!(record in &*self.0 => record.tags().into_py_dict(py))
    }

    /// The place before the first move, from which the main line and the variations branch.
    #[getter]
    fn root(&self) -> Node {
        let id = for_game!(record in &*self.0 => record.tree().root());
        Node { record: Arc::clone(&self.0), id }
    }

    /// The address `base` of Ninefold's web page, with the main line of this game in its fragment.
    fn link(&self, base: &str) -> String {
        self.0.link(base)
    }

    /// The list of moves in a notation, such as "codingame" or "algebraic".
    fn moves_in(&self, notation: &str) -> PyResult<String> {
        let notation: Notation = named(notation)?;
        for_game!(record in &*self.0 => record.moves_in(notation))
            .ok_or_else(|| value_error(format!("{} has no {notation} notation", self.0.kind())))
    }

    /// Finds the mistakes of the main line, apart from dictated moves. It releases the GIL and
    /// answers Ctrl-C.
    ///
    /// `progress` is called with how many moves are done, and how many there are.
    #[pyo3(signature = (*, progress = None))]
    fn review<'py>(
        &self,
        py: Python<'py>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        for_game!(record in &*self.0 => review(py, record.history(), progress))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let plies = for_game!(record in &*self.0 => record.history().moves().len());
        format!(
            "<Record of {}, {:?} against {:?}, {plies} plies>",
            self.0.kind(),
            self.x(),
            self.o()
        )
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((slf.get_type().getattr("parse")?, (slf.get().__str__(),)))
    }
}

/// Reads any text: saved games, links, a position, or lists of moves in any known notation.
///
/// `game` and `rules` outrank what the text implies, and `notation` says what plain numbers mean.
/// Raises ParseError, and gives a ParseWarning for whatever is skipped or doubtful.
#[pyfunction]
#[pyo3(signature = (text, *, game = None, rules = None, notation = "ninefold"))]
pub fn parse_games(
    py: Python<'_>,
    text: &str,
    game: Option<&str>,
    rules: Option<&str>,
    notation: &str,
) -> PyResult<Vec<PyRecord>> {
    let (reader, text) =
        (reader(rules, notation)?.game(game.map(named).transpose()?), bounded_file(text)?);
    let file = with_warnings(py, py.detach(|| reader.read(text)).map_err(parse_error)?)?;
    Ok(file.into_games().into_iter().map(|record| PyRecord(Arc::new(record))).collect())
}

fn make<G: Grid>(
    start: G,
    moves: Option<&Bound<'_, PyAny>>,
    names: [Option<&str>; 2],
) -> PyResult<Record<G>> {
    let mut history = History::new(start);
    for mv in moves.map(Move::extract_each::<G>).transpose()?.into_iter().flatten() {
        history.play(mv?).map_err(illegal_move)?;
    }
    let mut record = Record::new(history);
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        if let Some(name) = name {
            record = record.with_player(side, named::<Name>(name)?, Role::Human);
        }
    }
    Ok(record)
}

fn review<'py, G: PyGrid>(
    py: Python<'py>,
    game: &History<G>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let review = watched(py, |watch| {
        Review::of(game, watch.stop(), |done, total| {
            watch.look_for_signals();
            if let Some(progress) = &progress {
                watch.call(|py| progress.call1(py, (done, total)).map(drop));
            }
        })
    })?;
    results::review(py, game, &review.expect("only an exception stops it"))
}

/// A place in a `Record`: its start, or the position after a move of its main line or a variation.
#[pyclass(module = "ninefold", frozen)]
pub struct Node {
    record: Arc<AnyRecord>,
    id: NodeId,
}

#[pymethods]
impl Node {
    /// The move that leads here. It is None at the root.
    #[getter]
    fn r#move(&self) -> Option<Move> {
        fn move_to<G: Grid>(record: &Record<G>, id: NodeId) -> Option<Move> {
            record.tree().move_to(id).map(Move::of::<G>)
        }
        for_game!(record in &*self.record => move_to(record, self.id))
    }

    /// The position after the move.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Position>> {
        for_game!(record in &*self.record => record.tree().position(self.id).object(py))
    }

    /// The comment on the move, or at the root on the whole game. It may be empty.
    #[getter]
    fn comment(&self) -> &str {
        for_game!(record in &*self.record => record.tree().comment(self.id))
    }

    /// The signs after the move, such as "?!".
    #[getter]
    fn signs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let signs = for_game!(record in &*self.record => record.tree().signs(self.id));
        PyTuple::new(py, signs.iter().map(ToString::to_string))
    }

    /// The places one move later. The first goes on with the line, and the others are variations.
    #[getter]
    fn children<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let ids: Vec<_> =
            for_game!(record in &*self.record => record.tree().children(self.id).collect());
        PyTuple::new(py, ids.into_iter().map(|id| Node { record: Arc::clone(&self.record), id }))
    }
}
