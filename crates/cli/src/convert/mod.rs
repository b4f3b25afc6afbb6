//! `ninefold convert`.

mod target;

use ninefold::{AnyRecord, Grid, for_game};

use self::target::Target;
use crate::args::{self, Input, InputArgs};
use crate::failure::usage;
use crate::terminal::{note, say_games};

const EXAMPLES: &str = "\
Examples:
  ninefold convert game.txt --to link
  ninefold convert game.txt --to algebraic
  ninefold convert --moves \"4 4, 3 3\" --notation codingame
  ninefold convert --moves \"e5 e4 f3\" --to grid";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("text").args(["file", "moves", "position"]).multiple(true).required(true))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The moves, in place of a file
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    moves: Option<String>,

    /// What to write: the whole game, its moves, or its last position
    #[arg(long, value_name = "FORM", value_parser = Target::parser(), ignore_case = true, default_value = "saved")]
    to: Target,

    /// Write the moves of the main line as a JSON array
    #[arg(long)]
    array: bool,

    #[command(flatten)]
    link: args::LinkArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if args.array && !matches!(args.to, Target::Moves(_)) {
        return Err(usage("--array needs --to with a notation of moves"));
    }
    let input = match &args.input.file {
        Some(path) => args::read_file(path)?,
        None => {
            Input { name: "the moves".to_owned(), text: args.moves.clone().unwrap_or_default() }
        }
    };
    let read = args
        .input
        .read(&input)
        .map_err(|error| if args.input.file.is_none() { usage(error) } else { error })?;
    args.input.tell(&read);
    let games = &read.value().games()[args.input.chosen(&input, read.value())?];
    let mut losses = Vec::new();
    let mut write = |game: &AnyRecord| {
        for_game!(record in game => {
            losses.extend(args.to.losses(record, args.array).filter(|loss| !losses.contains(loss)).collect::<Vec<_>>());
            args.to.write(record, args.array, &args.link)
        })
    };
    let texts = games.iter().map(&mut write).collect::<anyhow::Result<Vec<_>>>()?;
    if !losses.is_empty() {
        note(format_args!("this form leaves out {}", losses.join(", ")));
    }
    say_games(&match args.to {
        // The file itself, so that its damaged games are kept.
        Target::Saved if args.input.number.is_none() => {
            read.value().to_string().trim_end().to_owned()
        }
        Target::Moves(_) => lists(games, &texts, args.array)?,
        _ => texts.join("\n"),
    })?;
    let damaged = read.value().damaged().count();
    let is_whole = damaged == 0 || args.to == Target::Saved || args.input.number.is_some();
    anyhow::ensure!(is_whole, "{damaged} of {} games are left out", read.value().count());
    Ok(())
}

/// The moves of each game, with as much around them as it takes to read them again.
fn lists(games: &[AnyRecord], texts: &[String], array: bool) -> anyhow::Result<String> {
    let variant =
        |game: &AnyRecord| (game.kind(), for_game!(it in game => it.history().start().rule_set()));
    let is_mixed = games.iter().any(|game| variant(game) != variant(&games[0]));
    if array {
        let is_one_kind = games.iter().all(|game| game.kind() == games[0].kind());
        anyhow::ensure!(
            is_one_kind,
            "an array cannot say which game it is for: choose one with --number"
        );
        return Ok(texts.join("\n"));
    }
    let list = |(game, text): (&AnyRecord, &String)| {
        let ((kind, rules), is_alone) = (variant(game), games.len() == 1);
        let needs_tags =
            is_mixed || !is_alone && !text.starts_with(|c: char| c.is_alphanumeric() || c == '[');
        let has_moves = for_game!(it in game => !it.history().moves().is_empty());
        let lines = [
            needs_tags.then(|| format!("[Game \"{kind}\"]")),
            rules.filter(|_| is_mixed).map(|rules| format!("[Rules \"{rules}\"]")),
            (!text.is_empty()).then(|| text.clone()),
            (!is_alone || !has_moves).then(|| "*".to_owned()),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    };
    Ok(games.iter().zip(texts).map(list).collect::<Vec<_>>().join("\n\n"))
}
