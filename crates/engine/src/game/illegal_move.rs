//! Why a move cannot be played.

use crate::{Diagnostic, diagnostic};

/// A move that the rules do not allow. Its message names the cause.
#[derive(Clone, Debug, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct IllegalMove {
    kind: IllegalMoveKind,
    reason: Diagnostic,
}

/// The cause of an [`IllegalMove`], for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMoveKind {
    /// The game has ended.
    GameOver,
    /// The square already holds a mark.
    SquareTaken,
    /// The player was sent to another board.
    WrongBoard,
    /// The board is won or full, and cannot be played on.
    BoardClosed,
    /// The side that tried to move is not to move, or a program plays it.
    OutOfTurn,
    /// Any other cause, as from [`IllegalMove::new`].
    Other,
}

impl IllegalMove {
    /// An error that reads as `reason`, for a game that overrides [`Game::play`](crate::Game::play).
    pub fn new(reason: impl Into<String>) -> Self {
        Self::of_kind(IllegalMoveKind::Other, reason.into().into())
    }

    /// The cause.
    pub fn kind(&self) -> IllegalMoveKind {
        self.kind
    }

    pub(crate) fn of_kind(kind: IllegalMoveKind, reason: Diagnostic) -> Self {
        Self { kind, reason }
    }

    pub(crate) fn game_over() -> Self {
        Self::of_kind(IllegalMoveKind::GameOver, diagnostic!("game-over"; "the game is over"))
    }
}

/// Errors that read alike are equal, so one from [`IllegalMove::new`] can stand for any.
impl PartialEq for IllegalMove {
    fn eq(&self, other: &Self) -> bool {
        self.reason.to_string() == other.reason.to_string()
    }
}

impl From<IllegalMove> for Diagnostic {
    fn from(illegal: IllegalMove) -> Diagnostic {
        illegal.reason
    }
}
