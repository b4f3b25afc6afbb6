//! Files that hold any number of games.

use std::path::PathBuf;

use ninefold::{AnyRecord, GameFile};
use pyo3::prelude::*;

use crate::errors::{file_error, value_error};
use crate::record::{PyRecord, parse_games};

/// As `parse_games`, for the text of a file in UTF-8, or in UTF-16 with a byte order mark.
#[pyfunction]
#[pyo3(signature = (path, *, game = None, rules = None, notation = "ninefold"))]
pub fn read_games(
    py: Python<'_>,
    path: PathBuf,
    game: Option<&str>,
    rules: Option<&str>,
    notation: &str,
) -> PyResult<Vec<PyRecord>> {
    let text = py.detach(|| ninefold_files::read_text(path)).map_err(file_error)?;
    parse_games(py, &text, game, rules, notation)
}

/// Saves games in one file, in place of what it held. A failure leaves the old file whole.
#[pyfunction]
pub fn write_games(py: Python<'_>, path: PathBuf, games: &Bound<'_, PyAny>) -> PyResult<()> {
    let mut records = games.try_iter()?.map(|game| {
        py.check_signals()?;
        PyResult::Ok(AnyRecord::clone(&game?.cast::<PyRecord>()?.get().0))
    });
    let first = records.next().ok_or_else(|| value_error("there are no games to write"))?;
    let mut file = GameFile::from(first?);
    records.try_for_each(|record| record.map(|record| file.push(record)))?;
    let text = py.detach(|| ninefold_files::readable(&file)).map_err(value_error)?;
    py.detach(|| ninefold_files::save(path, &text)).map_err(file_error)
}
