//! One row of the explorer.

use super::GameCounts;
use crate::game::Score;
use crate::games::{Grid, Ultimate, UltimateMove};
use crate::search::Limits;

/// The search behind a move's chance. Early in a game, more would tell little more.
const NODES: u64 = 20_000;

/// A move that [`Openings`](super::Openings) knows, with the moves that are the same by symmetry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningMove {
    /// The lowest first.
    pub(super) moves: Vec<UltimateMove>,
    pub(super) after: Ultimate,
    pub(super) knowledge: Knowledge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Knowledge {
    Played(GameCounts),
    Forced(Score),
}

impl OpeningMove {
    /// The move. Of several that are the same, it is the one with the lowest number.
    pub fn mv(&self) -> UltimateMove {
        self.moves[0]
    }

    /// The other moves that lead to a rotation or a reflection of the same position.
    pub fn same_as(&self) -> &[UltimateMove] {
        &self.moves[1..]
    }

    /// How the games ended for the side that plays it. They are all that reached its position, in
    /// any order of moves. A move of the forced win has none.
    pub fn counts(&self) -> Option<GameCounts> {
        match self.knowledge {
            Knowledge::Played(counts) => Some(counts),
            Knowledge::Forced(_) => None,
        }
    }

    /// In the tree of the forced win, what it is worth to the side that plays it.
    pub fn forced(&self) -> Option<Score> {
        match self.knowledge {
            Knowledge::Played(_) => None,
            Knowledge::Forced(score) => Some(score),
        }
    }

    /// The engine's [winning chance](Score::chance) for the side that plays it. This searches for a
    /// few milliseconds, and gives the same each time.
    pub fn chance(&self) -> f64 {
        if let Some(score) = self.forced() {
            return score.chance();
        }
        let (mut engine, limits) =
            (Ultimate::engine().with_small_table(), Limits::new().nodes(NODES));
        let reply = engine.search(&self.after.canonical(), &limits, |_| {});
        1.0 - reply.expect("no opening ends a game").position_score().chance()
    }
}
