//! `ninefold solve`.

pub mod batch;

use std::io;
use std::time::Duration;

use ninefold::{
    Engine, GameResult, Grid, Limits, MAX_TABLE_MIB, Outcome, Question, Score, SettingError,
    Solution, for_game,
};

use crate::args::{GameArgs, StartArgs, value};
use crate::draw::move_list;
use crate::json;
use crate::terminal::{Interrupt, Progress, progress, say, say_json};

/// What the best guess may take after a proof was cut short: too little to be noticed.
const GUESS_NODES: u64 = 50_000;

const EXAMPLES: &str = "\
It runs until it has a proof, hits a limit, or Ctrl-C is pressed, and reports what is proved.
With --position -, it answers each line of standard input.

Examples:
  ninefold solve five
  ninefold solve five --position x..../..o../...xo/..x../...o. --json
  ninefold solve ultimate --within 43
  ninefold solve ultimate --rules standard --position - --result-only --time 5s < positions.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Prove only the result, and one move that keeps it
    #[arg(long, conflicts_with = "within")]
    result_only: bool,

    /// Prove only whether the side to move wins in at most this many plies
    #[arg(long, value_name = "N")]
    within: Option<u32>,

    /// Give up on a position after this long, such as 500ms or 2s
    #[arg(long, value_name = "T", value_parser = value::time)]
    time: Option<Duration>,

    /// Give up on a position after visiting about this many
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// Prove on this many threads
    #[arg(long, value_name = "N", value_parser = value::threads, default_value_t = 1)]
    threads: usize,

    /// The hash table in MiB. A long proof is faster with more [default: 12, or 1 for five]
    #[arg(long, value_name = "MIB", value_parser = table_size)]
    hash: Option<usize>,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    start: StartArgs,
}

impl Args {
    fn question(&self) -> Question {
        match self.within {
            Some(plies) => Question::WinWithin(plies),
            None if self.result_only => Question::Result,
            None => Question::Everything,
        }
    }

    fn limits(&self) -> Limits {
        let limits = self.time.into_iter().fold(Limits::new(), Limits::time);
        self.nodes.into_iter().fold(limits, Limits::nodes)
    }
}

fn table_size(text: &str) -> anyhow::Result<usize> {
    let mib = text.parse()?;
    anyhow::ensure!((1..=MAX_TABLE_MIB).contains(&mib), SettingError::TableSize(mib));
    Ok(mib)
}

struct Solver<'a, G: Grid> {
    args: &'a Args,
    engine: Engine<G>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for_game!(args.game.kind, G => solve::<G>(args))
}

fn solve<G: Grid>(args: &Args) -> anyhow::Result<()> {
    let rules = args.game.rules()?;
    let mut solver = Solver { args, engine: G::engine() };
    solver.engine.set_threads(args.threads)?;
    if let Some(mib) = args.hash {
        solver.engine.set_table_size(mib)?;
    }
    batch::answer_each(&args.start, rules, args.json, |history, interrupt| {
        solver.answer(history.position(), interrupt)
    })
}

impl<G: Grid> Solver<'_, G> {
    fn answer(&mut self, position: &G, interrupt: &Interrupt) -> io::Result<()> {
        let solution = interrupt.during(self.args.limits(), |limits| {
            // Most proofs are done before the first report, and show no progress.
            let mut spinner = None;
            self.engine.solve_for(position, self.args.question(), limits, |so_far| {
                let spinner = spinner.get_or_insert_with(|| Progress::spinner(String::new()));
                spinner.set_message(state(so_far));
            })
        });
        if self.args.json {
            say_json(&json::solution(&solution, self.args.within.is_some()))
        } else {
            say(self.sentence(position, &solution))
        }
    }

    /// One line, so that a batch has a line for each position.
    fn sentence(&mut self, position: &G, solution: &Solution<G::Move>) -> String {
        if let Some(outcome) = position.outcome() {
            return format!("{}.", game_over(outcome));
        }
        let nodes = progress::nodes(solution.nodes());
        let answer = match (self.args.within, solution.known_score()) {
            (Some(plies), _) if solution.is_win_ruled_out() => format!("no win within {plies}."),
            (_, Some(score)) => format!("{score}.{}", moves(solution, score)),
            _ if solution.is_win_ruled_out() => {
                format!("draw or loss, after {nodes}.{}", self.guess(position))
            }
            (Some(plies), None) => format!("a win within {plies} is unknown after {nodes}."),
            (None, None) => format!("unknown after {nodes}.{}", self.guess(position)),
        };
        format!("{} to move: {answer}", position.side_to_move())
    }

    fn guess(&mut self, position: &G) -> String {
        let guess = self.engine.search(position, &Limits::new().nodes(GUESS_NODES), |_| {});
        let words = guess.map(|best| {
            format!(" Best so far: {} ({}, by a short search)", best.best_move(), best.score())
        });
        words.unwrap_or_default()
    }
}

/// What there is to say about a finished position.
pub fn game_over(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("The game is over: {side} wins"),
        Outcome::Draw => "The game is over: it is a draw".to_owned(),
    }
}

/// The moves that go with a known `score`, as the end of a line.
fn moves<M: Copy + std::fmt::Display>(solution: &Solution<M>, score: Score) -> String {
    match (solution.best_moves(), solution.best_move(), score.result()) {
        ([], Some(mv), Some(GameResult::Win)) => format!(" A move that wins: {mv}"),
        ([], Some(mv), Some(GameResult::Draw)) => format!(" A move that draws: {mv}"),
        ([], ..) => String::new(),
        ([best], ..) => format!(" Best move: {best}"),
        (best, ..) => format!(" Best moves: {}", move_list(best)),
    }
}

/// How far a proof has got.
fn state<M>(so_far: &Solution<M>) -> String {
    let nodes = progress::nodes(so_far.nodes());
    match so_far.known_score() {
        Some(score) if score.is_exact() => format!("{score}, finding the best moves, {nodes}"),
        Some(score) => format!("{score}, finding the length, {nodes}"),
        None if so_far.is_win_ruled_out() => format!("draw or loss, solving, {nodes}"),
        None => format!("solving, {nodes}"),
    }
}
