//! `ninefold review`.

mod chart;
mod text;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use ninefold::{
    AnyRecord, Five, GameKind, Grid, History, Notation, Record, Review, ReviewedMove, Rules,
    StopHandle, Ultimate, for_game,
};
use serde::Serialize;

use crate::args::{self, value};
use crate::failure::usage;
use crate::terminal::{Progress, mention_title, printable, say, say_json};
use crate::verdict::{self, Verdict};

const EXAMPLES: &str = "\
Examples:
  ninefold review game.txt
  ninefold review moves.txt --game ultimate --rules codingame --notation codingame
  echo 13 1 12 2 14 11 15 | ninefold review - --game five --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A saved game or a bare list of moves, or - for standard input
    file: PathBuf,

    /// The game of a bare list of moves
    #[arg(long, value_parser = value::game(), ignore_case = true)]
    game: Option<GameKind>,

    /// Its rules, if it is Ultimate [default: original]
    #[arg(long, value_parser = value::rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// The position before its first move
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// With codingame, its moves are read as a row and a column of the 9×9 grid
    #[arg(long, value_parser = value::notation(), ignore_case = true)]
    notation: Option<Notation>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    moves: Vec<ReportedMove>,
}

#[derive(Serialize)]
struct ReportedMove {
    ply: usize,
    side: String,
    r#move: String,
    #[serde(flatten)]
    verdict: Verdict,
    chance: f64,
    judgement: Option<&'static str>,
    best_move: String,
    best_chance: f64,
    reason: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (name, text) = read(&args.file)?;
    anyhow::ensure!(!text.trim().is_empty(), "cannot read {name}: it is empty");
    if AnyRecord::is_record(&text) {
        let read = AnyRecord::titled(&text).context(format!("cannot read {name}"))?;
        mention_title(read.title());
        let record = read.into_value();
        return for_game!(record in &record => saved_game(record, args));
    }
    let Some(kind) = args.game else {
        let cause = format!("{name} is not a saved game: for a bare list of moves, add --game");
        return Err(if is_list(args, &text) { usage(cause) } else { anyhow::anyhow!(cause) });
    };
    for_game!(kind, G => bare_list::<G>(args, &name, &text))
}

/// Prints the review of a game whose players are known.
pub fn show<G: Grid>(record: &Record<G>) -> anyhow::Result<()> {
    Ok(say(text::render(record, true, &study(record.history())))?)
}

/// The name of the file for messages, and its text.
fn read(path: &Path) -> anyhow::Result<(String, String)> {
    if path == "-" {
        let name = "standard input";
        return Ok((name.to_owned(), ninefold_files::read_text_from(io::stdin(), name)?));
    }
    Ok((printable(&path.to_string_lossy(), usize::MAX), ninefold_files::read_text(path)?))
}

/// Whether `--game` is all that is missing.
fn is_list(args: &Args, text: &str) -> bool {
    let (reader, position) = (args::reader(args.rules, args.notation), args.position.as_deref());
    reader.titled::<Five>(position, text).is_ok()
        || reader.titled::<Ultimate>(position, text).is_ok()
}

fn saved_game<G: Grid>(record: &Record<G>, args: &Args) -> anyhow::Result<()> {
    let start = record.history().start();
    let contradicted = [
        ("--game", args.game.is_some_and(|kind| kind != G::KIND)),
        ("--rules", args.rules.is_some() && args.rules != start.as_ultimate().map(Ultimate::rules)),
        ("--position", args.position.is_some()),
        ("--notation", args.notation.is_some_and(|notation| notation != Notation::default())),
    ];
    if let Some((flag, _)) = contradicted.into_iter().find(|&(_, contradicted)| contradicted) {
        return Err(usage(format!("{flag} is for a bare list of moves: a saved game has its own")));
    }
    if args.json { show_json(record.history()) } else { show(record) }
}

fn bare_list<G: Grid>(args: &Args, name: &str, text: &str) -> anyhow::Result<()> {
    let reader = args::reader(args::rules_of(G::KIND, args.rules)?, args.notation);
    let position = args.position.as_deref();
    // By itself first, since a fault here is in the arguments and not in the file.
    reader.history::<G>(position, "").map_err(usage)?;
    let read = reader.titled::<G>(position, text).context(format!("cannot read {name}"))?;
    mention_title(read.title());
    let history = read.into_value();
    if args.json {
        return show_json(&history);
    }
    let review = study(&history);
    Ok(say(text::render(&Record::new(history), false, &review))?)
}

fn study<G: Grid>(history: &History<G>) -> Review<G::Move> {
    let bar = Progress::bar("reviewing".to_owned());
    Review::of(history, &StopHandle::new(), |done, total| bar.advance(done, total))
        .expect("nothing else holds the stop handle")
}

fn show_json<G: Grid>(history: &History<G>) -> anyhow::Result<()> {
    let report = |(ply, mv): (usize, &ReviewedMove<G::Move>)| ReportedMove {
        ply,
        side: mv.side().to_string(),
        r#move: mv.played().to_string(),
        verdict: Verdict::new(Some(mv.score())),
        chance: verdict::chance(mv.score()),
        judgement: mv.judgement().map(|judgement| judgement.name()),
        best_move: mv.best_move().to_string(),
        best_chance: verdict::chance(mv.best_score()),
        reason: mv.reason().map(|reason| reason.to_string()),
    };
    Ok(say_json(&Report { moves: (1..).zip(study(history).moves()).map(report).collect() })?)
}
