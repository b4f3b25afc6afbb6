//! Positions as NumPy arrays.

use ninefold::{BoardState, Grid, Side};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyType};

use crate::moves::Move;
use crate::symmetry::squares;

pub fn action_mask<'py, G: Grid>(py: Python<'py>, position: &G) -> PyResult<Bound<'py, PyAny>> {
    array(py, &[G::MOVE_COUNT], &legal_actions(position))
}

/// The planes are those that `Position.observation` lists.
pub fn observation<'py, G: Grid>(
    py: Python<'py>,
    position: &G,
    side: Side,
) -> PyResult<Bound<'py, PyAny>> {
    let planes = if G::BOARDS > 1 { 5 } else { 3 };
    let sides = [side, side.other()];
    let mut values = Vec::with_capacity(G::MOVE_COUNT * planes);
    for (square, is_legal) in squares::<G>().zip(legal_actions(position)) {
        values.extend(sides.map(|side| u8::from(position.mark(square) == Some(side))));
        values.push(is_legal);
        if let Some(board) = G::board_of(square).and_then(|board| position.board_state(board)) {
            values.extend(sides.map(|side| u8::from(board == BoardState::Won(side))));
        }
    }
    array(py, &[G::SIZE, G::SIZE, planes], &values)
}

fn legal_actions<G: Grid>(position: &G) -> Vec<u8> {
    let mut mask = vec![0; G::MOVE_COUNT];
    position.legal_moves().for_each(|mv| mask[Move::of::<G>(mv).action] = 1);
    mask
}

/// NumPy is imported here, so that a program that needs no array does not wait for it.
fn array<'py>(py: Python<'py>, shape: &[usize], values: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let arguments = (shape, pyo3::intern!(py, "int8"), PyByteArray::new(py, values));
    NDARRAY.import(py, "numpy", "ndarray")?.call1(arguments)
}
