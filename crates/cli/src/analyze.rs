//! `ninefold analyze`.

use std::time::Duration;

use ninefold::{Analysis, Grid, History, Limits, Line, Score, Wdl, for_game};
use ninefold_app::words::{full_title, score};

use crate::args::{GameArgs, StartArgs, WeightsArg, value};
use crate::draw::style::{self, paint};
use crate::draw::{self, Picture, move_list};
use crate::json;
use crate::solve::{batch, game_over};
use crate::terminal::{Progress, progress, say, say_json};

const DEFAULT_TIME: Duration = Duration::from_secs(2);
const LISTED_MOVES: usize = 5;
/// As many as fit beside the longest score.
const LINE_PLIES: usize = 13;

const EXAMPLES: &str = "\
The search takes 2 s unless it is given a limit. Ctrl-C prints the best so far.
With --position -, it answers each line of standard input.

Examples:
  ninefold analyze ultimate --rules standard --moves \"44 40\"
  ninefold analyze five --position x..../..o../...xo/..x../...o.
  ninefold analyze ultimate --time 10s --threads 4 --json
  ninefold analyze ultimate --position - --nodes 10000 --json < positions.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    /// Look this many plies ahead
    #[arg(long, value_name = "N")]
    depth: Option<u32>,

    /// Visit about this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,

    /// Take this long, such as 500ms or 2s
    #[arg(long, value_name = "T", value_parser = value::time)]
    time: Option<Duration>,

    /// Search on this many threads
    #[arg(long, value_name = "N", value_parser = value::threads, default_value_t = 1)]
    threads: usize,

    #[command(flatten)]
    weights: WeightsArg,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    start: StartArgs,
}

impl Args {
    fn limits(&self) -> Limits {
        let unlimited = self.depth.is_none() && self.nodes.is_none();
        let time = self.time.or(unlimited.then_some(DEFAULT_TIME));
        let limits = self.depth.into_iter().fold(Limits::new(), Limits::depth);
        let limits = self.nodes.into_iter().fold(limits, Limits::nodes);
        time.into_iter().fold(limits, Limits::time)
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for_game!(args.game.kind, G => analyze::<G>(args))
}

fn analyze<G: Grid>(args: &Args) -> anyhow::Result<()> {
    let rules = args.game.rules()?;
    let mut engine = args.weights.engine()?.unwrap_or_else(G::engine);
    engine.set_threads(args.threads)?;
    let in_batch = batch::is_wanted(&args.start);
    batch::answer_each::<G>(&args.start, rules, args.json, |history, interrupt| {
        if in_batch {
            // Then no answer depends on the lines before it.
            engine.clear();
        }
        let analysis = interrupt.during(args.limits(), |limits| {
            let spinner = Progress::spinner("analysing".to_owned());
            engine.analyze(history.position(), limits, |so_far| {
                let (mv, score) = (so_far.best_move(), so_far.score());
                spinner.set_message(format!("best {mv} ({score}), {}", effort(so_far)));
            })
        });
        match analysis.as_ref() {
            analysis if args.json => say_json(&json::analysis(history.position(), analysis)),
            analysis if in_batch => say(sentence(history.position(), analysis)),
            analysis => say(text(history, analysis)),
        }
    })
}

/// One line, so that a batch has a line for each position.
fn sentence<G: Grid>(position: &G, analysis: Option<&Analysis<G::Move>>) -> String {
    let Some(analysis) = analysis else {
        return format!("{}.", position.outcome().map(game_over).unwrap_or_default());
    };
    let (side, score) = (position.side_to_move(), score::spelled_out(analysis.position_score()));
    format!("{side} to move: {score}. Best move: {} ({})", analysis.best_move(), effort(analysis))
}

fn text<G: Grid>(history: &History<G>, analysis: Option<&Analysis<G::Move>>) -> String {
    let position = history.position();
    let picture = Picture::new(position, history.moves().last().copied());
    let Some(analysis) = analysis else {
        return format!("{picture}{}", sentence(position, None));
    };
    let lines = analysis.lines();
    let scores = lines.iter().map(|line| (line.first_move(), line.score())).collect();
    let picture = picture.with_scores(scores).with_panel(legend::<G>(lines));
    let (title, side) = (full_title(position), style::mark(position.side_to_move()));
    let heading = format!("{title}: {side} to move ({})", effort(analysis));
    format!("{heading}\n{picture}{}", ranking(position, lines))
}

/// Explains the short scores of Ultimate, as far as they occur.
fn legend<G: Grid>(lines: &[Line<G::Move>]) -> Vec<String> {
    if G::BOARDS == 1 {
        return Vec::new();
    }
    let occurs = |test: fn(Score) -> bool| lines.iter().any(|line| test(line.score()));
    let entries = [
        ("%  winning chance", occurs(|score| score.estimate().is_some())),
        ("W  plies to a win", occurs(|score| score.plies_to_win().is_some())),
        ("L  plies to a loss", occurs(|score| score.plies_to_loss().is_some())),
        ("≤  at most", occurs(|score| score.estimate().is_none() && !score.is_exact())),
    ];
    let shown = entries.into_iter().filter(|&(_, occurs)| occurs);
    [String::new()].into_iter().chain(shown.map(|(text, _)| paint(style::FAINT, text))).collect()
}

/// A table of the best few moves.
fn ranking<G: Grid>(position: &G, lines: &[Line<G::Move>]) -> String {
    let row = |line: &Line<G::Move>| {
        let shown = &line.moves()[..line.moves().len().min(LINE_PLIES)];
        let [win, draw, loss] = score::percentages(Wdl::of(position, line.score()));
        let wdl = format!("{win:3}% {draw:3}% {loss:3}%");
        [line.first_move().to_string(), line.score().to_string(), wdl, move_list(shown)]
    };
    let rows: Vec<_> = lines.iter().take(LISTED_MOVES).map(row).collect();
    draw::table(["Move", "Score", " Win Draw Loss", "Best line"], &rows).join("\n")
}

fn effort<M: Copy>(analysis: &Analysis<M>) -> String {
    let nodes = progress::nodes(analysis.nodes());
    if analysis.lines().iter().all(|line| line.score().is_exact()) {
        format!("solved, {nodes}")
    } else {
        format!("depth {}, {nodes}", analysis.depth())
    }
}
