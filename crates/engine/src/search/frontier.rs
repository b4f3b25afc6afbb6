//! The stack of proof-number search.

use super::entries::Numbers;
use super::table::Key;
use super::value::Edge;
use crate::game::Game;

/// The open moves of all nodes of the current line.
pub(super) struct Frontier<G: Game> {
    pub moves: Vec<OpenMove<G>>,
    /// The key and the target of each node of the line.
    pub line: Vec<(Key, i32)>,
    /// The node count at which to look again for what other threads have settled.
    pub next_look: u64,
    /// The first ply of the line that another thread is known to have settled.
    pub settled_ply: Option<usize>,
}

impl<G: Game> Frontier<G> {
    pub fn new() -> Frontier<G> {
        Frontier { moves: Vec::new(), line: Vec::new(), next_look: 0, settled_ply: None }
    }
}

/// A move that is neither proved nor disproved yet.
pub(super) struct OpenMove<G: Game> {
    pub mv: G::Move,
    pub after: G,
    pub key: Key,
    /// Whether its proof belongs in the cache, and not in the table.
    pub is_cached: bool,
    pub edge: Edge,
    /// For the side that plays the move.
    pub numbers: Numbers,
}
