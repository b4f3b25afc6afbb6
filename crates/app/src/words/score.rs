//! Scores, at the lengths that there is room for.

use ninefold::{Score, Wdl};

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

/// The same beside the evaluation bar, whose chance of a win is another figure: `expected score 54%`.
pub(crate) fn expected(score: Score) -> String {
    score.estimate().map_or_else(|| plain(score), |_| tr!("score-expected", chance = plain(score)))
}

/// A `text` that names `scores` and, if one of them is a percentage, what that means.
pub(crate) fn explained(text: String, scores: &[Score]) -> String {
    if scores.iter().all(|score| score.estimate().is_none()) {
        return text;
    }
    let next = tr!("score-meaning");
    tr!("reason-sentences", text, next)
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

/// Win, draw and loss as whole percentages that add up to 100. Only a proof has one of 100.
pub fn percentages(wdl: Wdl) -> [u32; 3] {
    let shares = [wdl.win, wdl.draw, wdl.loss];
    let mut whole =
        shares.map(|share| if share < 1.0 { (100.0 * share).min(99.0) as u32 } else { 100 });
    // The points that are left over go to the largest remainders.
    for _ in whole.iter().sum::<u32>()..100 {
        let remainder = |index: &usize| 100.0 * shares[*index] - f64::from(whole[*index]);
        let open = (0..3).filter(|&index| whole[index] < 99);
        if let Some(index) = open.max_by(|a, b| remainder(a).total_cmp(&remainder(b))) {
            whole[index] += 1;
        }
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_add_up_and_keep_100_for_proofs() {
        for ([win, draw, loss], expected) in [
            ([0.336, 0.335, 0.329], [34, 33, 33]),
            ([0.999, 0.0009, 0.0001], [99, 1, 0]),
            ([0.0, 1.0, 0.0], [0, 100, 0]),
        ] {
            assert_eq!(percentages(Wdl { win, draw, loss }), expected);
        }
    }
}
