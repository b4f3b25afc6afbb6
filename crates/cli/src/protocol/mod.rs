//! Playing for another program, over standard input and output.

pub mod codingame;
pub mod ugi;

use ninefold::{Ai, Grid, Level, Limits};

/// The strongest AI, with the work done that its first search would otherwise do on the clock.
///
/// Its seed is fixed, so that a bot author can repeat a search that is limited by depth or nodes.
fn ready_ai<G: Grid>(empty: &G) -> Ai<G> {
    let mut ai = Ai::at_level(Level::Max, 0);
    ai.choose(empty, &Limits::new().depth(1), |_| {});
    ai
}
