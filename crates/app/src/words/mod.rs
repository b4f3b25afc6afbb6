//! The words that every front end uses, the terminal too.

mod catalogue;
mod game;
mod puzzles;
mod review;
mod rules;
pub mod score;

pub use catalogue::{Arguments, Message};
pub use game::{DEAD_DRAW, consequence, ending, forced_win, target_remark, where_to_play};
pub use puzzles::{puzzle_record, puzzle_set};
pub use review::{FORCED_WIN, NO_MISTAKES, accuracy, faults, moments};
pub use rules::{blurb, full_title, notation_title, rules_in_brief, rules_title, title};

/// Over the window, while a file is dragged across it.
pub const DROP_A_FILE: &str = "Drop a game to open it";

/// What becomes of a game that gives way to another.
pub(crate) const LEAVING: &str =
    "Your game is not finished. It will wait, with its score, under Your games.";

/// `text` with a capital first.
pub fn capitalized(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// A cause as a sentence of its own.
pub fn sentence(cause: impl ToString) -> String {
    let text = capitalized(&cause.to_string());
    if text.ends_with(['.', '!', '?']) { text } else { text + "." }
}

/// `1 move` or `7 moves`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Says that a stored text could not be read, and where it is now.
pub fn set_aside(cause: &str, new_name: &str) -> String {
    format!("The autosave could not be read: {cause}. It was set aside as {new_name}.")
}

/// Says that texts cannot be stored.
pub fn not_stored(cause: &str) -> String {
    format!("The autosave is not working: {cause}. You can play on, and save or link the game.")
}

/// Says that a pasted text has more than `most_bytes`, the limit of a file.
pub fn too_long(most_bytes: u64) -> String {
    format!("The pasted text is over {} MiB, so it is no game.", most_bytes >> 20)
}
