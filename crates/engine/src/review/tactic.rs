//! What a move achieves.

use super::{five, ultimate};
use crate::game::Side;
use crate::games::{FiveMove, Grid};

/// Something that a move achieves, which can be checked on the board. It is no part of the API, and
/// is public only so that the tests can check it.
///
/// Boards are those of [`Ultimate`](crate::Ultimate), and a line of boards is in rising order.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tactic {
    /// It wins the game with this line of boards.
    #[non_exhaustive]
    CompletesLine {
        /// The board that it wins.
        board: usize,
        /// The line.
        boards: [usize; 3],
    },
    /// It sends the opponent to a board on which every move allows a win in one.
    #[non_exhaustive]
    Zugzwang {
        /// The board's number.
        board: usize,
    },
    /// It wins the second board of a line whose third the mover can still win.
    #[non_exhaustive]
    ThreatensLine {
        /// The board that it wins.
        board: usize,
        /// The line.
        boards: [usize; 3],
    },
    /// It leaves the opponent no way to win the board that it lacks for a line.
    #[non_exhaustive]
    StopsLine {
        /// That board.
        board: usize,
        /// The line.
        boards: [usize; 3],
    },
    /// It wins a board.
    #[non_exhaustive]
    WinsBoard {
        /// The board's number.
        board: usize,
    },
    /// The opponent can be held on one board, whatever it plays there.
    #[non_exhaustive]
    Trap {
        /// The board's number.
        board: usize,
        /// For at least this many turns.
        turns: usize,
    },
    /// It sends the opponent to a board on which every move gives away a board or a free move.
    #[non_exhaustive]
    Squeeze {
        /// The board's number.
        board: usize,
    },
    /// It makes the opponent spend a move on a board that is already won.
    #[non_exhaustive]
    WastesMove {
        /// The board's number.
        board: usize,
    },
    /// It takes the one square with which the opponent would have won a board.
    #[non_exhaustive]
    BlocksBoard {
        /// The board's number.
        board: usize,
    },
    /// It makes the mover's first two in a row on an open board, so that the opponent can no
    /// longer send it there safely.
    #[non_exhaustive]
    ThreatensBoard {
        /// The board's number.
        board: usize,
    },
    /// It leaves the mover two squares that would win a board, where it had at most one.
    #[non_exhaustive]
    ForksBoard {
        /// The board's number.
        board: usize,
    },
    /// It takes the square that names its own board, and so makes the opponent play there too.
    #[non_exhaustive]
    KeepsOnBoard {
        /// The board's number.
        board: usize,
    },
    /// It makes four in a row in [`Five`](crate::Five).
    #[non_exhaustive]
    CompletesFour {
        /// The square that it marks.
        square: FiveMove,
    },
    /// It takes the one square with which the opponent would have made four.
    #[non_exhaustive]
    BlocksFour {
        /// That square.
        square: FiveMove,
    },
    /// It threatens four on two squares, and the opponent has no four of its own to make.
    #[non_exhaustive]
    Fork {
        /// The square that it marks.
        square: FiveMove,
        /// Two squares that would then make four.
        threats: [FiveMove; 2],
    },
    /// It starts a run of threats that must each be blocked, and that ends in a fork.
    #[non_exhaustive]
    RunOfThreats {
        /// The square that it marks.
        square: FiveMove,
    },
    /// It takes a square on which the opponent would have had a fork.
    #[non_exhaustive]
    StopsFork {
        /// That square.
        square: FiveMove,
    },
}

impl Tactic {
    /// All that the legal move `mv` achieves, the weightiest first.
    pub(super) fn all<G: Grid>(position: &G, mv: G::Move) -> Vec<Tactic> {
        match position.as_ultimate() {
            Some(position) => ultimate::tactics(position, ultimate::same_move::<G>(mv)),
            None => five::tactics(position, mv),
        }
    }

    /// All that the side to move could achieve with one move or another.
    pub(super) fn open_to<G: Grid>(position: &G) -> Vec<Tactic> {
        position.legal_moves().flat_map(|mv| Tactic::all(position, mv)).collect()
    }

    /// Whether this is as good as `other` in the same way, on whichever board or square.
    pub(super) fn matches(self, other: Tactic) -> bool {
        use Tactic::*;
        match (self, other) {
            (CompletesLine { .. } | CompletesFour { .. }, _)
            | (WinsBoard { .. }, BlocksBoard { .. } | ThreatensBoard { .. } | ForksBoard { .. })
            | (Fork { .. }, RunOfThreats { .. }) => true,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    /// Whether it wins the game by force.
    pub(super) fn is_decisive(self) -> bool {
        use Tactic::*;
        matches!(
            self,
            CompletesLine { .. }
                | Zugzwang { .. }
                | CompletesFour { .. }
                | Fork { .. }
                | RunOfThreats { .. }
        )
    }

    /// The board that it wins, defends or threatens, if that is all that it does.
    pub(super) fn contested_board(self) -> Option<usize> {
        match self {
            Tactic::WinsBoard { board }
            | Tactic::BlocksBoard { board }
            | Tactic::ThreatensBoard { board }
            | Tactic::ForksBoard { board } => Some(board),
            _ => None,
        }
    }

    /// False for a fight over a board that is of no use to either side.
    pub(super) fn matters_in<G: Grid>(self, position: &G) -> bool {
        position.as_ultimate().zip(self.contested_board()).is_none_or(|(position, board)| {
            Side::BOTH.into_iter().any(|side| ultimate::counts_for(position, side, board))
        })
    }
}
