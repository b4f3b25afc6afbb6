//! How much of a clock one move gets.

use std::time::Duration;

use crate::game::Game;

/// Never spent, since a clock has no grace for a pipe or for a busy machine.
const RESERVE: Duration = Duration::from_millis(50);
/// The most time that a move can be given, by [`Ai::set_time`](crate::Ai::set_time) or by a clock.
pub const MAX_MOVE_TIME: Duration = Duration::from_secs(180);

/// A position with at least `SHARP_DOUBT` aims for this many even shares of the clock, and a quieter
/// one for proportionally fewer.
const SHARP_SHARES: f64 = 2.0;
const SHARP_DOUBT: i32 = 300;
/// Added to every doubt, so that the quietest position still gets some time.
const DOUBT_FLOOR: i32 = 20;
/// The part of its aim after which a search whose best move has settled starts no iteration.
const SETTLED: f64 = 0.6;
/// What a change of the best move adds to that part, and how much of it outlasts an iteration.
const PER_CHANGE: f64 = 0.5;
const FADING: f64 = 0.7;
/// An iteration is cut off at this many times the aim.
const OVERRUN: f64 = 3.0;

/// A player's clock at the start of a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeLeft {
    pub left: Duration,
    pub increment: Duration,
    /// The moves until the clock is filled again.
    pub moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// What a move gets if all are given the same.
    pub fn even_share(self, position: &impl Game) -> Duration {
        // Half of the plies are the opponent's, and about half of the rest are never played or are
        // solved at once.
        let expected = (position.max_plies_left() / 4).max(4);
        let moves = self.moves_to_go.map_or(expected, |moves| moves.clamp(1, expected));
        let share = self.left.saturating_sub(RESERVE) / moves;
        share.saturating_add(self.increment / 4 * 3).min(self.most())
    }

    /// The increment comes after the move, so it cannot pay for this one.
    fn most(self) -> Duration {
        (self.left.saturating_sub(RESERVE) / 2).min(MAX_MOVE_TIME)
    }
}

/// Spends time where it buys the most: in positions that the evaluator is unsure of, and while the
/// best move keeps changing.
#[derive(Clone, Copy)]
pub(super) struct TimeManager {
    aim: Duration,
    /// The time at which the search is cut off.
    pub most: Duration,
    /// Counts the changes of the best move, and the recent ones most.
    instability: f64,
}

impl TimeManager {
    /// For `position`, whose evaluation has this `doubt`.
    pub fn new(clock: TimeLeft, position: &impl Game, doubt: i32) -> TimeManager {
        let sharpness = f64::from((doubt + DOUBT_FLOOR).min(SHARP_DOUBT)) / f64::from(SHARP_DOUBT);
        let aim = clock.even_share(position).mul_f64(SHARP_SHARES * sharpness);
        TimeManager { aim, most: aim.mul_f64(OVERRUN).min(clock.most()), instability: 0.0 }
    }

    /// Takes note of a finished iteration.
    pub fn record(&mut self, has_best_move_changed: bool) {
        self.instability = self.instability * FADING + f64::from(has_best_move_changed);
    }

    /// Whether another iteration is worth starting after `elapsed`.
    pub fn allows_iteration(&self, elapsed: Duration) -> bool {
        elapsed < self.aim.mul_f64(SETTLED + PER_CHANGE * self.instability)
    }
}
