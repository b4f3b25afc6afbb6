//! Saving games so that none is lost.

use ninefold::GameFile;

/// The text of `file`, if that can be read again.
///
/// # Errors
///
/// With the cause, such as too many games.
pub fn readable(file: &GameFile) -> Result<String, String> {
    let text = file.to_string();
    match text.parse::<GameFile>() {
        Ok(read) if (read.games().len(), read.count()) == (file.games().len(), file.count()) => {
            Ok(text)
        }
        Ok(_) => Err("its games could not be told apart again".to_owned()),
        Err(cause) => Err(format!("it could not be read again: {cause}")),
    }
}
