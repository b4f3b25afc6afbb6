//! The methods of `Ultimate` and `Five`: how a position is made, and what only Ultimate has.

use ninefold::{BoardState, Deal, Five, Game, Grid, Openings, Reader, Ultimate};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple, PyType};

use crate::arguments::{self, Int, bounded, named, reader, within};
use crate::classes::{AnyPosition, Position, PyFive, PyGrid, PyUltimate, side_name};
use crate::errors::{parse_error, value_error, with_warnings};
use crate::moves::Move;
use crate::{position, results};

#[pymethods]
impl PyUltimate {
    #[classattr]
    const SIZE: usize = Ultimate::SIZE;

    #[classattr]
    #[pyo3(name = "MOVES")]
    fn moves(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        PyTuple::new(py, Move::all(py, Ultimate::KIND)?)
    }

    #[new]
    #[pyo3(signature = (rules = "original"))]
    fn new(rules: &str) -> PyResult<PyClassInitializer<Self>> {
        let position = Position(AnyPosition::Ultimate(Ultimate::new(named(rules)?)));
        Ok(PyClassInitializer::from(position).add_subclass(PyUltimate))
    }

    /// Reads a position, or the end of a list of moves or of a link, in any known notation.
    ///
    /// `rules` outranks the rules that the text names or implies. With `notation="codingame"`, the
    /// numbers of a move are its row and its column. Raises ParseError.
    #[classmethod]
    #[pyo3(signature = (text, rules = None, *, notation = "ninefold"))]
    fn parse<'py>(
        class: &Bound<'py, PyType>,
        text: &str,
        rules: Option<&str>,
        notation: &str,
    ) -> PyResult<Bound<'py, Position>> {
        parse::<Ultimate>(class.py(), reader(rules, notation)?, text)
    }

    /// "original", "standard" or "codingame".
    #[getter]
    fn rules(slf: &Bound<'_, Self>) -> &'static str {
        ultimate(slf).rules().name()
    }

    /// The board that must be played on. It is None if the move is free or the game is over.
    #[getter]
    fn target(slf: &Bound<'_, Self>) -> Option<usize> {
        ultimate(slf).target()
    }

    /// How each of the nine small boards stands: "X" or "O" if it is won, "tied" or "open".
    #[getter]
    fn boards<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let word = |board| match ultimate(slf).board(board) {
            Some(BoardState::Won(side)) => side_name(slf.py(), side).clone(),
            Some(BoardState::Tied) => PyString::intern(slf.py(), "tied"),
            _ => PyString::intern(slf.py(), "open"),
        };
        PyTuple::new(slf.py(), (0..9).map(word))
    }

    /// The known opening moves from here, the most played first. There are none past the table.
    ///
    /// Under "original" they are X's moves that keep to its forced win, and all of O's.
    fn openings<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let position = *ultimate(slf);
        let known = slf.py().detach(|| {
            let known = Openings::built_in(position.rules()).moves(&position);
            Vec::from_iter(known.into_iter().map(|it| (it.chance(), it)))
        });
        let row = |(chance, known): &(f64, _)| results::opening_move(slf.py(), known, *chance);
        results::tuple(slf.py(), known.iter().map(row))
    }

    // The three methods of a playout stand here again, since CPython's quick way to call a native
    // method is only for an instance of the very class that defines it.

    /// Whether the game is won or drawn.
    fn is_game_over(slf: &Bound<'_, Self>) -> bool {
        ultimate(slf).outcome().is_some()
    }

    /// The legal moves, in the order of their texts. There are none once the game is over.
    fn legal_moves<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyList>> {
        Move::legal(slf.py(), ultimate(slf))
    }

    /// The position after a move, or after the move with this text.
    ///
    /// Raises IllegalMoveError if the rules forbid it.
    #[pyo3(signature = (r#move, /))]
    fn play<'py>(
        slf: &Bound<'py, Self>,
        r#move: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, Position>> {
        position::play(ultimate(slf), r#move)
    }
}

fn ultimate<'a>(object: &'a Bound<'_, PyUltimate>) -> &'a Ultimate {
    match &object.as_super().get().0 {
        AnyPosition::Ultimate(position) => position,
        AnyPosition::Five(_) => unreachable!("each class is made with a position of its own game"),
    }
}

#[pymethods]
impl PyFive {
    #[classattr]
    const SIZE: usize = Five::SIZE;

    #[classattr]
    #[pyo3(name = "MOVES")]
    fn moves(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        PyTuple::new(py, Move::all(py, Five::KIND)?)
    }

    #[new]
    fn new() -> PyClassInitializer<Self> {
        PyClassInitializer::from(Position(AnyPosition::Five(Five::new()))).add_subclass(PyFive)
    }

    /// Reads a position, or the end of a list of moves or of a link. Raises ParseError.
    #[classmethod]
    fn parse<'py>(class: &Bound<'py, PyType>, text: &str) -> PyResult<Bound<'py, Position>> {
        parse::<Five>(class.py(), Reader::new(), text)
    }

    /// A random start with 2, 4, 6 or 8 marks. The same seed gives the same one.
    ///
    /// A fair deal is drawn under perfect play. Most others are won for one side.
    #[classmethod]
    #[pyo3(signature = (seed = None, *, marks = None, fair = true))]
    fn deal<'py>(
        class: &Bound<'py, PyType>,
        seed: Option<Int>,
        marks: Option<Int>,
        fair: bool,
    ) -> PyResult<Bound<'py, Position>> {
        let (py, seed) =
            (class.py(), arguments::seed(seed)?.unwrap_or_else(arguments::random_seed));
        let mut deal = if fair { Deal::fair() } else { Deal::any() };
        if let Some(marks) = marks {
            deal = deal.with_marks(within("marks", marks, 2..=8)?).map_err(value_error)?;
        }
        py.detach(|| deal.position(seed)).object(py)
    }
}

fn parse<'py, G: PyGrid>(
    py: Python<'py>,
    reader: Reader,
    text: &str,
) -> PyResult<Bound<'py, Position>> {
    let file = with_warnings(py, reader.game(G::KIND).read(bounded(text)?).map_err(parse_error)?)?;
    file.only::<G>().map_err(parse_error)?.history().position().object(py)
}
