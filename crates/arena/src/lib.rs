//! Refereed matches and tournaments between game programs, and self-play data.
//!
//! This is the inside of the `ninefold-arena` command, and **no public API**. It is a library so
//! that fuzzers can reach its parsers.

mod contest;
mod export;
mod fault;
#[doc(hidden)]
pub mod fuzz;
mod game;
mod game_log;
mod openings;
mod players;
mod process;
mod replay;
mod report;
mod results;
mod selfplay;
mod text;
mod time_limit;
#[cfg_attr(not(feature = "tune"), path = "no_tune.rs")]
mod tune;

use std::env;
use std::process::ExitCode;

use clap::Parser;
use ninefold::printable;

use crate::text::note;

/// Refereed matches and tournaments between game programs, and self-play data.
#[derive(Parser)]
#[command(name = "ninefold-arena", version)]
enum Command {
    /// Play two programs against each other, and measure the difference in Elo
    Match(Box<contest::MatchArgs>),
    /// Play a round robin or a gauntlet, and rank the players
    Tournament(Box<contest::TournamentArgs>),
    /// Sum the games in the files of matches and tournaments
    Report(report::Args),
    /// Save games as files that Ninefold opens and reviews
    Export(export::Args),
    /// Give a bot the input of a logged game again
    Replay(replay::Args),
    /// Write Ultimate positions labelled by search, for training
    Selfplay(selfplay::Args),
    /// Make the tables of the opening explorer
    #[command(subcommand, after_help = openings::EXAMPLES)]
    Openings(openings::Command),
    /// Tune the search's constants by SPSA, in a build with the feature tune
    Tune(Box<tune::Args>),
    #[cfg(unix)]
    #[command(name = process::WARDEN, hide = true)]
    Warden(process::Warden),
}

#[doc(hidden)]
pub fn main() -> ExitCode {
    ninefold_manuals::write_if_asked::<Command>();
    let Err(error) = run(parse_arguments()) else { return ExitCode::SUCCESS };
    note(format_args!("error: {error:#}"));
    if error.is::<contest::Usage>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

/// clap quotes a wrong argument as it is, so its message comes from the escaped arguments.
fn parse_arguments() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        let escaped = env::args_os().map(|argument| printable(argument.display()));
        Command::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Match(args) => contest::run(&args.plan()?),
        Command::Tournament(args) => contest::run(&args.plan()?),
        Command::Report(args) => report::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Openings(command) => openings::run(&command),
        Command::Tune(args) => tune::run(&args),
        #[cfg(unix)]
        Command::Warden(warden) => Ok(warden.run()?),
    }
}
