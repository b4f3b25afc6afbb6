//! Solving Ultimate from late in a game.

use std::io;
use std::time::Duration;

use ninefold::{Grid, Limits, Rules, Ultimate};
use ninefold_bench::{after, games};

use super::timed;
use crate::report::{Report, milliseconds};

#[derive(clap::Args)]
pub struct Options {
    /// The most time for each position
    #[arg(long, default_value = "1s", value_parser = humantime::parse_duration)]
    time: Duration,

    /// The plies played before solving, separated by commas. Before 36, allow a minute and more hash
    #[arg(long, default_value = "40,36", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(..=40))]
    plies: Vec<u8>,

    /// original, standard or codingame
    #[arg(long, default_value = "standard")]
    rules: Rules,

    /// The hash table in MiB
    #[arg(long, default_value_t = 16)]
    hash: usize,
}

pub fn run(options: &Options, report: Report) -> io::Result<()> {
    let Options { time, rules, .. } = *options;
    let mut engine = Ultimate::engine();
    engine.set_table_size(options.hash).map_err(io::Error::other)?;
    let limit = humantime::format_duration(time);
    let caption = format!("Ultimate solved within {limit}: result, length and all best moves");
    let columns = ["rules", "ply", "game", "result", "nodes", "ms"];
    let table = report.table("endgames", &caption, columns)?;
    for &ply in &options.plies {
        for (number, moves) in (1..).zip(games(rules)) {
            let position = after(rules, &moves[..ply.into()]);
            engine.clear();
            let (solution, time) =
                timed(|| engine.solve(&position, &Limits::new().time(time), |_| {}));
            table.row([
                rules.name().into(),
                ply.into(),
                number.into(),
                solution.score().map(|score| score.to_string()).into(),
                solution.nodes().into(),
                milliseconds(time),
            ])?;
        }
    }
    Ok(())
}
