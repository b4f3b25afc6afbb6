//! `report`: the sums of games that have been played.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::results::{self, Ledger, Report, Sprt};
use crate::text::print;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold-arena report match-1.jsonl match-2.jsonl")]
pub struct Args {
    /// Files that `match` or `tournament` wrote. Each pairing is summed, and its players are ranked
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also test which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut ledger = Ledger::default();
    for path in &args.files {
        results::read(path, |record| {
            ledger.add(&record);
            Ok(())
        })?;
    }
    ensure!(ledger.games() > 0, "there is no game to report");
    let report = Report { ledger: &ledger, sprt: args.sprt };
    print(&if args.json { report.json() } else { report.in_full() })
}
