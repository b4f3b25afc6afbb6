//! Those who play in a match.

mod built_in;
mod codingame;
mod entrant;
mod novice;
mod ugi;

use std::time::Duration;

use ninefold::{Engine, Five, FiveHeuristic, Grid, History, Side, Ultimate, UltimateHeuristic};

pub use entrant::{Entrant, Kind};

use crate::fault::Fault;
use crate::process::Deadline;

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

/// A player as the referee sees it. It plays one game after another.
pub trait Player<G: Grid> {
    /// Gets ready, off the clock, to play `side` after `opening`.
    fn begin(&mut self, opening: &History<G>, side: Side, seed: u64) -> Result<(), Fault>;

    /// How long the next move may take, before the referee's grace.
    fn time(&self) -> Option<Duration>;

    /// The next move, which the referee has yet to check.
    fn choose(&mut self, game: &History<G>, deadline: Deadline) -> Result<G::Move, Fault>;

    /// The game is over, perhaps because this player `forfeited` it.
    fn end(&mut self, _forfeited: bool) {}
}
