//! Training data from the engine's games against itself.

mod file;
mod game;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use ninefold::{Engine, Grid, Limits, Rules, Ultimate, UltimateHeuristic, printable};

use file::DataFile;
use game::Recipe;

use crate::text::{note, print};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  ninefold-arena selfplay data/round-1.bin --rules codingame --seed 1"
)]
pub struct Args {
    /// The data file. If it exists, the run goes on where it stopped
    file: PathBuf,
    /// original, standard or codingame
    #[arg(long, default_value_t)]
    rules: Rules,
    /// Stop once the file holds this many positions
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    positions: u64,
    /// The nodes searched for each position
    #[arg(long, default_value_t = 3_000, value_name = "N")]
    nodes: u64,
    /// The same seed gives the same games [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play no side games and pick no openings, so that results can calibrate the winning chance
    #[arg(long)]
    best_play: bool,
    /// Use the hand-written evaluation, to start from nothing
    #[arg(long)]
    heuristic: bool,
    /// Use the network in this file [default: the built-in one]
    #[arg(long, value_name = "FILE", conflicts_with = "heuristic")]
    weights: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let network = args.weights.as_ref().map(ninefold_files::read_network).transpose()?;
    let mut engine = if args.heuristic {
        Engine::new(UltimateHeuristic::new())
    } else {
        network.and_then(Ultimate::engine_with).unwrap_or_else(Ultimate::engine)
    };
    engine.set_table_size(1)?;
    let limits = Limits::new().nodes(args.nodes);
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let recipe = Recipe { rules: args.rules, limits, seed, explore: !args.best_play };

    let failed = || format!("cannot write {}", args.file.display());
    let mut file = DataFile::open(&args.file, args.rules).with_context(failed)?;
    if args.seed.is_none() {
        note(format_args!("Playing with --seed {seed}"));
    }
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} positions, {eta}")?;
    let bar = ProgressBar::new(args.positions).with_style(style);
    while file.positions() < args.positions {
        bar.set_position(file.positions());
        file.append(&recipe.play(&mut engine, file.next_game())).with_context(failed)?;
    }
    bar.finish_and_clear();
    print(&format!("{} holds {} positions\n", printable(args.file.display()), file.positions()))
}
