//! What has gone wrong, from the errors of the library and the server.

use std::fmt::Display;

use ninefold::{AnyRecord, Diagnostic, GameKind, Rules};
use ninefold_wire::Failure;
use serde::de::{Deserialize, Deserializer, Error};

use super::catalogue::format;
use super::{Message, game};
use crate::tr;

/// One of the library's errors or notes, in whole sentences.
pub fn explain(problem: impl Into<Diagnostic>) -> String {
    let problem = problem.into();
    let worded = |(name, value): &(&'static str, String)| {
        let known = match *name {
            "rules" | "named" => value.parse::<Rules>().ok().map(|it| super::rules(it).text),
            "game" => value.parse::<GameKind>().ok().map(|it| game(it).text),
            _ => None,
        };
        // The message gives the system's own words their full stop.
        let bare = if *name == "detail" { value.trim_end_matches('.') } else { value };
        (*name, known.unwrap_or_else(|| bare.to_owned()))
    };
    let cause = problem.cause().map(|cause| ("cause", explain(cause.clone())));
    let values: Vec<_> = problem.values().iter().map(worded).chain(cause).collect();
    let arguments: Vec<_> = values.iter().map(|(name, it)| (*name, it as &dyn Display)).collect();
    Message::new(&format!("problem-{}", problem.code()), &arguments).text
}

/// Why the server has refused. A later server may have a cause that is only known in English.
pub(crate) fn refusal(failure: &Failure) -> String {
    let worded = |code: &String| format(&format!("refused-{}", code.replace('_', "-")), None, &[]);
    let known = failure.cause.iter().chain([&failure.code]).find_map(worded);
    known.unwrap_or_else(|| tr!("server-refused", detail = failure.error))
}

/// Reads a game. Its fault is worded, and ends with a line feed, by which [`bad_json`] knows it.
pub(crate) fn game_in_json<'de, D: Deserializer<'de>>(from: D) -> Result<AnyRecord, D::Error> {
    let read = String::deserialize(from)?.parse::<AnyRecord>();
    read.map_err(|error| D::Error::custom(explain(error) + "\n"))
}

/// Why a text is not the JSON that it should be.
pub(crate) fn bad_json(error: serde_json::Error) -> String {
    if let Some((fault_of_game, _)) = error.to_string().split_once('\n') {
        return fault_of_game.to_owned();
    }
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        serde_json::error::Category::Eof => tr!("json-cut-short"),
        serde_json::error::Category::Data => tr!("json-unknown", line, column),
        _ => tr!("json-damaged", line, column),
    }
}
