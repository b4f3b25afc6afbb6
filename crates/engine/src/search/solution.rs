//! What the solver is asked, and what it finds.

use crate::game::{GameResult, Score};

/// What [`Engine::solve_for`](crate::Engine::solve_for) is to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The result, its length and every best move.
    Everything,
    /// The result, and one move that keeps it. That takes much less time.
    Result,
    /// Whether the side to move can force a win in at most this many plies, and with which move.
    /// No slower win is reported.
    WinWithin(u32),
}

/// Why the solver gave up before it had answered its [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum StopReason {
    /// One of the [`Limits`](crate::Limits) was hit.
    #[error("a limit was hit before the proof was complete")]
    Limit,
    /// A line of play lasts longer than 255 plies, or than
    /// [`max_plies_left`](crate::Game::max_plies_left) allows. No more time would help.
    #[error(
        "a line of play outlasts `max_plies_left` or 255 plies: if the game can repeat a position, \
         count its plies and end it in a draw"
    )]
    GameTooLong,
    /// No move achieves what the game's own knowledge says of a position.
    #[error("the game's knowledge contradicts its moves: test it with `check_game`")]
    Contradiction,
}

/// The result of [`Engine::solve`](crate::Engine::solve), or as much of it as is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Solution<M> {
    pub(super) score: Option<Score>,
    pub(super) best_moves: Vec<M>,
    pub(super) known_score: Option<Score>,
    pub(super) best_move: Option<M>,
    pub(super) is_win_ruled_out: bool,
    pub(super) stop_reason: Option<StopReason>,
    pub(super) nodes: u64,
}

impl<M> Solution<M> {
    /// The exact result for the side to move, once it and every best move are proved. It is `None`
    /// if the solver [gave up](Solution::stop_reason), or if less was asked about an unfinished game.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// Every move that achieves the result in that many plies, in the game's own order. There are
    /// none when the game is over or there is no [`score`](Solution::score).
    pub fn best_moves(&self) -> &[M] {
        &self.best_moves
    }

    /// The result for the side to move, as soon as it is proved.
    pub fn result(&self) -> Option<GameResult> {
        self.known_score?.result()
    }

    /// The [`result`](Solution::result) with what is known of its length, such as `win within 43`.
    pub fn known_score(&self) -> Option<Score> {
        self.known_score
    }

    /// One move that achieves the [`known_score`](Solution::known_score).
    pub fn best_move(&self) -> Option<M>
    where
        M: Copy,
    {
        self.best_move
    }

    /// Whether it is proved that the side to move cannot force a win: in that many plies for
    /// [`Question::WinWithin`], and otherwise at all.
    pub fn is_win_ruled_out(&self) -> bool {
        self.is_win_ruled_out
    }

    /// Why the solver gave up, if it did. What it had proved by then is still true.
    pub fn stop_reason(&self) -> Option<StopReason> {
        self.stop_reason
    }

    /// The positions that were visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
