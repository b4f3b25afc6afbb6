//! Checking what Python passes in.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use ninefold::{Limits, Notation, Reader, Side};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::value_error;

/// An integer before its range is checked. It is wide, so that an error can name the range.
pub type Int = i128;

/// The argument called `name`, if it is in `range`.
pub fn within<T>(name: &str, value: Int, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<Int> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        value_error(format!(
            "{name} must be from {} to {}, not {value}",
            range.start(),
            range.end()
        ))
    })
}

pub fn seed(seed: Option<Int>) -> PyResult<Option<u64>> {
    seed.map(|seed| within("seed", seed, 0..=u64::MAX)).transpose()
}

/// Another for each call. The hasher's keys alone would be the same in every fork of a process.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// The level, the rules or the like that `word` names.
pub fn named<T: FromStr<Err: Display>>(word: &str) -> PyResult<T> {
    word.parse().map_err(value_error)
}

pub fn side(word: &str) -> PyResult<Side> {
    let side = Side::BOTH.into_iter().find(|side| side.to_string().eq_ignore_ascii_case(word));
    side.ok_or_else(|| value_error("side must be \"X\" or \"O\""))
}

pub fn reader(rules: Option<&str>, notation: &str) -> PyResult<Reader> {
    Ok(Reader::new().rules(rules.map(named).transpose()?).notation(named::<Notation>(notation)?))
}

/// A text that is short enough for a move or a position, which are read with the GIL held.
pub fn bounded(text: &str) -> PyResult<&str> {
    at_most(1 << 20, text)
}

/// A text that is no longer than a file may be.
pub fn bounded_file(text: &str) -> PyResult<&str> {
    at_most(ninefold_files::MAX_FILE_BYTES, text)
}

fn at_most(bytes: u64, text: &str) -> PyResult<&str> {
    match bytes {
        most if text.len() as u64 > most => {
            Err(value_error(format!("the text is too long: the limit is {} MiB", most >> 20)))
        }
        _ => Ok(text),
    }
}

/// The limits of a search, as keyword arguments give them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct LimitArguments {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl LimitArguments {
    const DEFAULT_TIME: Duration = Duration::from_secs(1);
    /// A time that a clock can add to the present, and nobody waits for.
    const FOR_EVER: f64 = 1e9;

    pub fn new(depth: Option<Int>, nodes: Option<Int>, time: Option<f64>) -> PyResult<Self> {
        let duration = |seconds: f64| match seconds {
            0.0.. => Ok(Duration::from_secs_f64(seconds.min(Self::FOR_EVER))),
            _ => Err(value_error(format!("time must be 0 seconds or more, not {seconds}"))),
        };
        Ok(LimitArguments {
            depth: depth.map(|depth| within("depth", depth, 1..=255)).transpose()?,
            nodes: nodes.map(|nodes| within("nodes", nodes, 1..=u64::MAX)).transpose()?,
            time: time.map(duration).transpose()?,
        })
    }

    /// A search with no limit would never end early in a game of Ultimate.
    pub fn or_default_time(self) -> Self {
        let time = self.time.or((self == Self::default()).then_some(Self::DEFAULT_TIME));
        LimitArguments { time, ..self }
    }

    pub fn limits(self) -> Limits {
        let limits = self.depth.into_iter().fold(Limits::new(), Limits::depth);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        self.time.into_iter().fold(limits, Limits::time)
    }
}

/// Refuses `value`, which should have been `expected`.
pub fn wrong_type(expected: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}
