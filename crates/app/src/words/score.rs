//! Scores, at the lengths that there is room for.

use ninefold::Score;

/// A proved win or loss: `win` or `loss`, and its plies.
fn decided(score: Score) -> Option<(&'static str, u32)> {
    let win = score.plies_to_win().map(|plies| ("win", plies));
    win.or(score.plies_to_loss().map(|plies| ("loss", plies)))
}

/// Alone in a sentence: `win in 7` or `54% winning chance`.
pub fn spelled_out(score: Score) -> String {
    match score.estimate() {
        Some(_) => format!("{score} winning chance"),
        None => score.to_string(),
    }
}

/// On two short lines: `win` and `in 7`, `loss` and `≤12`, or only `draw` or `54%`.
pub fn stacked(score: Score) -> (String, Option<String>) {
    let length = if score.is_exact() { "in " } else { "≤" };
    match decided(score) {
        Some((result, plies)) => (result.to_owned(), Some(format!("{length}{plies}"))),
        None => (score.to_string(), None),
    }
}

/// In at most ten columns: `win in 7`, `loss ≤12`, `draw` or `54%`.
pub fn short(score: Score) -> String {
    match stacked(score) {
        (result, Some(length)) => format!("{result} {length}"),
        (whole, None) => whole,
    }
}

/// In at most four columns: `W7`, `L≤12`, `draw` or `54%`.
pub fn brief(score: Score) -> String {
    let limit = if score.is_exact() { "" } else { "≤" };
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => format!("W{limit}{plies}"),
        (_, Some(plies)) => format!("L{limit}{plies}"),
        _ => score.to_string(),
    }
}
