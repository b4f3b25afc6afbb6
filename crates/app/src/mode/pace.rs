//! Showing moves that are already known one at a time, so that they can be followed.

use std::time::Duration;

const MOVE_TIME: Duration = Duration::from_millis(650);

pub(super) struct Pace {
    /// How many moves are on the board.
    pub shown: usize,
    /// When the next one is due, while it runs.
    due: Option<Duration>,
}

impl Pace {
    pub fn still(shown: usize) -> Pace {
        Pace { shown, due: None }
    }

    pub fn running(shown: usize, now: Duration) -> Pace {
        Pace { shown, due: Some(now + MOVE_TIME) }
    }

    /// Goes on through a game of `len` moves, and says when to do so again.
    pub fn wake(&mut self, len: usize, now: Duration) -> Option<Duration> {
        if self.due.is_some_and(|due| due <= now) {
            *self = Pace::running(self.shown + 1, now);
        }
        if self.shown >= len {
            *self = Pace::still(len);
        }
        self.due
    }
}
