//! The search beside the iterative search of the `minimax` crate.

use std::io;
use std::time::Duration;

use minimax::IterativeOptions;
use ninefold::{
    Engine, Evaluator, Five, FiveHeuristic, Game, Grid, Limits, Rules, Score, UltimateHeuristic,
};
use ninefold_bench::{deals, five_table, middle_games};
use serde_json::Value;

use super::adapter::{Setup, TABLE_MIB};
use super::level_field::{FullWidth, Unproved};
use super::ratio;
use crate::report::{Report, milliseconds};
use crate::sections::timed;

/// Of the peer's options, these mixes did best on one game or another. All of them run.
fn tuned_setups() -> [Setup; 3] {
    let mtdf = IterativeOptions::new().with_mtdf();
    let striding = mtdf.with_double_step_increment().with_countermoves();
    [mtdf, striding, striding.with_countermove_history()]
        .map(|options| Setup { options, sorted: true })
}

pub fn to_depth(depth: u8, report: Report) -> io::Result<()> {
    let caption = "Time to a depth at full width beside minimax, with its default options and \
                   with its best\nBoth get the same rules, evaluation and table size";
    let columns = [
        "game",
        "depth",
        "same_scores",
        "ninefold_ms",
        "default_ms",
        "ratio",
        "best_ms",
        "best_ratio",
    ];
    let table = report.table("peer_search", caption, columns)?;
    table.row(race("five", FiveHeuristic::new(), &deals(), depth - 1)?)?;
    for &rules in Rules::ALL {
        table.row(race(rules.name(), UltimateHeuristic::new(), &middle_games(rules), depth)?)?;
    }
    Ok(())
}

fn race<G: Game, E: Evaluator<G> + Copy>(
    game: &str,
    evaluator: E,
    positions: &[G],
    depth: u8,
) -> io::Result<[Value; 8]> {
    let mut engine = Engine::new(FullWidth(evaluator));
    engine.set_table_size(TABLE_MIB).map_err(io::Error::other)?;
    let limits = Limits::new().depth(depth.into());
    let (our_scores, our_time) = over_all(positions, |position| {
        engine.clear();
        let (found, time) = timed(|| engine.search(&Unproved(position.clone()), &limits, |_| {}));
        (found.map(|found| as_peer_value(found.score())), time)
    });
    let run = |setup: Setup| over_all(positions, |p| setup.search(evaluator, p, depth, None));
    let (their_scores, their_time) = run(Setup { options: IterativeOptions::new(), sorted: false });
    let their_best =
        tuned_setups().map(|setup| run(setup).1).into_iter().fold(their_time, Ord::min);
    let same = our_scores.iter().zip(their_scores).filter(|(ours, theirs)| *ours == theirs).count();
    Ok([
        game.into(),
        depth.into(),
        format!("{same} of {}", positions.len()).into(),
        milliseconds(our_time),
        milliseconds(their_time),
        ratio(our_time, their_time),
        milliseconds(their_best),
        ratio(our_time, their_best),
    ])
}

/// The peer finds the result and one move. Ninefold also finds the length and every best move.
pub fn solve_five(every: usize, limit: Duration, report: Report) -> io::Result<()> {
    let caption = "Solving five beside minimax. Where it gave up, the true ratio is higher";
    let columns = ["game", "positions", "peer_gave_up", "ninefold_ms", "peer_ms", "ratio"];
    let table = report.table("peer_solve", caption, columns)?;
    let positions: Vec<_> = five_table().into_iter().step_by(every).collect();
    let (our_scores, our_time) = over_all(&positions, |position| {
        let mut engine = Five::engine();
        engine.clear();
        timed(|| engine.solve(position, &Limits::new(), |_| {}).score().map(as_peer_value))
    });
    // It solves fastest with these options, and with no estimates to tell draws apart.
    let options = IterativeOptions::new().with_mtdf().with_double_step_increment();
    let (their_scores, their_time) = over_all(&positions, |position| {
        let depth = position.max_plies_left() as u8;
        Setup { options, sorted: true }.search(|_: &Five| 0, position, depth, Some(limit))
    });
    for (ours, theirs) in our_scores.iter().zip(&their_scores) {
        assert!(theirs.is_none() || theirs == ours, "both find the same result");
    }
    table.row([
        "five".into(),
        positions.len().into(),
        their_scores.iter().filter(|score| score.is_none()).count().into(),
        milliseconds(our_time),
        milliseconds(their_time),
        ratio(our_time, their_time),
    ])
}

/// Each position's result, and the time of all.
fn over_all<G, T>(positions: &[G], work: impl FnMut(&G) -> (T, Duration)) -> (Vec<T>, Duration) {
    let (results, times): (Vec<_>, Vec<_>) = positions.iter().map(work).unzip();
    (results, times.into_iter().sum())
}

fn as_peer_value(score: Score) -> i32 {
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(_), _) => minimax::BEST_EVAL.into(),
        (_, Some(_)) => minimax::WORST_EVAL.into(),
        _ => score.estimate().unwrap_or(0),
    }
}
