//! Solving a game from outside the library: the Connect Four of its examples.

#[path = "../../../engine/examples/connect_four/game.rs"]
mod game;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use ninefold::{Engine, Game, Limits, Score};

use super::cpu_timed;
use crate::report::{Report, milliseconds};
use game::ConnectFour;

#[derive(clap::Args)]
pub struct Options {
    /// Files as in Pascal Pons's benchmark: on each line the columns that were played, and a score
    sets: Vec<PathBuf>,

    /// How many positions to take from the start of each file
    #[arg(long, default_value_t = 100)]
    positions: usize,

    /// The hash table in MiB
    #[arg(long, default_value_t = 40)]
    hash: usize,
}

pub fn run(options: &Options, report: Report) -> io::Result<()> {
    if options.sets.is_empty() {
        return Ok(());
    }
    let mut engine = Engine::new(ConnectFour::evaluate);
    engine.set_table_size(options.hash).map_err(io::Error::other)?;
    let caption = "Connect Four, each from an empty table: result, length and all best moves";
    let columns = ["set", "positions", "best_moves", "nodes", "cpu_ms"];
    let table = report.table("connect-four", caption, columns)?;
    options.sets.iter().try_for_each(|path| {
        let in_file = |error| io::Error::other(format!("{}: {error}", path.display()));
        let total = solve_set(&mut engine, path, options.positions).map_err(in_file)?;
        table.row([
            path.file_name().unwrap_or_default().to_string_lossy().into(),
            total.positions.into(),
            total.best_moves.into(),
            total.nodes.into(),
            milliseconds(total.time),
        ])
    })
}

#[derive(Default)]
struct Total {
    positions: usize,
    best_moves: usize,
    nodes: u64,
    time: Duration,
}

/// Solves the first `positions` of a file, and fails unless each has the score that is given.
fn solve_set(engine: &mut Engine<ConnectFour>, path: &Path, positions: usize) -> io::Result<Total> {
    let mut total = Total::default();
    for (number, line) in (1..).zip(fs::read_to_string(path)?.lines().take(positions)) {
        let at_line = |fault: &str| io::Error::other(format!("line {number}: {fault}"));
        let (position, expected) = read(line)
            .ok_or_else(|| at_line("expected legal columns and a score, as in 4455 18"))?;
        engine.clear();
        let (solution, time) = cpu_timed(|| engine.solve(&position, &Limits::new(), |_| {}))?;
        let score = solution.score().ok_or_else(|| at_line("not solved"))?;
        let found = discs_to_spare(&position, score);
        if found != expected {
            return Err(at_line(&format!("the score is {found} ({score}), not {expected}")));
        }
        total.positions += 1;
        total.best_moves += solution.best_moves().len();
        total.nodes += solution.nodes();
        total.time += time;
    }
    Ok(total)
}

fn read(line: &str) -> Option<(ConnectFour, i32)> {
    let (columns, score) = line.split_once(' ')?;
    let play = |position: ConnectFour, digit: char| position.play(digit.to_digit(10)? as u8).ok();
    Some((columns.chars().try_fold(ConnectFour::default(), play)?, score.trim().parse().ok()?))
}

/// A score as the files give it: the discs that the winner has left before its last move, and
/// below zero if the side to move loses.
fn discs_to_spare(position: &ConnectFour, score: Score) -> i32 {
    let Some(plies) = score.plies() else { return 0 };
    let discs = (position.max_plies_left() - plies) as i32 / 2 + 1;
    if score > Score::DRAW { discs } else { -discs }
}
