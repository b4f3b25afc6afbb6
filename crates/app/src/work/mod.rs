//! The searches that the app has done elsewhere: on a thread in the window, and in a Web Worker
//! on the page. Requests and replies are plain data, and one [`Worker`] answers them all.

mod edge;
mod jobs;
mod worker;

pub(crate) use jobs::Jobs;
use ninefold::{Analysis, AnyRecord, Grid, History, Merit, Record, Review, ReviewedMove, Role};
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
    pub(crate) game: Box<AnyRecord>,
    pub(crate) task: Task,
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
    /// Has `max` with this seed think while its opponent is to move.
    Ponder {
        seed: u64,
    },
    Deal {
        dealing: Dealing,
        seed: u64,
    },
    Hint,
    Scores,
    Review,
    /// Whether the last move keeps to the goal of a puzzle.
    Judge(ninefold_lessons::Goal),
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
    Pondered,
    /// A position.
    Deal(String),
    Advice(Advice),
    /// The share of a review that is done.
    Progress(f32),
    /// With what speaks for the best move in each position, against the played one.
    Review(Review<Cell>, Vec<Option<Merit>>),
    Judge(ninefold_lessons::Verdict<Cell>),
    Retry(Box<ReviewedMove<Cell>>),
    /// The request cannot be answered: there is no move to search.
    Refused,
}

/// A hint, or the scores of every move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    pub analysis: Analysis<Cell>,
    /// What speaks for the best move.
    pub merit: Option<Merit>,
}

impl Job {
    /// The job as one number, which is never 0.
    pub fn ticket(self) -> i32 {
        (self.id % i32::MAX as u64) as i32 + 1
    }
}

impl Request {
    /// The rules of its game, if that has a choice of them. They decide which network is needed.
    pub fn rules(&self) -> Option<ninefold::Rules> {
        crate::records::variant(&self.game).1
    }
}

impl Reply {
    /// Whether the job has ended.
    pub fn is_last(&self) -> bool {
        self.is_last
    }
}

impl Task {
    pub fn about<G: Grid>(self, history: History<G>) -> Request {
        Request { game: Box::new(Record::new(history).into()), task: self }
    }
}
