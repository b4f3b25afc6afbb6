//! Why a move is bad.

use super::reason_kind::ReasonKind;
use super::tactic::Tactic;
use crate::game::{Score, Side};

/// What a bad move did that the best move does not, with all that is needed to show it on a board:
/// a [tactic](Reason::tactic) in a [line](Reason::line) of play, a [forced win](Reason::win), or
/// the one and then the other. It prints as English words that follow the move, such as
/// `gives O a free move`. The wording may change.
///
/// ```
/// use ninefold::{Five, Reader, ReasonKind, Review, StopHandle, Tactic};
///
/// let game = Reader::new().history::<Five>(Some("xxx../oo.../o..../...../....x"), "24")?;
/// let review = Review::of(&game, &StopHandle::new(), |_, _| {}).unwrap();
/// let reason = review.moves()[0].reason().unwrap();
/// assert_eq!(reason.kind(), ReasonKind::LeavesThreat);
/// assert_eq!(reason.tactic(), Some((1, Tactic::CompletesFour { square: "4".parse()? })));
/// assert_eq!(reason.to_string(), "leaves X's threat on square 4 standing");
/// # Ok::<(), ninefold::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reason<M> {
    pub(super) kind: ReasonKind,
    pub(super) side: Side,
    pub(super) line: Vec<M>,
    pub(super) tactic: Option<(usize, Tactic)>,
    pub(super) win: Option<Score>,
    pub(super) finish: Option<Finish>,
}

/// How the line of a forced win ends in [`Ultimate`](crate::Ultimate). Another defence may lose in
/// another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Finish {
    /// With this line of boards, in rising order.
    Line([usize; 3]),
    /// With no line but more boards, under [`Rules::CodinGame`](crate::Rules::CodinGame).
    MoreBoards,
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

    /// The side that does what the reason tells of: the mover if it is
    /// [something missed](ReasonKind::is_miss), and otherwise the opponent.
    pub fn actor(&self) -> Side {
        if self.kind.is_miss() { self.side } else { self.side.other() }
    }

    /// The play that shows it, and no more. It starts with the best move if the reason is
    /// [something missed](ReasonKind::is_miss), and otherwise with the played one.
    pub fn line(&self) -> &[M] {
        &self.line
    }

    /// The index of the move of the line that makes the point, and what that move achieves. There
    /// is none in a game that is not built in.
    pub fn tactic(&self) -> Option<(usize, Tactic)> {
        self.tactic
    }

    /// The proved win of the [`actor`](Reason::actor), counted from its first move in the line.
    pub fn win(&self) -> Option<Score> {
        self.win
    }

    /// How that win ends, if the line shows it.
    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// The same with each move converted.
    pub fn map<T>(self, convert: impl Fn(M) -> T) -> Reason<T> {
        let Reason { kind, side, line, tactic, win, finish } = self;
        Reason { kind, side, line: line.into_iter().map(convert).collect(), tactic, win, finish }
    }
}
