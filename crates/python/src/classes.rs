//! The classes of positions. A Python class cannot be generic, so `Position` holds either game.
//! Its methods are in `position.rs`, and those of its two subclasses in `games.rs`.

use ninefold::{Five, GameKind, Grid, Side, Ultimate};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// A position of either game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AnyPosition {
    Five(Five),
    Ultimate(Ultimate),
}

impl AnyPosition {
    pub fn kind(&self) -> GameKind {
        match self {
            AnyPosition::Five(_) => GameKind::Five,
            AnyPosition::Ultimate(_) => GameKind::Ultimate,
        }
    }
}

/// A game that has a Python class.
pub trait PyGrid: Grid {
    /// The position as an instance of that class.
    fn object(self, py: Python<'_>) -> PyResult<Bound<'_, Position>>;
}

/// Runs generic code on the position inside an [`AnyPosition`], and can name its type.
macro_rules! for_position {
    ($position:ident $(: $game:ident)? in $any:expr => $code:expr) => {
        match $any {
            $crate::classes::AnyPosition::Five($position) => {
                $(type $game = ninefold::Five;)?
                $code
            }
            $crate::classes::AnyPosition::Ultimate($position) => {
                $(type $game = ninefold::Ultimate;)?
                $code
            }
        }
    };
}

pub(crate) use for_position;

/// The base class of `Ultimate` and `Five`. A position never changes, and `play` returns a new one.
#[pyclass(module = "ninefold", frozen, subclass, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Position(pub AnyPosition);

/// A position of Ultimate tic-tac-toe. The constructor gives the empty board.
///
/// `rules` is "original", "standard" or "codingame".
#[pyclass(name = "Ultimate", module = "ninefold", extends = Position, frozen)]
pub struct PyUltimate;

/// A position of four in a row on 5×5. The constructor gives the empty board, and `deal` the start
/// of a game between players.
#[pyclass(name = "Five", module = "ninefold", extends = Position, frozen)]
pub struct PyFive;

impl PyGrid for Ultimate {
    fn object(self, py: Python<'_>) -> PyResult<Bound<'_, Position>> {
        let base = PyClassInitializer::from(Position(AnyPosition::Ultimate(self)));
        Ok(Bound::new(py, base.add_subclass(PyUltimate))?.into_super())
    }
}

impl PyGrid for Five {
    fn object(self, py: Python<'_>) -> PyResult<Bound<'_, Position>> {
        let base = PyClassInitializer::from(Position(AnyPosition::Five(self)));
        Ok(Bound::new(py, base.add_subclass(PyFive))?.into_super())
    }
}

pub fn side_name(py: Python<'_>, side: Side) -> &Bound<'_, PyString> {
    match side {
        Side::X => pyo3::intern!(py, "X"),
        Side::O => pyo3::intern!(py, "O"),
    }
}
