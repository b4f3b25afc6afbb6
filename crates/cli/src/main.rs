//! The `ninefold` command.

mod analyze;
mod args;
mod completions;
mod convert;
mod draw;
mod failure;
mod json;
mod learn;
mod openings;
mod perft;
mod play;
mod protocol;
mod review;
mod solve;
mod terminal;
mod wizard;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::terminal::Dialogue;

const EXAMPLES: &str = "\
With no command, on a terminal, it asks what to play.

Examples:
  ninefold play ultimate --rules standard -o medium
  ninefold play five
  ninefold lesson
  ninefold analyze ultimate --moves \"44 40\"
  ninefold review game.txt";

/// Play, analyse, solve and review Ultimate tic-tac-toe and four in a row on 5×5
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play against a person or the AI, or watch two AIs
    Play(play::Args),
    /// Learn the rules and the tactics by making moves
    Lesson(learn::lesson::Args),
    /// Solve puzzles
    Puzzle(learn::puzzle::Args),
    /// Score every legal move, and show the scores on the board
    Analyze(analyze::Args),
    /// List the known opening moves, with the results of their games
    Openings(openings::Args),
    /// Prove the result of a position
    Solve(solve::Args),
    /// Find the mistakes in a game
    Review(review::Args),
    /// Write a game or a position in another notation, as a saved game, or as a link
    Convert(convert::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Play for another program, by the Universal Game Interface
    Ugi(protocol::ugi::Args),
    /// Play Ultimate for another program, by CodinGame's turn protocol
    Codingame(protocol::codingame::Args),
    /// Print shell completions
    Completions(completions::Args),
}

fn main() -> ExitCode {
    ninefold_manuals::write_if_asked::<Cli>();
    failure::exit_status(Cli::try_parse().map_or_else(failure::unparsed, |cli| run(cli.command)))
}

fn run(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        Some(Command::Ugi(args)) => protocol::ugi::run(&args),
        Some(Command::Codingame(args)) => protocol::codingame::run(&args),
        Some(Command::Play(args)) => play::run(&args, Dialogue::new()),
        Some(Command::Lesson(args)) => learn::lesson::run(&args),
        Some(Command::Puzzle(args)) => learn::puzzle::run(&args),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Openings(args)) => openings::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Perft(args)) => perft::run(&args),
        Some(Command::Completions(args)) => completions::run(&args, Cli::command()),
        None if terminal::is_interactive() => wizard::run(),
        None => Ok(Cli::command().print_help()?),
    }
}
