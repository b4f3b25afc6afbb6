//! What a move achieves.

use crate::games::FiveMove;

/// Something that a move achieves, which can be checked on the board.
///
/// Boards are those of [`Ultimate`](crate::Ultimate), and a line of boards is in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Tactic {
    /// It wins the game with this line of boards.
    CompletesLine {
        /// The board that it wins.
        board: usize,
        /// The line.
        boards: [usize; 3],
    },
    /// It sends the opponent to a board on which every move allows a win in one.
    Zugzwang {
        /// The board's number.
        board: usize,
    },
    /// It wins the second board of a line whose third the mover can still win.
    ThreatensLine {
        /// The board that it wins.
        board: usize,
        /// The line.
        boards: [usize; 3],
    },
    /// It leaves the opponent no way to win the board that it lacks for a line.
    StopsLine {
        /// That board.
        board: usize,
        /// The line.
        boards: [usize; 3],
    },
    /// It wins a board.
    WinsBoard {
        /// The board's number.
        board: usize,
    },
    /// The opponent can be held on one board, whatever it plays there.
    Trap {
        /// The board's number.
        board: usize,
        /// For at least this many turns.
        turns: usize,
    },
    /// It sends the opponent to a board on which every move gives away a board or a free move.
    Squeeze {
        /// The board's number.
        board: usize,
    },
    /// It makes the opponent spend a move on a board that is already won.
    WastesMove {
        /// The board's number.
        board: usize,
    },
    /// It takes the one square with which the opponent would have won a board.
    BlocksBoard {
        /// The board's number.
        board: usize,
    },
    /// It makes the mover's first two in a row on an open board, so that the opponent can no
    /// longer send it there safely.
    ThreatensBoard {
        /// The board's number.
        board: usize,
    },
    /// It leaves the mover two squares that would win a board, where it had at most one.
    ForksBoard {
        /// The board's number.
        board: usize,
    },
    /// It takes the square that names its own board, and so makes the opponent play there too.
    KeepsOnBoard {
        /// The board's number.
        board: usize,
    },
    /// It makes four in a row in [`Five`](crate::Five).
    CompletesFour {
        /// The square that it marks.
        square: FiveMove,
    },
    /// It takes the one square with which the opponent would have made four.
    BlocksFour {
        /// That square.
        square: FiveMove,
    },
    /// It threatens four on two squares, and the opponent has no four of its own to make.
    Fork {
        /// The square that it marks.
        square: FiveMove,
        /// Two squares that would then make four.
        threats: [FiveMove; 2],
    },
    /// It starts a run of threats that must each be blocked, and that ends in a fork.
    RunOfThreats {
        /// The square that it marks.
        square: FiveMove,
    },
    /// It takes a square on which the opponent would have had a fork.
    StopsFork {
        /// That square.
        square: FiveMove,
    },
}

impl Tactic {
    /// The small boards that it concerns: its own, and then the others of its line of boards.
    pub fn boards(self) -> Vec<usize> {
        use Tactic::*;
        match self {
            CompletesLine { board, boards }
            | ThreatensLine { board, boards }
            | StopsLine { board, boards } => {
                [board].into_iter().chain(boards.into_iter().filter(|&it| it != board)).collect()
            }
            Zugzwang { board }
            | Trap { board, .. }
            | Squeeze { board }
            | WastesMove { board }
            | KeepsOnBoard { board } => vec![board],
            _ => Vec::from_iter(self.contested_board()),
        }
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
}
