//! What a side can do in a game, and what can come of it.

use crate::diagnostic;
use crate::game::{IllegalMove, IllegalMoveKind, Outcome, Side};

/// What a side asks of the [`Referee`](crate::Referee). Only a move has to wait for its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Act<M> {
    /// Plays this move. That declines the other side's offer.
    Move(M),
    /// Gives up.
    Resign,
    /// Loses for a fault, such as a bot's crash.
    Forfeit,
    /// Makes an offer, in place of any that is open. If both sides offer a draw, it is agreed.
    Offer(Offer),
    /// Accepts the other side's offer.
    Accept,
    /// Turns down the other side's offer.
    Decline,
}

/// What one side proposes to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Offer {
    /// To end the game as a draw.
    Draw,
    /// To take back the last move of the side that asks, and any answer to it.
    Takeback,
}

/// Why an [`Act`] was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The rules do not allow the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The game has ended, perhaps just now on time.
    #[error("the game is over")]
    GameOver,
    /// This side is to move, and not the one that tried.
    #[error("it is {0}'s turn")]
    OutOfTurn(Side),
    /// The other side has offered nothing.
    #[error("there is no offer to answer")]
    NoOffer,
    /// The side has not chosen a move yet.
    #[error("there is no move to take back")]
    NothingToTakeBack,
}

impl From<Refusal> for IllegalMove {
    fn from(refusal: Refusal) -> IllegalMove {
        match refusal {
            Refusal::Illegal(illegal) => illegal,
            Refusal::GameOver => IllegalMove::game_over(),
            Refusal::OutOfTurn(side) => {
                let cause = diagnostic!("out-of-turn", side; "{refusal}");
                IllegalMove::of_kind(IllegalMoveKind::OutOfTurn, cause)
            }
            other => IllegalMove::of_kind(IllegalMoveKind::OutOfTurn, other.to_string().into()),
        }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It was played to its end.
    Played(Outcome),
    /// This side gave up.
    Resigned(Side),
    /// The players agreed to a draw.
    Agreed,
    /// This side lost for a fault, such as a bot's illegal move.
    Forfeited(Side),
    /// This side's clock ran out.
    OutOfTime(Side),
}

impl Ending {
    /// The result.
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Played(outcome) => outcome,
            Ending::Resigned(side) | Ending::Forfeited(side) | Ending::OutOfTime(side) => {
                Outcome::Win(side.other())
            }
            Ending::Agreed => Outcome::Draw,
        }
    }
}
