//! How much of a clock one move gets.

use std::time::Duration;

use crate::game::Game;

/// Never spent, since a clock has no grace for a pipe or for a busy machine.
const RESERVE: Duration = Duration::from_millis(50);
/// The most time that a move can be given, by [`Ai::set_time`](crate::Ai::set_time) or by a clock.
pub const MAX_MOVE_TIME: Duration = Duration::from_secs(180);

/// The last plies of a game are never played, or are solved at once.
const FREE_PLIES: u32 = 16;

/// A position with this doubt aims for an even share of the clock. The aim grows a little faster
/// than the doubt, up to `MOST_DOUBT`.
const USUAL_DOUBT: i32 = 170;
const MOST_DOUBT: i32 = 385;
const DOUBT_EXPONENT: f64 = 1.25;
/// Added to every doubt, so that the quietest position still gets some time.
const DOUBT_FLOOR: i32 = 20;
/// The part of its aim after which a search whose best move has settled starts no iteration.
const SETTLED: f64 = 0.47;
/// What a change of the best move adds to that part, and how much of it outlasts an iteration.
const PER_CHANGE: f64 = 0.79;
const FADING: f64 = 0.65;
/// That part shrinks if more of the nodes than this went into the best move, since the others were
/// then easy to refute. It grows if fewer did.
const USUAL_EFFORT: f64 = 0.6;
/// It grows by this percentage for each point by which the winning chance lies below its running
/// average, and shrinks alike, up to `MOST_DROP`.
const PER_DROP: f64 = 4.4;
const MOST_DROP: f64 = 0.075;
/// The weight of the last iteration in that average.
const RECENT: f64 = 0.25;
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
        // Half of the plies are the opponent's, and a game is mostly shorter than it could be.
        let expected = (position.max_plies_left().saturating_sub(FREE_PLIES) / 3).max(4);
        let moves = self.moves_to_go.map_or(expected, |moves| moves.clamp(1, expected));
        let share = self.left.saturating_sub(RESERVE) / moves;
        share.saturating_add(self.increment / 4 * 3).min(self.most())
    }

    /// The increment comes after the move, so it cannot pay for this one.
    fn most(self) -> Duration {
        (self.left.saturating_sub(RESERVE) / 2).min(MAX_MOVE_TIME)
    }
}

/// What a finished iteration says of the best move.
#[derive(Clone, Copy)]
pub(super) struct Iteration {
    pub has_changed: bool,
    /// Its share of the nodes of all iterations so far.
    pub effort: f64,
    pub chance: f64,
}

/// Spends time where it buys the most: in positions that the evaluator is unsure of, and while the
/// best move keeps changing, has close rivals or gets worse.
#[derive(Clone, Copy)]
pub(super) struct TimeManager {
    aim: Duration,
    /// The time from which no iteration is started.
    enough: Duration,
    /// The time at which the search is cut off.
    pub most: Duration,
    /// Counts the changes of the best move, and the recent ones most.
    instability: f64,
    average_chance: Option<f64>,
}

impl TimeManager {
    /// For `position`, whose evaluation has this `doubt`.
    pub fn new(clock: TimeLeft, position: &impl Game, doubt: i32) -> TimeManager {
        let sharpness = f64::from((doubt + DOUBT_FLOOR).min(MOST_DOUBT)) / f64::from(USUAL_DOUBT);
        let aim = clock.even_share(position).mul_f64(sharpness.powf(DOUBT_EXPONENT));
        let (enough, most) = (aim.mul_f64(SETTLED), aim.mul_f64(OVERRUN).min(clock.most()));
        TimeManager { aim, enough, most, instability: 0.0, average_chance: None }
    }

    /// Takes note of a finished iteration.
    pub fn record(&mut self, Iteration { has_changed, effort, chance }: Iteration) {
        self.instability = self.instability * FADING + f64::from(has_changed);
        let average = self.average_chance.get_or_insert(chance);
        let drop = *average - chance;
        *average -= RECENT * drop;
        let concern = USUAL_EFFORT - effort + PER_DROP * drop.clamp(-MOST_DROP, MOST_DROP);
        self.enough = self.aim.mul_f64((SETTLED + PER_CHANGE * self.instability) * concern.exp());
    }

    /// Whether another iteration is worth starting after `elapsed`.
    pub fn allows_iteration(&self, elapsed: Duration) -> bool {
        elapsed < self.enough
    }
}
