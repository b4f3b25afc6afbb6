#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

mod game;
mod games;
mod names;
mod play;
mod record;
mod review;
mod search;

pub use game::{Game, History, IllegalMove, Outcome, Score, Side, perft};
pub use games::{
    BoardState, Deal, DealError, Five, FiveHeuristic, FiveMove, GameKind, Grid, Network, Notation,
    ParseError, Parsed, Reader, Rules, Ultimate, UltimateHeuristic, UltimateMove,
};
pub use names::UnknownName;
pub use play::{
    Ai, Ending, Human, Level, MAX_MOVE_TIME, Match, Name, NameError, Player, Reply, Role, Seat,
    Step, Turn,
};
pub use record::{AnyRecord, Record};
pub use review::{Judgement, Reason, Review, ReviewedMove};
pub use search::{
    Analysis, Engine, Estimate, Evaluator, Limits, Line, SettingError, Solution, StopHandle,
};
