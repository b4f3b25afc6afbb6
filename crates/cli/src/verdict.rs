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

/// A score that stands alone in a sentence: `win in 7` or `54% winning chance`.
pub fn spelled_out(score: Score) -> String {
    match score.estimate() {
        Some(_) => format!("{score} winning chance"),
        None => score.to_string(),
    }
}

/// A score in at most ten columns: `win in 7`, `loss ≤12`, `draw` or `54%`.
pub fn short(score: Score) -> String {
    score.to_string().replace("within ", "≤")
}

/// A score in at most four columns: `W7`, `L≤12`, `draw` or `54%`.
pub fn brief(score: Score) -> String {
    let limit = if score.is_exact() { "" } else { "≤" };
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => format!("W{limit}{plies}"),
        (_, Some(plies)) => format!("L{limit}{plies}"),
        _ => score.to_string(),
    }
}

/// What there is to say about a finished position.
pub fn game_over(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("The game is over: {side} wins"),
        Outcome::Draw => "The game is over: it is a draw".to_owned(),
    }
}
