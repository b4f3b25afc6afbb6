//! Scores and results, in words and as JSON.

use ninefold::{GameResult, Outcome, Score, Solution};
use serde::Serialize;

/// The JSON fields that say what is proved about a position or a move.
#[derive(Serialize)]
pub struct Verdict {
    result: &'static str,
    /// Only if the length is proved as well.
    plies: Option<u32>,
}

impl Verdict {
    pub fn new(score: Option<Score>) -> Verdict {
        let plies = score.filter(|score| score.is_exact()).and_then(Score::plies);
        Verdict { result: word(score.and_then(Score::result)), plies }
    }

    /// The length comes only with the whole answer.
    pub fn of_solution<M>(solution: &Solution<M>) -> Verdict {
        Verdict { result: word(solution.result()), ..Verdict::new(solution.score()) }
    }
}

fn word(result: Option<GameResult>) -> &'static str {
    result.map_or("unknown", GameResult::name)
}

/// The winning chance to three places, which is more than an estimate is good for.
pub fn chance(score: Score) -> f64 {
    let rounded = (score.chance() * 1000.0).round() / 1000.0;
    // 0 and 1 are kept for proofs.
    if score.estimate().is_some() { rounded.clamp(0.001, 0.999) } else { rounded }
}

/// What there is to say about a finished position.
pub fn game_over(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("The game is over: {side} wins"),
        Outcome::Draw => "The game is over: it is a draw".to_owned(),
    }
}
