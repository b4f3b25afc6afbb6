//! What searches find, in a form that can be sent.

use ninefold::{Analysis, Grid, Line, Score};
use serde::{Deserialize, Serialize};

use super::cells;
use crate::view::Cell;
use crate::words::score;

/// A score, for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Worth {
    /// `win in 7` or `54%`.
    pub text: String,
    /// The same on two short lines.
    pub stacked: (String, Option<String>),
    pub chance: f64,
    pub is_loss: bool,
}

impl From<Score> for Worth {
    fn from(score: Score) -> Worth {
        Worth {
            text: score.to_string(),
            stacked: score::stacked(score),
            chance: score.chance(),
            is_loss: score.plies_to_loss().is_some(),
        }
    }
}

/// A hint, or the scores of every move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// Best first.
    pub lines: Vec<ScoredLine>,
    /// `None` once every score is exact.
    pub depth: Option<u32>,
    /// Words that follow the best move, and say what it does.
    pub why: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ScoredLine {
    /// At least one.
    pub moves: Vec<Cell>,
    pub worth: Worth,
}

impl Advice {
    pub fn of<G: Grid>(analysis: &Analysis<G::Move>) -> Advice {
        let scored = |line: &Line<G::Move>| ScoredLine {
            moves: cells::<G>(line.moves()),
            worth: line.score().into(),
        };
        let exact = analysis.lines().iter().all(|line| line.score().is_exact());
        Advice {
            lines: analysis.lines().iter().map(scored).collect(),
            depth: (!exact).then(|| analysis.depth()),
            why: None,
        }
    }

    pub fn best(&self) -> &ScoredLine {
        &self.lines[0]
    }
}
