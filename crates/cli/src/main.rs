//! The `ninefold` command.

mod args;
mod failure;
mod perft;
mod protocol;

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
    /// Play for another program, by the Universal Game Interface
    Ugi(protocol::ugi::Args),
    /// Play Ultimate for another program, by CodinGame's turn protocol
    Codingame(protocol::codingame::Args),
}

fn main() -> ExitCode {
    failure::exit_status(run(Cli::parse().command))
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Perft(args) => perft::run(&args),
        Command::Ugi(args) => protocol::ugi::run(&args),
        Command::Codingame(args) => protocol::codingame::run(&args),
    }
}
