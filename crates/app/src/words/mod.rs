//! The words of every front end. They are in the catalogue, `locales/en.ftl`: [`msg!`](crate::msg)
//! and [`tr!`](crate::tr) look one up, and the functions here choose the one that fits.

mod catalogue;
mod game;
mod learning;
mod names;
mod review;
pub mod score;

pub use catalogue::{Arguments, Message};
pub use game::{consequence, ending, forced_win, hint, target_remark, where_to_play};
pub use learning::{feedback, lesson, puzzle_record, puzzle_task, puzzle_verdict, step};
pub use names::{
    blurb, full_title, game, notation, role, rules, rules_in_brief, rules_title, title,
};
pub(crate) use review::account;
pub use review::{accuracy, faults};

use crate::tr;

/// A game goes on that neither side can win.
pub const DEAD_DRAW: &str = "Neither side can win any more.";

/// `text` with a capital first.
pub fn capitalized(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// One of the library's errors as a sentence of its own.
pub fn sentence(cause: impl ToString) -> String {
    let text = capitalized(&cause.to_string());
    if text.ends_with(['.', '!', '?']) { text } else { text + "." }
}

/// `1 move` or `7 moves`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Says that a pasted text has more than `most_bytes`, the limit of a file.
pub fn too_long(most_bytes: u64) -> String {
    tr!("paste-too-long", limit = most_bytes >> 20)
}

/// A share from 0 to 1, as a whole percentage.
pub fn percent(share: f64) -> String {
    tr!("percent", number = (100.0 * share).round())
}

/// Things that each stand alone, one after another: `X, dealt, last move`.
pub fn list(things: impl IntoIterator<Item = String>) -> String {
    things.into_iter().reduce(|list, next| tr!("list", list, next)).unwrap_or_default()
}
