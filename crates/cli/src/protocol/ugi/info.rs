//! The `info` lines of a search.

use std::fmt::Display;

use ninefold::{Analysis, GameResult, Line, Score};

use crate::draw::move_list;

/// The `cp` of a move that is proved to lose, which is as low as an estimate can be.
const LOST: i32 = -20_000;

/// A line for each move that was scored. They are numbered if there are several.
pub fn info<M: Copy + Display>(analysis: &Analysis<M>) -> String {
    let (depth, nodes, elapsed) = (analysis.depth(), analysis.nodes(), analysis.elapsed());
    let (time, nps) =
        (elapsed.as_millis(), u128::from(nodes) * 1_000_000 / elapsed.as_micros().max(1));
    let text = |(line, rank): (&Line<M>, usize)| {
        // The first line is read as the position's score, and the others as their moves'.
        let proved = if rank == 1 { analysis.proved() } else { Some(line.score()) };
        let ((score, wdl), pv) = (score(line.score(), proved), move_list(line.moves()));
        let rank =
            if analysis.lines().len() > 1 { format!(" multipv {rank}") } else { String::new() };
        format!(
            "info depth {depth}{rank} score {score} time {time} nodes {nodes} nps {nps}{wdl} pv {pv}"
        )
    };
    analysis.lines().iter().zip(1..).map(text).collect::<Vec<_>>().join("\n")
}

/// The `score` and `wdl` fields. A move's draw or loss is only a bound, unless the same is `proved`
/// of what the line stands for. As in UCI, `mate` counts the mover's moves rather than plies.
fn score(of_move: Score, proved: Option<Score>) -> (String, &'static str) {
    let moves = |score: Score| score.plies().unwrap_or(0).div_ceil(2);
    match (of_move.result(), proved.filter(|proved| proved.result() == of_move.result())) {
        (None, _) => (format!("cp {}", of_move.estimate().unwrap_or(0)), ""),
        (Some(GameResult::Win), _) => (format!("mate {}", moves(of_move)), ""),
        (Some(GameResult::Loss), Some(loss)) => (format!("mate -{}", moves(loss)), ""),
        (Some(GameResult::Loss), None) => (format!("cp {LOST} lowerbound"), ""),
        (Some(_), Some(_)) => ("cp 0".to_owned(), " wdl 0 1000 0"),
        (Some(_), None) => ("cp 0 lowerbound".to_owned(), ""),
    }
}
