//! A move of either game.

use ninefold::{GameKind, Grid, Ultimate, UltimateMove, for_game};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple, PyType};

use crate::arguments::{bounded, named, reader, wrong_type};
use crate::errors::{parse_error, value_error};
use crate::symmetry;

/// A square to mark. It prints as its text, such as `40` in Ultimate and `13` in Five.
#[pyclass(module = "ninefold", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    kind: GameKind,
    /// The square's place on the whole grid in reading order, from 0. It indexes masks and policies.
    #[pyo3(get)]
    pub action: usize,
}

impl Move {
    pub fn of<G: Grid>(mv: G::Move) -> Move {
        let (row, column) = G::coordinates(mv);
        Move { kind: G::KIND, action: row * G::SIZE + column }
    }

    /// The engine's move, or an error if this is a move of another game.
    pub fn get<G: Grid>(self) -> PyResult<G::Move> {
        let square = G::square_at(self.action / G::SIZE, self.action % G::SIZE);
        square.filter(|_| self.kind == G::KIND).ok_or_else(|| {
            value_error(format!("this is a move of {}, not of {}", self.kind, G::KIND))
        })
    }

    /// Reads an argument that is a move or its text.
    pub fn extract<G: Grid>(value: &Bound<'_, PyAny>) -> PyResult<G::Move> {
        if let Ok(mv) = value.cast_exact::<Move>() {
            mv.get().get::<G>()
        } else if let Ok(text) = value.cast::<PyString>() {
            bounded(text.to_str()?)?.parse().map_err(parse_error)
        } else {
            Err(wrong_type("a Move, such as position.MOVES[action], or its text", value))
        }
    }

    /// Reads an argument that is an iterable of moves or their texts, one at a time.
    pub fn extract_each<G: Grid>(
        values: &Bound<'_, PyAny>,
    ) -> PyResult<impl Iterator<Item = PyResult<G::Move>>> {
        if values.is_instance_of::<PyString>() {
            return Err(wrong_type("a list of moves", values));
        }
        Ok(values.try_iter()?.map(|value| Move::extract::<G>(&value?)))
    }

    /// Every move of a game, by action. Sharing these objects spares making one for each legal move.
    pub fn all(py: Python<'_>, kind: GameKind) -> PyResult<&[Py<Move>]> {
        static ALL: [PyOnceLock<Vec<Py<Move>>>; 2] = [const { PyOnceLock::new() }; 2];
        let actions = 0..size(kind).pow(2);
        let make = || actions.map(|action| Py::new(py, Move { kind, action })).collect();
        Ok(ALL[kind as usize].get_or_try_init(py, make)?)
    }

    pub fn tuple<'py, G: Grid>(
        py: Python<'py>,
        moves: &[G::Move],
    ) -> PyResult<Bound<'py, PyTuple>> {
        let all = Move::all(py, G::KIND)?;
        PyTuple::new(py, moves.iter().map(|&mv| &all[Move::of::<G>(mv).action]))
    }

    /// A new list of the legal moves.
    ///
    /// The stable ABI makes two calls to set each item of a list, but only one to copy a tuple. So
    /// the moves on a target board are copied from a tuple that is kept for each set of its squares.
    pub fn legal<'py, G: Grid>(py: Python<'py>, position: &G) -> PyResult<Bound<'py, PyList>> {
        static ON_BOARD: [[PyOnceLock<Py<PyTuple>>; 512]; 9] =
            [const { [const { PyOnceLock::new() }; 512] }; 9];
        let objects = || {
            let all = Move::all(py, G::KIND)?;
            PyResult::Ok(position.legal_moves().map(|mv| &all[Move::of::<G>(mv).action]))
        };
        let Some(board) = position.target_board() else { return PyList::new(py, objects()?) };
        let squares: usize = position.legal_moves().map(|mv| 1 << (G::move_index(mv) % 9)).sum();
        let make = || PyTuple::new(py, objects()?).map(Bound::unbind);
        ON_BOARD[board][squares].get_or_try_init(py, make)?.bind(py).as_sequence().to_list()
    }
}

fn size(kind: GameKind) -> usize {
    for_game!(kind, G => G::SIZE)
}

#[pymethods]
impl Move {
    #[new]
    #[pyo3(signature = (text, game = "ultimate", *, notation = "ninefold"))]
    fn new(text: &str, game: &str, notation: &str) -> PyResult<Move> {
        let (reader, text) = (reader(None, notation)?, bounded(text)?);
        for_game!(named::<GameKind>(game)?, G => reader.one_move::<G>(text).map(Move::of::<G>))
            .map_err(parse_error)
    }

    /// "ultimate" or "five".
    #[getter]
    fn game(&self) -> &'static str {
        self.kind.name()
    }

    /// The row on the whole grid, from 0 at the top.
    #[getter]
    fn row(&self) -> usize {
        self.action / size(self.kind)
    }

    /// The column on the whole grid, from 0 at the left.
    #[getter]
    fn column(&self) -> usize {
        self.action % size(self.kind)
    }

    /// The small board, from 0 to 8. It is None in Five.
    #[getter]
    fn board(&self) -> Option<usize> {
        self.get::<Ultimate>().ok().map(UltimateMove::board)
    }

    /// The square on the small board, from 0 to 8. It is None in Five.
    #[getter]
    fn square(&self) -> Option<usize> {
        self.get::<Ultimate>().ok().map(UltimateMove::square)
    }

    /// The eight images of this move, in the order of `Position.symmetries`.
    fn symmetries(&self) -> PyResult<Vec<Move>> {
        for_game!(self.kind, G => {
            let mv = self.get::<G>()?;
            Ok(symmetry::ALL.map(|symmetry| Move::of::<G>(symmetry.of_move::<G>(mv))).into())
        })
    }

    fn __str__(&self) -> PyResult<String> {
        for_game!(self.kind, G => Ok(self.get::<G>()?.to_string()))
    }

    #[pyo3(signature = (spec, /))]
    fn __format__<'py>(&self, spec: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyAny>> {
        PyString::new(spec.py(), &self.__str__()?).call_method1("__format__", (spec,))
    }

    fn __repr__(&self) -> PyResult<String> {
        let text = self.__str__()?;
        Ok(match self.kind {
            GameKind::Ultimate => format!("Move('{text}')"),
            kind => format!("Move('{text}', '{kind}')"),
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String, &str))> {
        Ok((py.get_type::<Move>(), (self.__str__()?, self.game())))
    }
}
