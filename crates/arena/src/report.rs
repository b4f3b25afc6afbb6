//! `report`: the sums of games that have been played.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::results::{self, Setup, Sprt, Summary, Tally};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold-arena report match-1.jsonl match-2.jsonl")]
pub struct Args {
    /// Files that `match` wrote. Games with other players or settings are summed apart
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also test which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut matches: Vec<(Setup, Tally)> = Vec::new();
    for path in &args.files {
        results::read(path, |record| {
            let known = matches.iter().position(|(setup, _)| *setup == record.setup);
            let index = known.unwrap_or_else(|| {
                matches.push((record.setup.clone(), Tally::default()));
                matches.len() - 1
            });
            matches[index].1.add(&record);
            Ok(())
        })?;
    }
    ensure!(!matches.is_empty(), "there is no game to report");
    let summaries = matches.iter().map(|(setup, tally)| Summary { setup, tally, sprt: args.sprt });
    let summaries: Vec<_> = summaries.map(|summary| summary.to_string()).collect();
    Ok(write!(io::stdout(), "{}", summaries.join("\n"))?)
}
