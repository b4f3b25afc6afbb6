//! The searches that the app has done elsewhere: on a thread in the window, and in a Web Worker
//! on the page. Requests and replies are plain data, and one [`Worker`] answers them all.

mod jobs;
mod worker;

pub(crate) use jobs::Jobs;
use ninefold::{Analysis, GameKind, Grid, History, Merit, Review, ReviewedMove, Role};
use serde::{Deserialize, Serialize};
pub use worker::Worker;

use crate::settings::Dealing;
use crate::view::Cell;

/// Each lane has a worker of its own, and at most one job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    /// What the screen waits for: the AI's move, a deal or a review.
    Main,
    /// Hints, and the scores on the board.
    Advice,
}

impl Lane {
    /// In the order of `as usize`.
    pub const BOTH: [Lane; 2] = [Lane::Main, Lane::Advice];
}

/// Names one run of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// Where it runs.
    pub lane: Lane,
    /// No other job has it.
    pub id: u64,
}

/// A question about a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub(crate) history: AnyHistory,
    pub(crate) task: Task,
}

/// A [`History`] of either game, in a form that can be sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AnyHistory {
    pub game: GameKind,
    /// With its rules.
    pub start: String,
    pub moves: Vec<Cell>,
    /// How many of them were dictated.
    dictated: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The AI's move. The same seed keeps the same player, with what it has found out.
    Move {
        role: Role,
        seed: u64,
        /// The most that its clock allows.
        time: Option<std::time::Duration>,
    },
    Deal {
        dealing: Dealing,
        seed: u64,
    },
    Hint,
    Scores,
    Review,
    /// Whether the last move keeps the win of a puzzle.
    Judge,
    /// Holds the last move against this one.
    Retry {
        best: Cell,
    },
}

/// What a job reports.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) answer: Answer,
    is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Cell),
    /// A position.
    Deal(String),
    Advice(Advice),
    /// The share of a review that is done.
    Progress(f32),
    Review(Review<Cell>),
    Judge(ninefold_lessons::Verdict<Cell>),
    Retry(Box<ReviewedMove<Cell>>),
    /// The request cannot be answered, for this cause.
    Refused(String),
}

/// A hint, or the scores of every move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub analysis: Analysis<Cell>,
    /// What speaks for the best move.
    pub merit: Option<Merit>,
}

impl Reply {
    /// Whether the job has ended.
    pub fn is_last(&self) -> bool {
        self.is_last
    }
}

impl AnyHistory {
    pub fn at<G: Grid>(position: &G) -> AnyHistory {
        AnyHistory { game: G::KIND, start: format!("{position:#}"), moves: Vec::new(), dictated: 0 }
    }

    pub fn of<G: Grid>(history: &History<G>) -> AnyHistory {
        let moves = history.moves().iter().map(|&mv| Cell::of::<G>(mv)).collect();
        AnyHistory { moves, dictated: history.dictated(), ..AnyHistory::at(history.start()) }
    }

    pub fn ask(self, task: Task) -> Request {
        Request { history: self, task }
    }

    pub fn read<G: Grid>(&self) -> Result<History<G>, String> {
        let mut history = History::new(self.start.parse::<G>().map_err(|e| e.to_string())?);
        for cell in &self.moves {
            let mv = cell.to_move::<G>().ok_or("a move is off the board")?;
            history.play(mv).map_err(|error| error.to_string())?;
        }
        history.set_dictated(self.dictated);
        Ok(history)
    }
}
