//! Those who play in a match.

mod answer;
mod built_in;
mod codingame;
mod contestant;
mod entrant;
mod novice;
/// Other values for the constants of a built-in player's search, as `--set` gives them.
#[cfg_attr(feature = "tune", path = "overrides/tunable.rs")]
#[cfg_attr(not(feature = "tune"), path = "overrides/fixed.rs")]
mod overrides;
mod ugi;

use ninefold::{Engine, Five, FiveHeuristic, Grid, History, Turn, Ultimate, UltimateHeuristic};

pub use answer::read_answer;
pub use codingame::lead_in;
pub use contestant::{Contestant, Terms};
pub use entrant::{Entrant, Kind};
#[cfg(not(feature = "tune"))]
pub use overrides::NEEDS_TUNE;
pub use overrides::Overrides;
pub use ugi::Ugi;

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
    G::empty(game.start().rule_set().unwrap_or_default())
}

/// The game so far.
fn history<'a, G: Grid>(turn: &Turn<'a, G>) -> &'a History<G> {
    turn.referee().expect("every turn is in a match").history()
}
