//! One module for each thing that is measured.

mod baseline;
pub mod connect_four;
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

/// As [`timed`], but without the time that the thread waited for other programs.
#[cfg(unix)]
fn cpu_timed<T>(work: impl FnOnce() -> T) -> std::io::Result<(T, Duration)> {
    let now = || nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now().map(Duration::from);
    let start = now()?;
    Ok((black_box(work()), now()? - start))
}

#[cfg(not(unix))]
fn cpu_timed<T>(work: impl FnOnce() -> T) -> std::io::Result<(T, Duration)> {
    Ok(timed(work))
}

/// The fastest of three runs, which is the one that other programs disturbed least.
fn best_of_three<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let first = timed(&mut work);
    (0..2)
        .map(|_| timed(&mut work))
        .fold(first, |best, run| if run.1 < best.1 { run } else { best })
}
