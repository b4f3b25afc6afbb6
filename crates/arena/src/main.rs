//! Refereed matches between game programs, and self-play data.

mod selfplay;

use clap::Parser;

/// Refereed matches between game programs, and self-play data.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write Ultimate positions labelled by search, for training
    Selfplay(selfplay::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
    }
}
