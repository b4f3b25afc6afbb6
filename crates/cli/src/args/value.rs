//! Parsers of single values, for `#[arg(value_parser = …)]`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::{Five, GameKind, Grid, Level, MAX_MOVE_TIME, Notation, Role, Rules, SettingError};

/// `five` or `ultimate`.
pub fn game() -> impl TypedValueParser<Value = GameKind> {
    one_of(GameKind::ALL.iter().map(|&kind| PossibleValue::new(kind.name())))
}

/// `original`, `standard` or `codingame`.
pub fn rules() -> impl TypedValueParser<Value = Rules> {
    one_of(Rules::ALL.iter().map(|rules| PossibleValue::new(rules.name()).help(rules.summary())))
}

/// What plain numbers may mean.
pub fn notation() -> impl TypedValueParser<Value = Notation> {
    notations(Notation::NUMERIC)
}

/// One of these notations.
pub fn notations(list: &'static [Notation]) -> impl TypedValueParser<Value = Notation> {
    one_of(list.iter().map(|notation| PossibleValue::new(notation.name()).help(notation.summary())))
}

/// A level of the AI.
pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.iter().map(|level| PossibleValue::new(level.name())))
}

/// `human`, or a level.
pub fn player() -> impl TypedValueParser<Value = Role> {
    one_of(ninefold_app::defaults::roles().map(|role| PossibleValue::new(role.name())))
}

/// The number of marks in a deal.
pub fn prefill() -> impl TypedValueParser<Value = usize> {
    one_of(["2", "4", "6", "8"].into_iter().map(PossibleValue::new))
}

/// A number of games, or the number of one.
pub fn games(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|&games| games > 0).ok_or("expected a whole number from 1 up")
}

/// A time such as `500ms` or `2s`.
pub fn time(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(text).map_err(|error| match error {
        humantime::DurationError::NumberOverflow => "that is too long".to_owned(),
        _ => "a time is a number with a unit, such as 500ms or 2s".to_owned(),
    })
}

/// A time that the AI may take for a move in a game.
pub fn move_time(text: &str) -> Result<Duration, String> {
    let time = time(text)?;
    if time > MAX_MOVE_TIME { Err(SettingError::MoveTime.to_string()) } else { Ok(time) }
}

/// A number of threads that the engine accepts.
pub fn threads(text: &str) -> anyhow::Result<usize> {
    Ok(useful_threads(text.parse()?)?)
}

/// As many of `threads` as there are cores for. More would only slow the search and use up memory.
pub fn useful_threads(threads: usize) -> Result<usize, SettingError> {
    Five::engine().set_threads(threads)?;
    Ok(thread::available_parallelism().map_or(threads, |cores| threads.min(cores.get())))
}

/// A number that differs in each call and each run.
pub fn random() -> u64 {
    RandomState::new().hash_one(())
}

/// One of a few words, which help and completions list.
fn one_of<T>(words: impl Iterator<Item = PossibleValue>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}
