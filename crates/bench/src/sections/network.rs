//! The speed of each evaluation of Ultimate.

use std::io;
use std::time::Duration;

use ninefold::{Engine, Network, Rules, UltimateHeuristic};
use ninefold_bench::middle_games;

use super::search::Searches;
use crate::report::{Report, millions_per_second};

#[derive(clap::Args)]
pub struct Options {
    /// The time for each position
    #[arg(long, default_value = "100ms", value_parser = humantime::parse_duration)]
    time: Duration,
}

pub fn run(options: &Options, report: Report) -> io::Result<()> {
    let caption = "Search under codingame rules: the network's two paths, and the heuristic";
    let columns = ["evaluation", "mean_depth", "nodes", "million_per_s"];
    let table = report.table("network", caption, columns)?;
    for (name, engine) in [
        ("vector", Engine::new(Network::new())),
        ("fallback", Engine::new(Network::new().portable())),
        ("heuristic", Engine::new(UltimateHeuristic::new())),
    ] {
        let searches = Searches::of(engine, &middle_games(Rules::CodinGame), options.time);
        let (nodes, time) = searches.nodes_and_time();
        let speed = millions_per_second(nodes, time);
        table.row([name.into(), searches.mean_depth().into(), nodes.into(), speed])?;
    }
    Ok(())
}
