//! The work of `search_many` in plain Rust, for `bench.py` to compare it with.
//!
//! `batch NODES` reads positions of Ultimate from standard input, and prints the seconds that
//! searching them took and the nodes that were visited.

use std::error::Error;
use std::time::Instant;
use std::{env, io};

use ninefold::{Grid, Limits, Ultimate};

fn main() -> Result<(), Box<dyn Error>> {
    let limits = Limits::new().nodes(env::args().nth(1).ok_or("usage: batch NODES")?.parse()?);
    let text = io::read_to_string(io::stdin())?;
    let positions = text.lines().map(str::parse).collect::<Result<Vec<Ultimate>, _>>()?;
    let mut engine = Ultimate::engine();
    engine.set_table_size(1)?;
    let mut search_all = || {
        let search = |position| {
            engine.clear();
            engine.search(position, &limits, |_| {}).map_or(0, |found| found.nodes())
        };
        positions.iter().map(search).sum::<u64>()
    };
    // The network fills its tables as it meets new patterns.
    search_all();
    let start = Instant::now();
    let nodes = search_all();
    println!("{} {nodes}", start.elapsed().as_secs_f64());
    Ok(())
}
