//! How much time a player has.

use std::str::FromStr;
use std::time::Duration;

use ninefold::{Clock, MAX_MOVE_TIME, SettingError, TimeControl};

/// The most that a [`TimeControl`] allows.
const LONGEST_CLOCK: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeLimit {
    PerMove(Duration),
    Clock(TimeControl),
}

impl TimeLimit {
    /// The most that the first move may take.
    pub fn initial(self) -> Duration {
        match self {
            TimeLimit::PerMove(time) => time,
            TimeLimit::Clock(control) => control.initial(),
        }
    }

    /// The clock for the referee to keep, if this is one. It starts with the `grace` on top, which
    /// is thus given once, and not on every move.
    pub fn with_grace(self, grace: Duration) -> Option<TimeControl> {
        let TimeLimit::Clock(control) = self else { return None };
        let initial = control.initial().saturating_add(grace).min(LONGEST_CLOCK);
        TimeControl::new(initial, control.increment()).ok()
    }

    /// What players are told of that clock: its time without the grace, and its increment.
    pub fn without_grace(self, clock: Clock) -> (Duration, Duration) {
        let grace = clock.control().initial() - self.initial();
        (clock.left().saturating_sub(grace), clock.control().increment())
    }
}

impl FromStr for TimeLimit {
    type Err = String;

    fn from_str(text: &str) -> Result<TimeLimit, String> {
        let time = |text: &str| {
            humantime::parse_duration(text.trim())
                .map_err(|_| "expected a time such as 20ms or 2s, or a clock such as 10s+0.1s")
        };
        let Some((initial, increment)) = text.split_once('+') else {
            let time = Some(time(text)?).filter(|&time| time <= MAX_MOVE_TIME);
            return time.map(TimeLimit::PerMove).ok_or(SettingError::MoveTime.to_string());
        };
        let range = "a clock must start above zero, and neither of its times may pass 24 hours";
        Ok(TimeLimit::Clock(TimeControl::new(time(initial)?, time(increment)?).or(Err(range))?))
    }
}
