//! `ninefold codingame`: CodinGame's turn protocol.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ninefold::{
    Ai, Game, Grid, Limits, Notation, Reader, RootMoves, Rules, Ultimate, UltimateMove,
};
use ninefold_files::Lines;

use super::AiArgs;
use crate::args::value;

/// Of the 1,000 ms of a side's first turn, which also has to start the program.
const FIRST_TURN: Duration = Duration::from_millis(500);
/// Of the 100 ms of the other turns. The rest is for a busy machine.
const LATER_TURN: Duration = Duration::from_millis(80);

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ninefold codingame\n  ninefold codingame --time 20ms\n  ninefold codingame --level easy"
)]
pub struct Args {
    /// The time for every move [default: 80ms, and 500ms for the first]
    #[arg(long, value_name = "T", value_parser = value::move_time)]
    time: Option<Duration>,

    #[command(flatten)]
    ai: AiArgs,
}

/// What the referee sends when it wants a move.
struct Turn {
    /// The opponent's move. Only the first turn of a game has none.
    last: Option<UltimateMove>,
    offered: Vec<UltimateMove>,
}

pub fn run(args: &Args) -> Result<()> {
    let empty = Ultimate::new(Rules::CodinGame);
    let (mut ai, mut position) = (args.ai.ready_ai(&empty)?, empty);
    let mut input = Lines::new(io::stdin().lock());
    while let Some(Turn { last, offered }) = read_turn(&mut input)? {
        position = match last {
            None => empty,
            Some(mv) => position
                .play(mv)
                .with_context(|| format!("the opponent cannot play {}", row_and_column(mv)))?,
        };
        if offered.is_empty() {
            break;
        }
        let default_time = if position.occupied() < 2 { FIRST_TURN } else { LATER_TURN };
        let limits = Limits::new().time(args.time.unwrap_or(default_time));
        let mv = choose(&mut ai, &position, &offered, &limits)
            .context("none of the offered moves is legal under the codingame rules")?;
        position = position.play_unchecked(mv);
        writeln!(io::stdout(), "{}", row_and_column(mv))?;
        if args.ai.ponder {
            ai.ponder(&position);
        }
    }
    Ok(())
}

/// The best of the legal moves that are offered. A referee offers fewer to dictate an opening.
fn choose(
    ai: &mut Ai<Ultimate>,
    position: &Ultimate,
    offered: &[UltimateMove],
    limits: &Limits,
) -> Option<UltimateMove> {
    let allowed: Vec<_> = position.legal_moves().filter(|mv| offered.contains(mv)).collect();
    if allowed.len() <= 1 {
        return allowed.first().copied();
    }
    let choice = ai.choose_among(position, &RootMoves::new().only(allowed), limits, |_| {});
    Some(choice.expect("the moves are legal")?.best_move())
}

/// `None` at the end of the input.
fn read_turn(input: &mut Lines<impl BufRead>) -> Result<Option<Turn>> {
    let mut lines = input.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let Some(first) = lines.next().transpose()? else { return Ok(None) };
    let last = if first.split_whitespace().eq(["-1", "-1"]) {
        None
    } else {
        Some(read_move(&first).context("cannot read the opponent's move")?)
    };
    let mut next_line = || anyhow::Ok(lines.next().context("the input ended within a turn")??);
    let Ok(count @ ..=Ultimate::MOVE_COUNT) = next_line()?.trim().parse() else {
        bail!("expected the number of legal moves, from 0 to {}", Ultimate::MOVE_COUNT);
    };
    let offered = (0..count)
        .map(|_| read_move(&next_line()?).context("cannot read an offered move"))
        .collect::<Result<_>>()?;
    Ok(Some(Turn { last, offered }))
}

fn read_move(text: &str) -> Result<UltimateMove> {
    Ok(Reader::new().notation(Notation::CodinGame).one_move::<Ultimate>(text)?)
}

fn row_and_column(mv: UltimateMove) -> String {
    let (row, column) = Ultimate::coordinates(mv);
    format!("{row} {column}")
}
