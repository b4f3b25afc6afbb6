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
    /// It makes the mover's first two in a row on an open board, and the opponent cannot force a
    /// block in its next two turns. So the opponent can no longer safely send the mover there.
    ThreatensBoard {
        /// The board's number.
        board: usize,
        /// The number of a square of that board that would then win it.
        square: usize,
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
    /// The small board that it is played on or sends the opponent to, if there are small boards.
    pub fn board(self) -> Option<usize> {
        use Tactic::*;
        match self {
            CompletesLine { board, .. }
            | Zugzwang { board }
            | Trap { board, .. }
            | Squeeze { board }
            | WastesMove { board } => Some(board),
            _ => self.contested_board(),
        }
    }

    /// The line of boards that it completes, threatens or stops.
    pub fn line_of_boards(self) -> Option<[usize; 3]> {
        match self {
            Tactic::CompletesLine { boards, .. }
            | Tactic::ThreatensLine { boards, .. }
            | Tactic::StopsLine { boards, .. } => Some(boards),
            _ => None,
        }
    }

    /// Whether this is as good as `other` in the same way, on whichever board or square.
    pub(super) fn matches(self, other: Tactic) -> bool {
        use Tactic::*;
        match (self, other) {
            (CompletesLine { .. } | CompletesFour { .. }, _)
            | (WinsBoard { .. }, BlocksBoard { .. } | ThreatensBoard { .. })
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

    /// The board that it wins, defends or threatens, while the game goes on.
    pub(super) fn contested_board(self) -> Option<usize> {
        match self {
            Tactic::ThreatensLine { board, .. }
            | Tactic::StopsLine { board, .. }
            | Tactic::WinsBoard { board }
            | Tactic::BlocksBoard { board }
            | Tactic::ThreatensBoard { board, .. } => Some(board),
            _ => None,
        }
    }
}
