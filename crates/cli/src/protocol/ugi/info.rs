//! The `info` lines of a search.

use std::fmt::Display;

use ninefold::{Analysis, Line, Score};

/// A line for each move that was scored. They are numbered if there are several.
pub fn info<M: Copy + Display>(analysis: &Analysis<M>) -> String {
    let (depth, nodes, elapsed) = (analysis.depth(), analysis.nodes(), analysis.elapsed());
    let (time, nps) =
        (elapsed.as_millis(), u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let text = |(line, rank): (&Line<M>, usize)| {
        let rank =
            if analysis.lines().len() > 1 { format!(" multipv {rank}") } else { String::new() };
        // `cp 0` alone could be an even estimate.
        let wdl = if line.score() == Score::DRAW { " wdl 0 1000 0" } else { "" };
        let moves: Vec<_> = line.moves().iter().map(ToString::to_string).collect();
        let (score, pv) = (score(line.score()), moves.join(" "));
        format!(
            "info depth {depth}{rank} score {score} time {time} nodes {nodes} nps {nps}{wdl} pv {pv}"
        )
    };
    analysis.lines().iter().zip(1..).map(text).collect::<Vec<_>>().join("\n")
}

/// As in UCI, `mate` counts the mover's moves rather than plies.
fn score(score: Score) -> String {
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => format!("mate {}", plies.div_ceil(2)),
        (_, Some(plies)) => format!("mate -{}", plies.div_ceil(2)),
        _ => format!("cp {}", score.estimate().unwrap_or(0)),
    }
}
