//! What a search finds.

use std::time::Duration;

use crate::game::Score;

/// A move, what it is worth, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<M> {
    pub(super) moves: Vec<M>,
    pub(super) score: Score,
}

impl<M: Copy> Line<M> {
    pub(super) fn new(moves: Vec<M>, score: Score) -> Line<M> {
        Line { moves, score }
    }

    /// The move that this line scores.
    pub fn first_move(&self) -> M {
        self.moves[0]
    }

    /// That move, and then the expected moves of both sides. It may end before the game does.
    pub fn moves(&self) -> &[M] {
        &self.moves
    }

    /// What the move is worth to the side that plays it. A win's plies include the move itself.
    pub fn score(&self) -> Score {
        self.score
    }
}

/// The result of a search, or its state so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<M> {
    pub(crate) lines: Vec<Line<M>>,
    pub(super) proved: Option<Score>,
    pub(super) depth: u32,
    pub(super) nodes: u64,
    pub(super) elapsed: Duration,
}

impl<M: Copy> Analysis<M> {
    /// The move to play.
    pub fn best_move(&self) -> M {
        self.best_line().first_move()
    }

    /// What that move is worth to the side to move.
    pub fn score(&self) -> Score {
        self.best_line().score
    }

    /// The result of the position itself, if that is proved. A move's proved draw or loss does not
    /// settle it while another legal move may be better.
    pub fn proved(&self) -> Option<Score> {
        self.proved
    }

    /// That move's line.
    pub fn best_line(&self) -> &Line<M> {
        &self.lines[0]
    }

    /// The scored moves, best first: one from [`Engine::search`](crate::Engine::search), every
    /// legal move from [`Engine::analyze`](crate::Engine::analyze), or as many as
    /// [`RootMoves`](crate::RootMoves) asks for.
    pub fn lines(&self) -> &[Line<M>] {
        &self.lines
    }

    /// The deepest iteration that was completed, in plies. Proved scores may see further.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions that were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time that was taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
