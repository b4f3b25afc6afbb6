//! Those who play in a match.

mod answer;
mod built_in;
mod check;
mod codingame;
mod entrant;
mod novice;
mod overrides;
mod program;
mod ugi;

use std::time::Duration;

use ninefold::{Engine, Five, FiveHeuristic, Grid, History, Side, Ultimate, UltimateHeuristic};

pub use answer::read_answer;
pub use check::check;
pub use codingame::lead_in;
pub use entrant::{Entrant, Kind};
#[cfg(not(feature = "tune"))]
pub use overrides::NEEDS_TUNE;
pub use overrides::Overrides;
pub use program::Terms;

use crate::fault::Fault;
use crate::process::Deadline;
use crate::time_control::TimeControl;

/// What the arena needs of a game beyond [`Grid`].
pub trait Playable: Grid {
    /// An engine with the hand-written evaluation.
    fn heuristic_engine() -> Engine<Self>;
}

impl Playable for Five {
    fn heuristic_engine() -> Engine<Five> {
        Engine::new(FiveHeuristic::new())
    }
}

impl Playable for Ultimate {
    fn heuristic_engine() -> Engine<Ultimate> {
        Engine::new(UltimateHeuristic::new())
    }
}

/// The empty board under the rules of `game`.
fn empty_board<G: Grid>(game: &History<G>) -> G {
    G::empty(game.start().as_ultimate().map(Ultimate::rules).unwrap_or_default())
}

/// What a player is told when it is to move.
#[derive(Clone, Copy)]
pub struct Turn {
    pub time: Option<TimeControl>,
    pub opponents_time: Option<TimeControl>,
    /// When the referee stops waiting.
    pub deadline: Deadline,
}

/// A player as the referee sees it. It plays one game after another.
pub trait Player<G: Grid> {
    /// Gets ready, off the clock, to play `side` after `opening`.
    fn begin(&mut self, opening: &History<G>, side: Side, seed: u64) -> Result<(), Fault>;

    /// From its next game on, a built-in player searches with these values.
    #[cfg(feature = "tune")]
    fn set_overrides(&mut self, _: Overrides) {}

    /// How long the next move may take, before the referee's grace, if its time control allows
    /// `limit`.
    fn time(&self, limit: Option<Duration>) -> Option<Duration> {
        limit
    }

    /// The time for starting up that the next move has on top, off the clock.
    fn start_time(&self) -> Duration {
        Duration::ZERO
    }

    /// The next move, which the referee has yet to check.
    fn choose(&mut self, game: &History<G>, turn: Turn) -> Result<G::Move, Fault>;

    /// The game is over, perhaps because this player `forfeited` it.
    fn end(&mut self, _forfeited: bool) {}
}
