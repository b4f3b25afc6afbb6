//! The work of `search_many` in plain Rust, for `bench.py` to compare it with.
//!
//! `batch NODES THREADS` reads positions of Ultimate from standard input, and prints the seconds
//! that searching them took and the nodes that were visited.

use std::error::Error;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{env, io, iter, thread};

use ninefold::{Grid, Limits, Ultimate};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index| env::args().nth(index).ok_or("usage: batch NODES THREADS");
    let (limits, threads) = (Limits::new().nodes(argument(1)?.parse()?), argument(2)?.parse()?);
    let text = io::read_to_string(io::stdin())?;
    let positions = text.lines().map(str::parse).collect::<Result<Vec<Ultimate>, _>>()?;
    // The network fills its tables as it meets new patterns.
    search_all(&positions, &limits, threads);
    let start = Instant::now();
    let nodes = search_all(&positions, &limits, threads);
    println!("{} {nodes}", start.elapsed().as_secs_f64());
    Ok(())
}

fn search_all(positions: &[Ultimate], limits: &Limits, threads: usize) -> u64 {
    let taken = AtomicUsize::new(0);
    let work = || {
        let mut engine = Ultimate::engine();
        engine.set_table_size(1).expect("there is 1 MiB of memory");
        let search = |position| {
            engine.clear();
            engine.search(position, limits, |_| {}).map_or(0, |found| found.nodes())
        };
        let next = || positions.get(taken.fetch_add(1, Ordering::Relaxed));
        iter::from_fn(next).map(search).sum::<u64>()
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a search does not panic")).sum()
    })
}
