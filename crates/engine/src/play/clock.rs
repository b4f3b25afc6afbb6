//! How much time a side has.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const LONGEST: Duration = Duration::from_hours(24);

/// A time for all of a side's moves, and an increment that it gains after each. It reads and
/// prints as minutes and seconds, such as `3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    initial: Duration,
    increment: Duration,
}

/// A time control that cannot be read, or is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is minutes for the game and seconds for each move, such as 3+2 or 0.5+0. \
     It starts above zero, and neither time may pass 24 hours"
)]
#[non_exhaustive]
pub struct TimeControlError;

impl TimeControl {
    /// `initial` for the game, and `increment` more after each move.
    ///
    /// # Errors
    ///
    /// If `initial` is zero, or either is over 24 hours.
    pub fn new(initial: Duration, increment: Duration) -> Result<TimeControl, TimeControlError> {
        let is_in_range = !initial.is_zero() && initial.max(increment) <= LONGEST;
        is_in_range.then_some(TimeControl { initial, increment }).ok_or(TimeControlError)
    }

    /// The time on the clock when a game begins.
    pub fn initial(self) -> Duration {
        self.initial
    }

    /// The time that each move adds.
    pub fn increment(self) -> Duration {
        self.increment
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<TimeControl, TimeControlError> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let times = duration(minutes, 60.0).zip(duration(seconds, 1.0));
        times.map_or(Err(TimeControlError), |(initial, more)| TimeControl::new(initial, more))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.initial.as_secs_f64() / 60.0, self.increment.as_secs_f64())
    }
}

/// A decimal number of units that are `seconds` long.
fn duration(number: &str, seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(number.trim().parse::<f64>().ok()? * seconds).ok()
}

/// One side's clock at some moment. It prints as its face: `2:51`, or `0:09.4` under ten seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    control: TimeControl,
    pub(super) left: Duration,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        Clock { control, left: control.initial }
    }

    /// A clock with this much time left, such as one that a server has reported.
    pub fn with_left(control: TimeControl, left: Duration) -> Clock {
        Clock { control, left }
    }

    /// The time control that it follows.
    pub fn control(self) -> TimeControl {
        self.control
    }

    /// The time that is left.
    pub fn left(self) -> Duration {
        self.left
    }

    /// How long it has to run until its face has changed.
    pub fn until_tick(self) -> Duration {
        let step = if self.left.as_secs() < 10 { 100 } else { 1000 };
        Duration::from_millis((self.left.subsec_millis() % step + 1).into())
    }

    /// As a saved game holds it: `171.25 s of 3+2`.
    pub(crate) fn to_tag(self) -> String {
        format!("{} s of {}", self.left.as_millis() as f64 / 1000.0, self.control)
    }

    pub(crate) fn from_tag(text: &str) -> Option<Clock> {
        let (left, control) = text.split_once("s of")?;
        Some(Clock { control: control.parse().ok()?, left: duration(left, 1.0)? })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.left.as_secs();
        f.pad(&match seconds {
            ..10 => format!("0:0{seconds}.{}", self.left.subsec_millis() / 100),
            10..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
            3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        })
    }
}
