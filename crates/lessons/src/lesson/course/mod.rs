//! The lessons themselves. tests/lessons/claims.rs has the engine confirm what each step says.

mod five;
mod rules;
mod tactics;
mod trap;

use super::Lesson;

pub(super) const LESSONS: &[Lesson] = &[
    rules::SENDING,
    rules::WINNING,
    rules::FREE_MOVES,
    rules::RULE_SETS,
    tactics::SAFE_SQUARES,
    tactics::LINES,
    tactics::NO_SAFE_SQUARE,
    tactics::WASTED_MOVES,
    trap::TRAP,
    trap::FORCED_WIN,
    trap::ESCAPE,
    five::FOUR,
    five::FORKS,
    five::THREATS,
];
