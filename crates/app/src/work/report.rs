//! A review, in a form that can be sent.

use ninefold::{Grid, Judgement, Review, ReviewedMove, Side};
use serde::{Deserialize, Serialize};

use super::{Worth, cells};
use crate::view::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// X's, at the start and after each move.
    pub chances: Vec<f64>,
    pub moves: Vec<Verdict>,
    /// Of X and of O.
    pub accuracy: [Option<f64>; 2],
    /// The indices of the moves that decided the game: of X, of O, and of either.
    pub moments: [Vec<usize>; 3],
    pub is_forced_win: bool,
}

/// What a review makes of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    /// An index into [`Judgement::ALL`].
    judgement: Option<usize>,
    /// Words that follow the move.
    pub reason: Option<String>,
    /// The played move and the best one, each with the play that is expected to follow.
    pub lines: [Vec<Cell>; 2],
    pub worth: Worth,
    pub best_worth: Worth,
}

impl Report {
    pub fn of<G: Grid>(review: &Review<G::Move>) -> Report {
        Report {
            chances: review.chances(Side::X),
            moves: review.moves().iter().map(Verdict::of::<G>).collect(),
            accuracy: Side::BOTH.map(|side| review.accuracy(side)),
            moments: [Some(Side::X), Some(Side::O), None].map(|side| review.deciding_moments(side)),
            is_forced_win: review.is_forced_win(),
        }
    }
}

impl Verdict {
    pub fn of<G: Grid>(mv: &ReviewedMove<G::Move>) -> Verdict {
        Verdict {
            judgement: Judgement::ALL.iter().position(|&it| Some(it) == mv.judgement()),
            reason: mv.reason().map(|reason| reason.to_string()),
            lines: [mv.line(), mv.best_line()].map(cells::<G>),
            worth: mv.score().into(),
            best_worth: mv.best_score().into(),
        }
    }

    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::ALL.get(self.judgement?).copied()
    }

    pub fn played(&self) -> Cell {
        self.lines[0][0]
    }

    pub fn best(&self) -> Cell {
        self.lines[1][0]
    }
}
