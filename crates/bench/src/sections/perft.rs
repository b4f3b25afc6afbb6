//! Move generation.

use std::hint::black_box;
use std::io;

use ninefold::{Five, Game, Rules, Ultimate, perft};
use serde_json::Value;

use super::best_of_three;
use crate::report::{Report, millions_per_second, milliseconds};

#[derive(clap::Args)]
pub struct Options {
    /// The plies in Ultimate. Five, which has more moves, goes one less
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(2..=12))]
    depth: u32,
}

pub fn run(&Options { depth }: &Options, report: Report) -> io::Result<()> {
    let caption = "Perft from the empty board, with the last ply counted";
    let columns = ["game", "depth", "leaves", "ms", "million_per_s"];
    let table = report.table("perft", caption, columns)?;
    table.row(measure("five", &Five::new(), depth - 1))?;
    Rules::ALL.iter().try_for_each(|&r| table.row(measure(r.name(), &Ultimate::new(r), depth)))
}

fn measure<G: Game>(game: &str, start: &G, depth: u32) -> [Value; 5] {
    let (leaves, time) = best_of_three(|| perft(black_box(start), depth));
    [
        game.into(),
        depth.into(),
        leaves.into(),
        milliseconds(time),
        millions_per_second(leaves, time),
    ]
}
