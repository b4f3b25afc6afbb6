//! Why a move is bad, in plain words.

use std::fmt;

use super::Tactic;
use super::words::{Form, line};
use crate::game::{Score, Side};

/// What a bad move did that the best move does not. It prints as words that follow the move, such
/// as `gives O a free move`. The wording may change.
///
/// Most reasons are finer than the variants that are listed here, and can only be printed.
// The hidden variants change as the review improves. Only the tests match on them.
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
    /// The opponent's best reply wins this board. After the best move it could have won none.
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
    /// The opponent's best reply does this. No reply to the best move does anything of the kind.
    #[doc(hidden)]
    #[non_exhaustive]
    Allows {
        /// The opponent.
        side: Side,
        /// What its reply does.
        tactic: Tactic,
    },
    /// The best move does this, and the played one does nothing of the kind.
    #[doc(hidden)]
    #[non_exhaustive]
    Misses {
        /// The side that moved.
        side: Side,
        /// What the best move does.
        tactic: Tactic,
    },
    /// The opponent does this early in the played move's line, and does less of the kind in as much
    /// of the best move's line.
    #[doc(hidden)]
    #[non_exhaustive]
    AllowsLater {
        /// The opponent.
        side: Side,
        /// What it does.
        tactic: Tactic,
        /// The index in the line of the move that does it.
        ply: usize,
    },
    /// The mover does this early in the best move's line, and does less of the kind in as much of
    /// the played move's line.
    #[doc(hidden)]
    #[non_exhaustive]
    MissesLater {
        /// The side that moved.
        side: Side,
        /// What it does.
        tactic: Tactic,
        /// The index in the line of the move that does it.
        ply: usize,
    },
    /// In the played move's line the mover must play on one board for several turns in a row, and
    /// in the best move's line it need not.
    #[doc(hidden)]
    #[non_exhaustive]
    AllowsHold {
        /// The opponent.
        side: Side,
        /// The board's number.
        board: usize,
    },
    /// In the best move's line the opponent must play on one board for several turns in a row, and
    /// in the played move's line it need not.
    #[doc(hidden)]
    #[non_exhaustive]
    MissesHold {
        /// The opponent.
        side: Side,
        /// The board's number.
        board: usize,
    },
    /// The opponent now has this proved win, and the played move's line shows how it ends.
    #[doc(hidden)]
    #[non_exhaustive]
    AllowsFinish {
        /// The opponent.
        side: Side,
        /// The win.
        win: Score,
        /// The line of boards or the fork with which it ends.
        finish: Tactic,
    },
    /// The best move had this proved win, and its line shows how that ends.
    #[doc(hidden)]
    #[non_exhaustive]
    MissesFinish {
        /// The win.
        win: Score,
        /// The line of boards or the fork with which it ends.
        finish: Tactic,
    },
}

/// When a side makes the move at this index of a line, in its own turns.
fn when(ply: usize) -> String {
    match ply.div_ceil(2) {
        1 => " next turn".to_owned(),
        turns => format!(" in {turns} turns"),
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Reason::AllowsFinish { side, win, finish: Tactic::CompletesLine { boards, .. } } => {
                format!("opens the {} to {side}, for a {win}", line(boards))
            }
            Reason::AllowsFinish { side, win, finish: Tactic::Fork { square, .. } } => {
                format!("lets {side} build up to a fork on square {square}, for a {win}")
            }
            Reason::MissesFinish { win, finish: Tactic::CompletesLine { boards, .. } } => {
                format!("gives up the {}, and with it a {win}", line(boards))
            }
            Reason::MissesFinish { win, finish: Tactic::Fork { square, .. } } => {
                format!("misses building up to a fork on square {square}, for a {win}")
            }
            Reason::MissesWin { win } | Reason::MissesFinish { win, .. } => {
                format!("misses a {win}")
            }
            Reason::AllowsWin { side, win } | Reason::AllowsFinish { side, win, .. } => {
                format!("lets {side} {win}")
            }
            Reason::AllowsBoard { side, board } => format!("lets {side} win board {board}"),
            Reason::MissesBoard { board } => format!("misses winning board {board}"),
            Reason::GivesFreeMove { side } => format!("gives {side} a free move"),
            Reason::MissesWastedMove { side, board } => {
                format!("misses sending {side} to waste a move on won board {board}")
            }
            Reason::Allows { side, tactic: Tactic::CompletesFour { square } } => {
                format!("leaves {side}'s threat on square {square} standing")
            }
            Reason::Misses { side, tactic: Tactic::BlocksBoard { board } } => {
                format!("leaves {}'s two in a row on board {board} standing", side.other())
            }
            Reason::Allows { side, tactic } | Reason::AllowsLater { side, tactic, ply: 1 } => {
                format!("lets {side} {}", tactic.words(side, Form::Plain, ""))
            }
            Reason::Misses { side, tactic } => {
                format!("misses {}", tactic.words(side, Form::Gerund, ""))
            }
            Reason::AllowsLater { side, tactic, ply } => {
                format!("leads to {side} {}", tactic.words(side, Form::Gerund, &when(ply)))
            }
            Reason::MissesLater { side, tactic, ply } => {
                format!(
                    "misses play in which {side} {}",
                    tactic.words(side, Form::Present, &when(ply))
                )
            }
            Reason::AllowsHold { side, board } => {
                format!("lets {side} keep sending {} back to board {board}", side.other())
            }
            Reason::MissesHold { side, board } => {
                format!("misses the chance to keep sending {side} back to board {board}")
            }
        })
    }
}
