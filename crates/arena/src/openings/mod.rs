//! `openings`: the tables of the opening explorer.

mod book;
mod compare;
mod play;
mod report;
mod sampler;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ninefold::{Openings, printable};

use crate::text::{counted, print};

pub const EXAMPLES: &str = "\
Examples:
  ninefold-arena openings play data/one.txt --rules standard --games 25000 --seed 1
  ninefold-arena openings merge data/all.txt data/one.txt data/two.txt
  ninefold-arena openings compare data/all.txt data/check.txt
  ninefold-arena openings report data/all.txt";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add games of the engine against itself to a table
    Play(play::Args),
    /// Add the games of other tables to a table, each once
    Merge {
        /// The table. It need not exist yet
        file: PathBuf,
        /// The tables to add
        #[arg(required = true)]
        others: Vec<PathBuf>,
    },
    /// Test whether a second run agrees with the scores of a table's first moves
    Compare(compare::Args),
    /// Rank the first moves and the answers to the centre, in Markdown
    Report(report::Args),
    /// Print the best moves of a table, as the built-in opening book lists them
    Book {
        /// The table
        file: PathBuf,
    },
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Play(args) => play::run(args),
        Command::Merge { file, others } => merge(file, others),
        Command::Compare(args) => compare::run(args),
        Command::Report(args) => report::run(args),
        Command::Book { file } => print(&book::extract(&read(file)?)?),
    }
}

fn merge(file: &Path, others: &[PathBuf]) -> Result<()> {
    let mut table = read(if file.exists() { file } else { &others[0] })?;
    for path in others {
        table.merge(&read(path)?).with_context(|| format!("cannot merge {}", path.display()))?;
    }
    play::save(file, &mut table)?;
    say_size(file, &table)
}

fn read(path: &Path) -> Result<Openings> {
    let text = ninefold_files::read_text(path)?;
    text.parse().with_context(|| format!("cannot read {}", path.display()))
}

fn say_size(path: &Path, table: &Openings) -> Result<()> {
    let games = counted(table.games().len() as u64, "game");
    print(&format!("{} holds {games}\n", printable(path.display())))
}
