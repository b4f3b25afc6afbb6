//! Refereed matches between game programs, and self-play data.

mod contest;
mod export;
mod fault;
mod players;
mod process;
mod report;
mod results;
mod selfplay;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Refereed matches between game programs, and self-play data.
#[derive(Parser)]
#[command(name = "ninefold-arena", version)]
enum Command {
    /// Play two programs against each other, and measure the difference in Elo
    Match(Box<contest::Args>),
    /// Sum the games in the files of one or more matches
    Report(report::Args),
    /// Save the games of a match as files that Ninefold opens and reviews
    Export(export::Args),
    /// Write Ultimate positions labelled by search, for training
    Selfplay(selfplay::Args),
    #[cfg(unix)]
    #[command(name = process::WARDEN, hide = true)]
    Warden(process::Warden),
}

fn main() -> ExitCode {
    let Err(error) = run(Command::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    note(format_args!("error: {error:#}"));
    ExitCode::FAILURE
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Match(args) => {
            if let Some(conflict) = args.conflict() {
                clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, conflict)
                    .format(&mut Command::command())
                    .exit();
            }
            contest::run(&args)
        }
        Command::Report(args) => report::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        #[cfg(unix)]
        Command::Warden(warden) => Ok(warden.run()?),
    }
}

/// Writes a line to standard error. A match must not fail because nobody reads that.
fn note(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
