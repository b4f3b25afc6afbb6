//! Measures the engine's speed on fixed positions.

mod report;
mod sections;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use report::Report;
use sections::{connect_four, endgames, five, network, perft, search};

/// Measures Ninefold's speed on fixed positions. With no command, it runs every section.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    section: Option<Section>,

    /// Print each row as a JSON object on a line of its own
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Parser)]
enum Section {
    /// Count move sequences
    Perft(perft::Options),
    /// Search for a fixed time: depth, nodes, speed and the time to each depth
    Search(search::Options),
    /// Solve four in a row on 5×5
    Five,
    /// Solve endgames of Ultimate
    Endgames(endgames::Options),
    /// Solve Connect Four, the library's example, from files of positions
    ConnectFour(connect_four::Options),
    /// Search with the network's vector code, its fallback and the hand-written evaluation
    Network(network::Options),
    /// Do the same work beside the board-game and minimax crates
    #[cfg(feature = "peers")]
    Peers(sections::peers::Options),
}

impl Section {
    /// Every section, with its default options.
    fn all() -> Vec<Section> {
        let command = Section::augment_subcommands(clap::Command::default());
        command.get_subcommands().map(|named| Section::parse_from(["", named.get_name()])).collect()
    }

    fn run(&self, report: Report) -> io::Result<()> {
        match self {
            Section::Perft(options) => perft::run(options, report),
            Section::Search(options) => search::run(options, report),
            Section::Five => five::run(report),
            Section::Endgames(options) => endgames::run(options, report),
            Section::ConnectFour(options) => connect_four::run(options, report),
            Section::Network(options) => network::run(options, report),
            #[cfg(feature = "peers")]
            Section::Peers(options) => sections::peers::run(options, report),
        }
    }
}

fn main() -> ExitCode {
    let Arguments { section, json } = Arguments::parse();
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build; measure with --release");
    }
    let report = if json { Report::Json } else { Report::Text };
    let sections = section.map_or_else(Section::all, |section| vec![section]);
    match sections.iter().try_for_each(|section| section.run(report)) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
