//! How much time a player has.

use std::str::FromStr;
use std::time::Duration;

use ninefold::{MAX_MOVE_TIME, SettingError};

const MAX_CLOCK_HOURS: u64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    PerMove(Duration),
    /// A time for the whole game, which gains the `increment` after each move.
    Clock {
        left: Duration,
        increment: Duration,
    },
}

impl TimeControl {
    /// The most that the next move may take.
    pub fn limit(self) -> Duration {
        match self {
            TimeControl::PerMove(time) | TimeControl::Clock { left: time, .. } => time,
        }
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<TimeControl, String> {
        let time = |text: &str| {
            humantime::parse_duration(text.trim())
                .map_err(|_| "expected a time such as 20ms or 2s, or a clock such as 10s+0.1s")
        };
        let Some((left, increment)) = text.split_once('+') else {
            let time = Some(time(text)?).filter(|&time| time <= MAX_MOVE_TIME);
            return time.map(TimeControl::PerMove).ok_or(SettingError::MoveTime.to_string());
        };
        let (left, increment) = (time(left)?, time(increment)?);
        if left.is_zero() || left.max(increment) > Duration::from_hours(MAX_CLOCK_HOURS) {
            return Err(format!(
                "a clock must start above zero, and neither of its times may pass \
                 {MAX_CLOCK_HOURS} hours"
            ));
        }
        Ok(TimeControl::Clock { left, increment })
    }
}

/// A player's time as a game goes on.
#[derive(Clone, Copy)]
pub struct Timer {
    pub control: Option<TimeControl>,
    /// How far the clock is below zero. The grace is thus given once, and not on every move.
    pub overdrawn: Duration,
}

impl Timer {
    pub fn new(control: Option<TimeControl>) -> Timer {
        Timer { control, overdrawn: Duration::ZERO }
    }

    /// Accounts for a move.
    pub fn spend(&mut self, time: Duration) {
        if let Some(TimeControl::Clock { left, increment }) = &mut self.control {
            let (credit, debit) = (*left + *increment, self.overdrawn + time);
            (*left, self.overdrawn) = (credit.saturating_sub(debit), debit.saturating_sub(credit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_gains_its_increment_and_remembers_its_debt() {
        let mut timer = Timer::new("1s+0.1s".parse().ok());
        let after_moves = [300, 950, 0].map(|ms| {
            timer.spend(Duration::from_millis(ms));
            (timer.control.unwrap().limit().as_millis(), timer.overdrawn.as_millis())
        });
        assert_eq!(after_moves, [(800, 0), (0, 50), (50, 0)]);
    }
}
