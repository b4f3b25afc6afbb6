//! Saving games so that none is lost.

use ninefold::{Diagnostic, GameFile, Reader, diagnostic};

/// The text of `file`, if that can be read again.
///
/// # Errors
///
/// With the cause, such as too many games.
pub fn readable(file: &GameFile) -> Result<String, Diagnostic> {
    let text = file.to_string();
    match text.parse::<GameFile>() {
        Ok(read) if (read.games().len(), read.count()) == (file.games().len(), file.count()) => {
            Ok(text)
        }
        Ok(_) => Err(diagnostic!("not-readable-again"; "its games could not be told apart again")),
        Err(cause) => Err(diagnostic!("not-readable-again"; "it could not be read again: {cause}")),
    }
}

/// As [`readable`], for a `file` that keeps the games of the `old` text beside another.
///
/// # Errors
///
/// Also if those are bare lists of numbers, which would be written with guessed rules and notation.
pub fn readable_over(file: &GameFile, old: &str) -> Result<String, Diagnostic> {
    if file.count() > 1 && Reader::new().read(old).is_ok_and(|read| read.is_numeric()) {
        return Err(
            diagnostic!("bare-lists"; "it holds bare lists of moves, whose rules and notation would be guessed: convert them first, or choose another file"),
        );
    }
    readable(file)
}
