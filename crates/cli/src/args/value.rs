//! Parsers of single values, for `#[arg(value_parser = …)]`.

use std::error::Error;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold::{Five, GameKind, Grid, MAX_MOVE_TIME, Rules, SettingError};

/// `five` or `ultimate`.
pub fn game() -> impl TypedValueParser<Value = GameKind> {
    one_of(GameKind::ALL.iter().map(|&kind| PossibleValue::new(kind.name())))
}

/// `original`, `standard` or `codingame`.
pub fn rules() -> impl TypedValueParser<Value = Rules> {
    one_of(Rules::ALL.iter().map(|rules| PossibleValue::new(rules.name()).help(rules.summary())))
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
    let threads = text.parse()?;
    Five::engine().set_threads(threads)?;
    Ok(threads)
}

/// One of a few words, which help and completions list.
fn one_of<T>(words: impl Iterator<Item = PossibleValue>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse::<T>())
}
