//! Scores, at the lengths that there is room for.

use ninefold::Score;

use crate::{msg, tr};

/// `win in 7`, `loss within 12`, `draw` or `54%`.
pub fn plain(score: Score) -> String {
    let exact = score.is_exact();
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => tr!("score-win", plies, exact),
        (_, Some(plies)) => tr!("score-loss", plies, exact),
        _ if exact => tr!("score-draw"),
        // 0% and 100% would read as proofs.
        _ => super::percent(score.chance().clamp(0.01, 0.99)),
    }
}

/// Alone in a sentence: `win in 7` or `54% winning chance`.
pub fn spelled_out(score: Score) -> String {
    score.estimate().map_or_else(|| plain(score), |_| tr!("score-chance", chance = plain(score)))
}

/// On two short lines: `win` and `in 7`, `loss` and `≤12`, or only `draw` or `54%`.
pub fn stacked(score: Score) -> (String, Option<String>) {
    let exact = score.is_exact();
    let lines = match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => msg!("score-win-stacked", plies, exact),
        (_, Some(plies)) => msg!("score-loss-stacked", plies, exact),
        _ => return (plain(score), None),
    };
    (lines.text, Some(lines.detail))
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
