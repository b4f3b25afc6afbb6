//! The same work done by other crates, in the same run.

mod adapter;
mod level_field;
mod perft;
mod search;

use std::io;
use std::time::Duration;

use serde_json::Value;

use crate::report::Report;

#[derive(clap::Args)]
pub struct Options {
    /// The depth that both searches go to. Five goes one less
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(2..=14))]
    depth: u8,

    /// The most time that minimax gets to solve a position of five
    #[arg(long, default_value = "2s", value_parser = humantime::parse_duration)]
    time: Duration,

    /// Solve every Nth of the 200 positions of five
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u8).range(1..))]
    every: u8,
}

pub fn run(options: &Options, report: Report) -> io::Result<()> {
    perft::run(report)?;
    search::to_depth(options.depth, report)?;
    search::solve_five(options.every.into(), options.time, report)
}

/// How many times faster Ninefold is.
fn ratio(ours: Duration, theirs: Duration) -> Value {
    theirs.div_duration_f64(ours).into()
}
