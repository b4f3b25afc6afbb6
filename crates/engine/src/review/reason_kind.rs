//! The kinds of mistake.

use crate::names::named;

/// What a [`Reason`](crate::Reason) is about. The opponent does what a move *allows*, and the mover
/// could have done what it *misses*. Reads and prints as its [name](ReasonKind::name).
///
/// A move that changes a proved result has the kind of its first step, such as `GivesFreeMove`, if
/// that is plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ReasonKind {
    /// The opponent now has a proved win.
    AllowsWin,
    /// The best move had a proved win.
    MissesWin,
    /// It sends the opponent to a board that the opponent then wins.
    GivesBoard,
    /// It lets the opponent choose the board.
    GivesFreeMove,
    /// The opponent wins a board within three turns, in some other way.
    LosesBoard,
    /// The best move wins a board, at once or within three turns.
    MissesBoard,
    /// The opponent sends the mover to a board that has no safe square.
    AllowsSqueeze,
    /// The mover could have sent the opponent to such a board.
    MissesSqueeze,
    /// The opponent makes two in a row that the mover cannot soon block.
    AllowsTwo,
    /// The best move makes such a two in a row.
    MissesTwo,
    /// The opponent blocks the mover's two in a row, or its line of boards.
    AllowsBlock,
    /// The best move blocks the opponent's.
    MissesBlock,
    /// The opponent can hold the mover on one board.
    AllowsTrap,
    /// The best move holds the opponent on one board.
    MissesTrap,
    /// The opponent makes the mover play on a board that is already won.
    AllowsWastedMove,
    /// The best move makes the opponent play on such a board.
    MissesWastedMove,
    /// The opponent makes four in a row at once.
    LeavesThreat,
    /// The opponent forces its way to two threats of four.
    AllowsFork,
    /// The best move forces its way to two threats of four.
    MissesFork,
}

impl ReasonKind {
    /// Every kind.
    pub const ALL: &[ReasonKind] = &[
        ReasonKind::AllowsWin,
        ReasonKind::MissesWin,
        ReasonKind::GivesBoard,
        ReasonKind::GivesFreeMove,
        ReasonKind::LosesBoard,
        ReasonKind::MissesBoard,
        ReasonKind::AllowsSqueeze,
        ReasonKind::MissesSqueeze,
        ReasonKind::AllowsTwo,
        ReasonKind::MissesTwo,
        ReasonKind::AllowsBlock,
        ReasonKind::MissesBlock,
        ReasonKind::AllowsTrap,
        ReasonKind::MissesTrap,
        ReasonKind::AllowsWastedMove,
        ReasonKind::MissesWastedMove,
        ReasonKind::LeavesThreat,
        ReasonKind::AllowsFork,
        ReasonKind::MissesFork,
    ];

    /// The word for this kind in commands and files, such as `gives-board`.
    pub const fn name(self) -> &'static str {
        match self {
            ReasonKind::AllowsWin => "allows-win",
            ReasonKind::MissesWin => "misses-win",
            ReasonKind::GivesBoard => "gives-board",
            ReasonKind::GivesFreeMove => "gives-free-move",
            ReasonKind::LosesBoard => "loses-board",
            ReasonKind::MissesBoard => "misses-board",
            ReasonKind::AllowsSqueeze => "allows-squeeze",
            ReasonKind::MissesSqueeze => "misses-squeeze",
            ReasonKind::AllowsTwo => "allows-two",
            ReasonKind::MissesTwo => "misses-two",
            ReasonKind::AllowsBlock => "allows-block",
            ReasonKind::MissesBlock => "misses-block",
            ReasonKind::AllowsTrap => "allows-trap",
            ReasonKind::MissesTrap => "misses-trap",
            ReasonKind::AllowsWastedMove => "allows-wasted-move",
            ReasonKind::MissesWastedMove => "misses-wasted-move",
            ReasonKind::LeavesThreat => "leaves-threat",
            ReasonKind::AllowsFork => "allows-fork",
            ReasonKind::MissesFork => "misses-fork",
        }
    }

    /// Whether it is about what the best move would have done.
    pub fn is_miss(self) -> bool {
        self.name().starts_with("misses")
    }
}

named!(ReasonKind, "kind of reason");
