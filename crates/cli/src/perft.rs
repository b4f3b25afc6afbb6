//! `ninefold perft`.

use ninefold::{Grid, for_game, perft};

use crate::args::{GameArgs, StartArgs};
use crate::terminal::say;

const EXAMPLES: &str = "\
Examples:
  ninefold perft five 5
  ninefold perft ultimate 6 --rules standard --moves \"44 40\"";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// The length of the sequences, in plies
    depth: u32,

    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for_game!(args.game.kind, G => count::<G>(args))
}

fn count<G: Grid>(args: &Args) -> anyhow::Result<()> {
    let history = args.start.read::<G>(args.game.rules()?)?;
    Ok(say(perft(history.position(), args.depth))?)
}
