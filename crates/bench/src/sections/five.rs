//! Solving four in a row on 5×5.

use std::io;

use ninefold::{Deal, Five, Grid, Limits};
use ninefold_bench::five_table;

use super::{best_of_three, timed};
use crate::report::{Report, milliseconds};

const DEALS: u64 = 100;

pub fn run(report: Report) -> io::Result<()> {
    let caption = "Five, with the time to make an engine: result, length and all best moves";
    let table = report.table("five", caption, ["task", "positions", "nodes", "ms"])?;

    // Only the first run finds the caches cold.
    let (nodes, time) = timed(|| solve_all(&[Five::new()]));
    table.row(["empty board".into(), 1.into(), nodes.into(), milliseconds(time)])?;

    let positions = five_table();
    let (nodes, time) = best_of_three(|| solve_all(&positions));
    table.row(["test table".into(), positions.len().into(), nodes.into(), milliseconds(time)])?;

    let (analysis, time) =
        best_of_three(|| Five::engine().analyze(&Five::new(), &Limits::new(), |_| {}));
    let nodes = analysis.map(|analysis| analysis.nodes());
    table.row(["analysis".into(), 1.into(), nodes.into(), milliseconds(time)])?;

    let (deals, time) =
        timed(|| Vec::from_iter((0..DEALS).map(|seed| Deal::fair().position(seed))));
    table.row(["fair deals".into(), deals.len().into(), ().into(), milliseconds(time)])
}

/// The nodes that one new engine takes.
fn solve_all(positions: &[Five]) -> u64 {
    let mut engine = Five::engine();
    positions.iter().map(|position| engine.solve(position, &Limits::new(), |_| {}).nodes()).sum()
}
