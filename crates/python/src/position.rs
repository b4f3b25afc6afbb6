//! What the positions of both games can do.

use ninefold::{Game, Grid, Outcome, PositionFormat};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::classes::{Position, PyGrid, for_position, side_name};
use crate::errors::{illegal_move, parse_error, value_error};
use crate::moves::Move;
use crate::{arguments, arrays, symmetry};

impl Position {
    fn own_text(&self) -> String {
        for_position!(position in &self.0 => position.to_string())
    }
}

pub fn play<'py, G: PyGrid>(
    position: &G,
    mv: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, Position>> {
    position.play(Move::extract::<G>(mv)?).map_err(illegal_move)?.object(mv.py())
}

#[pymethods]
impl Position {
    /// "ultimate" or "five".
    #[getter]
    fn game(&self) -> &'static str {
        self.0.kind().name()
    }

    /// The side to move, "X" or "O". Once the game is over, the side that would be.
    #[getter]
    fn turn<'py>(&self, py: Python<'py>) -> &Bound<'py, PyString> {
        side_name(py, for_position!(position in &self.0 => position.side_to_move()))
    }

    /// The side that has won. It is None in a draw, and while the game goes on.
    #[getter]
    fn winner<'py>(&self, py: Python<'py>) -> Option<&Bound<'py, PyString>> {
        let outcome = for_position!(position in &self.0 => position.outcome());
        outcome.and_then(Outcome::winner).map(|side| side_name(py, side))
    }

    /// Whether the game is won or drawn.
    fn is_game_over(&self) -> bool {
        for_position!(position in &self.0 => position.outcome().is_some())
    }

    /// The legal moves, in the order of their texts. There are none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        for_position!(position in &self.0 => Move::legal(py, position))
    }

    /// Whether a move, or the move with this text, can be played.
    #[pyo3(signature = (r#move, /))]
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        for_position!(position: G in &self.0 => Ok(position.play(Move::extract::<G>(r#move)?).is_ok()))
    }

    /// The position after a move, or after the move with this text.
    ///
    /// Raises IllegalMoveError if the rules forbid it.
    #[pyo3(signature = (r#move, /))]
    fn play<'py>(&self, r#move: &Bound<'py, PyAny>) -> PyResult<Bound<'py, Position>> {
        for_position!(position in &self.0 => play(position, r#move))
    }

    /// The side that holds a square, which is given as a move or its text. None if it is empty.
    #[pyo3(signature = (square, /))]
    fn mark<'py>(&self, square: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyString>>> {
        let holder =
            for_position!(position: G in &self.0 => position.mark(Move::extract::<G>(square)?));
        Ok(holder.map(|side| side_name(square.py(), side).clone()))
    }

    /// One line that names the position and its rules. `parse` and the `ninefold` command read it.
    ///
    /// Another `format`, such as "uttt.ai", writes Ultimate as another tool does, without the rules.
    #[pyo3(signature = (format = "ninefold"))]
    fn text(&self, format: &str) -> PyResult<String> {
        let format: PositionFormat = arguments::named(format)?;
        for_position!(position in &self.0 => format.write(position))
            .ok_or_else(|| value_error(format!("the {format} format cannot hold this position")))
    }

    /// The eight rotations and reflections, starting with this position.
    ///
    /// Image k is mirrored left to right if k is 4 or more, and then turned counterclockwise by
    /// k % 4 quarter turns.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, Position>>> {
        let image = |symmetry: symmetry::Symmetry| {
            for_position!(position in &self.0 => {
                symmetry.of_position(position).map_err(parse_error)?.object(py)
            })
        };
        symmetry::ALL.into_iter().map(image).collect()
    }

    /// The grid as an int8 array of rows, columns and planes, seen by `side` or else by the mover.
    ///
    /// The planes are the side's marks, its opponent's, and the mover's legal moves. Ultimate has
    /// two more: the boards that the side has won, and those that its opponent has.
    #[pyo3(signature = (side = None))]
    fn observation<'py>(&self, py: Python<'py>, side: Option<&str>) -> PyResult<Bound<'py, PyAny>> {
        let side = side.map(arguments::side).transpose()?;
        for_position!(position in &self.0 => {
            arrays::observation(py, position, side.unwrap_or(position.side_to_move()))
        })
    }

    /// An int8 array with 1 at the `action` of each legal move.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        for_position!(position in &self.0 => arrays::action_mask(py, position))
    }

    fn __str__<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("ninefold._draw")?.call_method1("as_text", (slf,))
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        slf.py().import("ninefold._draw")?.call_method1("as_svg", (slf,))
    }

    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!("{}.parse('{}')", slf.get_type().name()?, slf.get().own_text()))
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((slf.get_type().getattr("parse")?, (slf.get().own_text(),)))
    }
}
