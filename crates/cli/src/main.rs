//! The `ninefold` command.

mod args;
mod failure;
mod perft;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Ultimate tic-tac-toe and four in a row on 5×5: play, analyse, solve and review.
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the move sequences of a given length
    Perft(perft::Args),
}

fn main() -> ExitCode {
    failure::exit_status(run(Cli::parse().command))
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Perft(args) => perft::run(&args),
    }
}
