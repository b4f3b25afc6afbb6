//! The engine's errors as Python's.

use std::ffi::CString;
use std::fmt::Display;

use ninefold::{IllegalMove, IllegalMoveKind, ParseErrorKind, Parsed, SettingError};
use ninefold_files::FileError;
use pyo3::exceptions::{PyFileNotFoundError, PyMemoryError, PyOSError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(ninefold._errors, IllegalMoveError);
pyo3::import_exception!(ninefold._errors, ParseError);
pyo3::import_exception!(ninefold._errors, ParseWarning);

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn illegal_move(error: IllegalMove) -> PyErr {
    let kind = match error.kind() {
        IllegalMoveKind::GameOver => "game_over",
        IllegalMoveKind::SquareTaken => "square_taken",
        IllegalMoveKind::WrongBoard => "wrong_board",
        IllegalMoveKind::BoardClosed => "board_closed",
        _ => "other",
    };
    IllegalMoveError::new_err((error.to_string(), kind))
}

pub fn parse_error(error: ninefold::ParseError) -> PyErr {
    let kind = match error.kind() {
        ParseErrorKind::IllegalMove => "illegal_move",
        ParseErrorKind::Impossible => "impossible",
        ParseErrorKind::WrongGame => "wrong_game",
        ParseErrorKind::NewerVersion => "newer_version",
        ParseErrorKind::TooLarge => "too_large",
        _ => "syntax",
    };
    ParseError::new_err((error.to_string(), kind, error.line(), error.ply()))
}

pub fn setting_error(error: SettingError) -> PyErr {
    match error {
        SettingError::OutOfMemory(_) => PyMemoryError::new_err(error.to_string()),
        _ => value_error(error),
    }
}

pub fn file_error(error: FileError) -> PyErr {
    if error.is_not_found() {
        PyFileNotFoundError::new_err(error.to_string())
    } else {
        PyOSError::new_err(error.to_string())
    }
}

/// What was read, after a warning for each thing that the user should be told about it.
pub fn with_warnings<T>(py: Python<'_>, parsed: Parsed<T>) -> PyResult<T> {
    for note in parsed.notes() {
        PyErr::warn(py, &py.get_type::<ParseWarning>(), &CString::new(note.as_str())?, 1)?;
    }
    Ok(parsed.into_value())
}
