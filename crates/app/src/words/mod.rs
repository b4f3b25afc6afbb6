//! The words of every front end. They are in the catalogues of `locales/`: [`msg!`](crate::msg)
//! and [`tr!`](crate::tr) look one up, and the functions here choose the one that fits.

mod catalogue;
mod game;
mod language;
mod learning;
mod names;
mod problem;
mod review;
pub mod score;

pub use catalogue::{Arguments, Catalogue, Message, language};
pub(crate) use game::where_other_plays;
pub use game::{consequence, ending, forced_win, hint, target_remark, where_to_play};
pub use language::{Language, Languages};
pub use learning::{
    chapter, feedback, lesson, puzzle_record, puzzle_task, puzzle_verdict, step, streak_record,
    theme,
};
pub(crate) use names::player_online;
pub use names::{full_title, game, key, notation, player, role, rules, rules_in_brief};
pub use problem::explain;
pub(crate) use problem::{bad_json, game_in_json, refusal};
pub(crate) use review::account;
pub use review::{accuracy, departure, faults, mistake_kind};

use crate::tr;

/// Says that a pasted text has more than `most_bytes`, the limit of a file.
pub fn too_long(most_bytes: u64) -> String {
    tr!("paste-too-long", limit = most_bytes >> 20)
}

/// A share from 0 to 1, as a whole percentage.
pub fn percent(share: f64) -> String {
    tr!("percent", number = (100.0 * share).round())
}

/// A number that may have a fraction, with the language's decimal sign.
pub fn decimal(number: f64) -> String {
    match number.to_string().split_once('.') {
        Some((whole, fraction)) => tr!("decimal", whole, fraction),
        None => number.to_string(),
    }
}

/// Things that each stand alone, one after another: `X, dealt, last move`.
pub fn list(things: impl IntoIterator<Item = String>) -> String {
    things.into_iter().reduce(|list, next| tr!("list", list, next)).unwrap_or_default()
}
