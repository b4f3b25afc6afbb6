//! `ninefold perft`.

use std::io;

use ninefold::{Grid, StopHandle, for_game, perft};

use crate::args::{GameArgs, StartArgs};
use crate::terminal::say;

const EXAMPLES: &str = "\
Examples:
  ninefold perft five 5
  ninefold perft ultimate 4 --divide
  ninefold perft ultimate 6 --rules standard --moves \"44 40\"";

/// A count of this depth takes a moment at most, so it need not look whether it was stopped.
const BRIEF_DEPTH: u32 = 5;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// The length of the sequences, in plies
    depth: u32,

    /// First print the count for each legal move
    #[arg(long)]
    divide: bool,

    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for_game!(args.game.kind, G => count::<G>(args))
}

fn count<G: Grid>(args: &Args) -> anyhow::Result<()> {
    let history = args.start.read::<G>(args.game.rules()?)?;
    let total = if args.divide {
        let total = divide(history.position(), args.depth, &StopHandle::new(), say)?;
        total.expect("nobody can stop it")
    } else {
        perft(history.position(), args.depth)
    };
    Ok(say(total)?)
}

/// Prints a line with the count for each legal move. Returns the total, unless it was stopped.
pub fn divide<G: Grid>(
    position: &G,
    depth: u32,
    stop: &StopHandle,
    print: impl Fn(String) -> io::Result<()>,
) -> io::Result<Option<u64>> {
    let Some(rest) = depth.checked_sub(1) else { return Ok(Some(1)) };
    let mut total = 0;
    for mv in position.legal_moves() {
        let Some(count) = perft_until(&position.play_unchecked(mv), rest, stop) else {
            return Ok(None);
        };
        print(format!("{mv}: {count}"))?;
        total += count;
    }
    Ok(Some(total))
}

fn perft_until<G: Grid>(position: &G, depth: u32, stop: &StopHandle) -> Option<u64> {
    if depth <= BRIEF_DEPTH || depth > position.max_plies_left() {
        return (!stop.is_stopped()).then(|| perft(position, depth));
    }
    position
        .legal_moves()
        .map(|mv| perft_until(&position.play_unchecked(mv), depth - 1, stop))
        .sum()
}
