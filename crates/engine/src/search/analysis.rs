//! What a search finds.

use std::time::Duration;

use crate::game::Score;

/// A move, what it is worth, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound(deserialize = "M: serde::Deserialize<'de>")))]
pub struct Line<M> {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "non_empty"))]
    pub(crate) moves: Vec<M>,
    pub(crate) score: Score,
}

impl<M: Copy> Line<M> {
    pub(crate) fn new(moves: Vec<M>, score: Score) -> Line<M> {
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

    /// The same with each move converted.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Line<T> {
        Line { moves: self.moves.into_iter().map(convert).collect(), score: self.score }
    }
}

/// The result of a search, or its state so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound(deserialize = "M: serde::Deserialize<'de>")))]
pub struct Analysis<M> {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "non_empty"))]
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

    /// What the position is worth: its [proved](Analysis::proved) result, or else the best move's
    /// score as an estimate.
    pub fn position_score(&self) -> Score {
        self.proved.unwrap_or(Score::from_estimate(self.score().value()))
    }

    /// The best move's line.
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

    /// The same with each move converted.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Analysis<T> {
        let Analysis { proved, depth, nodes, elapsed, .. } = self;
        let lines = self.lines.into_iter().map(|line| line.map(&convert)).collect();
        Analysis { lines, proved, depth, nodes, elapsed }
    }
}

/// Reads a list whose first item is relied on.
#[cfg(feature = "serde")]
fn non_empty<'de, D: serde::Deserializer<'de>, T: serde::Deserialize<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    let items: Vec<T> = serde::Deserialize::deserialize(from)?;
    let empty = || serde::de::Error::invalid_length(0, &"at least one item");
    Some(items).filter(|items| !items.is_empty()).ok_or_else(empty)
}
