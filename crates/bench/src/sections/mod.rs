//! One module for each thing that is measured.

mod baseline;
pub mod endgames;
pub mod five;
pub mod network;
#[cfg(feature = "peers")]
pub mod peers;
pub mod perft;
pub mod search;

use std::hint::black_box;
use std::time::{Duration, Instant};

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

/// The fastest of three runs, which is the one that other programs disturbed least.
fn best_of_three<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let first = timed(&mut work);
    (0..2)
        .map(|_| timed(&mut work))
        .fold(first, |best, run| if run.1 < best.1 { run } else { best })
}
