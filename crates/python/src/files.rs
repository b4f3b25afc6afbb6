//! Texts and files that hold any number of games.

use std::path::PathBuf;
use std::sync::Arc;

use ninefold::{AnyRecord, GameFile};
use pyo3::prelude::*;

use crate::arguments::{bounded_file, named, reader};
use crate::errors::{file_error, parse_error, value_error, with_warnings};
use crate::record::PyRecord;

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
    let text = file.to_string();
    // A file that could not be read again is not written.
    bounded_file(&text)?;
    py.detach(|| ninefold_files::save(path, &text)).map_err(file_error)
}
