//! `ninefold perft`.

use std::io::{self, Write};

use ninefold::{Grid, perft};

use crate::args::{GameArgs, for_game};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// The length of the sequences, in plies
    depth: u32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for_game!(args.game.kind, count(args))
}

fn count<G: Grid>(args: &Args) -> anyhow::Result<()> {
    let position = G::empty(args.game.rules()?.unwrap_or_default());
    Ok(writeln!(io::stdout(), "{}", perft(&position, args.depth))?)
}
