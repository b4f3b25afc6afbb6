//! What brute force has found out about a position.

use std::fmt;

use crate::game::{Game, Score};

/// The score lies from `worst` to `best`.
#[derive(Clone, Copy)]
pub(super) struct Truth {
    pub worst: Score,
    pub best: Score,
    /// The plies of the longest line that was followed.
    pub longest: u32,
    /// Whether every line was followed to its end.
    pub is_whole: bool,
}

impl Truth {
    /// What is plain without trying a move.
    pub fn at_sight<G: Game>(position: &G) -> Truth {
        match position.outcome() {
            Some(outcome) => {
                let score = Score::of_outcome(outcome, position.side_to_move());
                Truth { worst: score, best: score, longest: 0, is_whole: true }
            }
            None => {
                let (worst, best) = (Score::loss_in(1), Score::win_in(1));
                Truth { worst, best, longest: 1, is_whole: false }
            }
        }
    }

    /// The truth about the move that led here, for the side that played it.
    pub fn backed_up(self, keeps_turn: bool) -> Truth {
        let [worst, best] = [self.worst, self.best].map(one_ply_later);
        let (worst, best) =
            if keeps_turn { (worst, best) } else { (best.flipped(), worst.flipped()) };
        Truth { worst, best, longest: self.longest + 1, ..self }
    }

    /// The truth about a choice between two moves.
    pub fn or(self, other: Truth) -> Truth {
        Truth {
            worst: self.worst.max(other.worst),
            best: self.best.max(other.best),
            longest: self.longest.max(other.longest),
            is_whole: self.is_whole && other.is_whole,
        }
    }

    /// Whether the score may lie from `worst` to `best`.
    pub fn allows(self, worst: Score, best: Score) -> bool {
        worst.value() <= self.best.value() && self.worst.value() <= best.value()
    }
}

fn one_ply_later(score: Score) -> Score {
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => Score::win_in(plies + 1),
        (_, Some(plies)) => Score::loss_in(plies + 1),
        _ => score,
    }
}

impl fmt::Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.worst == self.best {
            write!(f, "a {}", self.worst)
        } else {
            write!(f, "between a {} and a {}", self.worst, self.best)
        }
    }
}
