//! `ninefold solve`.

use std::io;
use std::time::Duration;

use ninefold::{Engine, Grid, Limits, Rules, Solution, for_game};
use ninefold_files::{LineError, Lines};
use serde::Serialize;

use crate::args::{GameArgs, StartArgs, value};
use crate::draw::move_list;
use crate::terminal::{Interrupt, Progress, complain, progress, say, say_json};
use crate::verdict::{self, Verdict};

/// What the best guess may take after a proof was cut short: too little to be noticed.
const GUESS_NODES: u64 = 50_000;

const EXAMPLES: &str = "\
It runs until it has a proof, its time is up, or Ctrl-C is pressed.
With --position -, it answers each line of standard input.

Examples:
  ninefold solve five
  ninefold solve five --position x..../..o../...xo/..x../...o. --json
  ninefold solve ultimate --rules standard --position - --time 5s < positions.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Give up on a position after this long, such as 500ms or 2s
    #[arg(long, value_name = "T", value_parser = value::time)]
    time: Option<Duration>,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    start: StartArgs,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    verdict: Verdict,
    best_moves: Vec<String>,
    nodes: u64,
}

struct Solver<'a, G: Grid> {
    args: &'a Args,
    engine: Engine<G>,
    interrupt: Interrupt,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for_game!(args.game.kind, G => solve::<G>(args))
}

fn solve<G: Grid>(args: &Args) -> anyhow::Result<()> {
    let rules = args.game.rules()?;
    let mut solver = Solver { args, engine: G::engine(), interrupt: Interrupt::default() };
    if args.start.position.as_deref().map(str::trim) == Some("-") {
        solver.answer_lines(rules)
    } else {
        Ok(solver.answer(args.start.read(rules)?.position())?)
    }
}

impl<G: Grid> Solver<'_, G> {
    fn answer_lines(&mut self, rules: Option<Rules>) -> anyhow::Result<()> {
        let mut bad = 0_u64;
        for (number, line) in (1_u64..).zip(Lines::new(io::stdin().lock())) {
            let history = match line {
                Ok(line) if line.trim().is_empty() => continue,
                Ok(line) => self.args.start.read_from(Some(&line), rules).map_err(Into::into),
                Err(error @ LineError::TooLong) => Err(anyhow::Error::from(error)),
                Err(error) => return Err(error.into()),
            };
            match history {
                Ok(history) => self.answer(history.position())?,
                Err(error) => {
                    bad += 1;
                    self.refuse(&format!("line {number}: {error}"))?;
                }
            }
            anyhow::ensure!(!self.interrupt.happened(), "interrupted at line {number}");
        }
        let lines = if bad == 1 { "line" } else { "lines" };
        anyhow::ensure!(bad == 0, "{bad} {lines} could not be read");
        Ok(())
    }

    fn refuse(&self, cause: &str) -> io::Result<()> {
        if self.args.json {
            return say_json(&serde_json::json!({ "error": cause }));
        }
        complain(cause);
        Ok(())
    }

    fn answer(&mut self, position: &G) -> io::Result<()> {
        let limits = self.args.time.into_iter().fold(Limits::new(), Limits::time);
        let solution = self.interrupt.during(limits, |limits| {
            // Most proofs are done before the first report, and show no progress.
            let mut spinner = None;
            self.engine.solve(position, limits, |so_far| {
                let spinner = spinner.get_or_insert_with(|| Progress::spinner(String::new()));
                spinner.set_message(format!("solving, {}", progress::nodes(so_far.nodes())));
            })
        });
        if !self.args.json {
            return say(self.sentence(position, &solution));
        }
        say_json(&Report {
            verdict: Verdict::new(solution.score()),
            best_moves: solution.best_moves().iter().map(ToString::to_string).collect(),
            nodes: solution.nodes(),
        })
    }

    /// One line, so that a batch has a line for each position.
    fn sentence(&mut self, position: &G, solution: &Solution<G::Move>) -> String {
        if let Some(outcome) = position.outcome() {
            return format!("{}.", verdict::game_over(outcome));
        }
        let (side, best) = (position.side_to_move(), solution.best_moves());
        match solution.score() {
            Some(score) => {
                let moves = if best.len() == 1 { "move" } else { "moves" };
                format!("{side} to move: {score}. Best {moves}: {}", move_list(best))
            }
            None => {
                let nodes = progress::nodes(solution.nodes());
                format!("{side} to move: unknown after {nodes}.{}", self.guess(position))
            }
        }
    }

    fn guess(&mut self, position: &G) -> String {
        let guess = self.engine.search(position, &Limits::new().nodes(GUESS_NODES), |_| {});
        let words =
            guess.map(|best| format!(" Best so far: {} ({})", best.best_move(), best.score()));
        words.unwrap_or_default()
    }
}
