//! Why a move is bad, in plain words.

use std::fmt;

use super::ReviewedMove;
use super::scorer::of_reply;
use crate::game::{Score, Side};
use crate::games::{BoardState, Grid, Ultimate};

/// What a bad move did that the best move does not. It prints as words that follow the move, such
/// as `gives O a free move`. The wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The best move had this proved win.
    #[non_exhaustive]
    MissesWin {
        /// The win.
        win: Score,
    },
    /// The opponent now has this proved win.
    #[non_exhaustive]
    AllowsWin {
        /// The opponent.
        side: Side,
        /// The win.
        win: Score,
    },
    /// The opponent's best reply wins this board, which it could not have won after the best move.
    #[non_exhaustive]
    AllowsBoard {
        /// The opponent.
        side: Side,
        /// The board's number.
        board: usize,
    },
    /// The best move wins this board.
    #[non_exhaustive]
    MissesBoard {
        /// The board's number.
        board: usize,
    },
    /// The opponent may now choose the board.
    #[non_exhaustive]
    GivesFreeMove {
        /// The opponent.
        side: Side,
    },
    /// The best move makes the opponent spend a move on this board, which is already won.
    #[non_exhaustive]
    MissesWastedMove {
        /// The opponent.
        side: Side,
        /// The board's number.
        board: usize,
    },
}

impl Reason {
    /// `reply` is the best answer to the move that was played.
    pub(super) fn find<G: Grid>(
        position: &G,
        mv: &ReviewedMove<G::Move>,
        reply: Option<G::Move>,
    ) -> Option<Reason> {
        let missed = mv
            .best_score
            .plies_to_win()
            .map(|plies| (plies, Reason::MissesWin { win: mv.best_score }));
        // A last move can lose on the count of boards, and leave the opponent nothing to do.
        let allowed = mv.score.plies_to_loss().filter(|&plies| plies > 1);
        let allowed = allowed.map(|plies| {
            (plies, Reason::AllowsWin { side: mv.side.other(), win: of_reply(mv.score) })
        });
        let nearest = missed.into_iter().chain(allowed).min_by_key(|&(plies, _)| plies);
        nearest.map(|(_, reason)| reason).or_else(|| about_boards(position, mv, reply))
    }
}

fn about_boards<G: Grid>(
    position: &G,
    mv: &ReviewedMove<G::Move>,
    reply: Option<G::Move>,
) -> Option<Reason> {
    let opponent = mv.side.other();
    let [played, best] = [mv.played, mv.best].map(|mv| position.play_unchecked(mv));
    let [after_played, after_best] = [played.as_ultimate()?, best.as_ultimate()?];
    let still_at_stake = |board| best.legal_moves().any(|mv| board_won(&best, mv) == Some(board));

    if let Some(board) = board_won(&played, reply?).filter(|&board| !still_at_stake(board)) {
        Some(Reason::AllowsBoard { side: opponent, board })
    } else if let (Some(board), None) =
        (board_won(position, mv.best), board_won(position, mv.played))
    {
        Some(Reason::MissesBoard { board })
    } else if after_played.target().is_none() && after_best.target().is_some() {
        Some(Reason::GivesFreeMove { side: opponent })
    } else if let (Some(board), None) = (won_target(after_best), won_target(after_played)) {
        Some(Reason::MissesWastedMove { side: opponent, board })
    } else {
        None
    }
}

/// The board that `mv` wins.
fn board_won<G: Grid>(position: &G, mv: G::Move) -> Option<usize> {
    let after = position.play_unchecked(mv);
    let [before, after] = [position.as_ultimate()?, after.as_ultimate()?];
    (0..9).find(|&board| is_won(after, board) && !is_won(before, board))
}

fn won_target(position: &Ultimate) -> Option<usize> {
    position.target().filter(|&board| is_won(position, board))
}

fn is_won(position: &Ultimate, board: usize) -> bool {
    matches!(position.board(board), Some(BoardState::Won(_)))
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Reason::MissesWin { win } => format!("misses a {win}"),
            Reason::AllowsWin { side, win } => format!("lets {side} {win}"),
            Reason::AllowsBoard { side, board } => format!("lets {side} win board {board}"),
            Reason::MissesBoard { board } => format!("misses winning board {board}"),
            Reason::GivesFreeMove { side } => format!("gives {side} a free move"),
            Reason::MissesWastedMove { side, board } => {
                format!("misses sending {side} to won board {board}")
            }
        })
    }
}
