//! Why a move is bad.

use super::tactic::Tactic;
use crate::game::{Score, Side};

/// What a bad move did that the best move does not, with all that is needed to show it on a board.
/// It prints as English words that follow the move, such as `gives O a free move`. The wording may
/// change.
///
/// ```
/// use ninefold::{Five, Reader, ReasonKind, Review, StopHandle, Tactic};
///
/// let game = Reader::new().history::<Five>(Some("xxx../oo.../o..../...../....x"), "24")?;
/// let review = Review::of(&game, &StopHandle::new(), |_, _| {}).unwrap();
/// let reason = review.moves()[0].reason().unwrap();
/// let square = "4".parse()?;
/// assert_eq!(reason.kind(), ReasonKind::Allows { tactic: Tactic::CompletesFour { square } });
/// assert_eq!(reason.squares(), [square]);
/// assert_eq!(reason.to_string(), "leaves X's threat on square 4 standing");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason<M> {
    pub(super) kind: ReasonKind,
    pub(super) side: Side,
    pub(super) squares: Vec<M>,
    pub(super) boards: Vec<usize>,
    pub(super) line: Vec<M>,
}

impl<M> Reason<M> {
    /// What is wrong with the move.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The side that made the move.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The squares to point at: the move of the [`line`](Reason::line) that does what the reason
    /// says, and then those that it threatens. For a hold they are the moves of the side that is
    /// held. There are none in a game that is not built in.
    pub fn squares(&self) -> &[M] {
        &self.squares
    }

    /// The small boards to point at, the one that is named first.
    pub fn boards(&self) -> &[usize] {
        &self.boards
    }

    /// The play that shows it. It starts with the best move if the reason is
    /// [something missed](ReasonKind::is_miss), and otherwise with the played one.
    pub fn line(&self) -> &[M] {
        &self.line
    }

    /// The same with each move converted.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Reason<T> {
        let [squares, line] =
            [self.squares, self.line].map(|moves| moves.into_iter().map(&convert).collect());
        Reason { kind: self.kind, side: self.side, squares, boards: self.boards, line }
    }
}

/// What a [`Reason`] says. The opponent does what a move *allows*, and the mover could have done
/// what it *misses*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ReasonKind {
    /// The opponent now has a proved win.
    AllowsWin {
        /// The win, for the opponent.
        win: Score,
        /// The line of boards or the fork with which it ends, if the line shows that.
        finish: Option<Tactic>,
    },
    /// The best move had a proved win.
    MissesWin {
        /// The win.
        win: Score,
        /// The line of boards or the fork with which it ends, if the line shows that.
        finish: Option<Tactic>,
    },
    /// The opponent's best reply does this. No reply to the best move does anything of the kind.
    Allows {
        /// What the reply does.
        tactic: Tactic,
    },
    /// The best move does this, and the played one does nothing of the kind.
    Misses {
        /// What the best move does.
        tactic: Tactic,
    },
    /// The opponent does this early in the played move's line, and does less of the kind in as much
    /// of the best move's line.
    AllowsLater {
        /// What it does.
        tactic: Tactic,
        /// The index in the line of the move that does it.
        ply: usize,
    },
    /// The mover does this early in the best move's line, and does less of the kind in as much of
    /// the played move's line.
    MissesLater {
        /// What it does.
        tactic: Tactic,
        /// The index in the line of the move that does it.
        ply: usize,
    },
    /// In the played move's line the mover must play on one board for several turns in a row, and
    /// in the best move's line it need not.
    AllowsHold {
        /// The board's number.
        board: usize,
    },
    /// In the best move's line the opponent must play on one board for several turns in a row, and
    /// in the played move's line it need not.
    MissesHold {
        /// The board's number.
        board: usize,
    },
    /// The opponent may now choose the board.
    GivesFreeMove,
}

impl ReasonKind {
    /// Whether it is about what the best move would have done.
    pub fn is_miss(self) -> bool {
        use ReasonKind::*;
        matches!(self, MissesWin { .. } | Misses { .. } | MissesLater { .. } | MissesHold { .. })
    }

    /// The tactic that it names, if any.
    pub fn tactic(self) -> Option<Tactic> {
        use ReasonKind::*;
        match self {
            AllowsWin { finish, .. } | MissesWin { finish, .. } => finish,
            Allows { tactic } | Misses { tactic } => Some(tactic),
            AllowsLater { tactic, .. } | MissesLater { tactic, .. } => Some(tactic),
            AllowsHold { .. } | MissesHold { .. } | GivesFreeMove => None,
        }
    }
}
