//! `ninefold convert`.

mod target;

use ninefold::{AnyRecord, for_game};

use self::target::Target;
use crate::args::{self, Input, InputArgs};
use crate::failure::usage;
use crate::terminal::{note, say};

const EXAMPLES: &str = "\
Examples:
  ninefold convert game.txt --to link
  ninefold convert game.txt --to algebraic
  ninefold convert --moves \"4 4, 3 3\" --notation codingame --rules codingame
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
    // A result ends each list of moves, so that the next is not read as more of it.
    let (end, gap) = match args.to {
        Target::Moves(_) if !args.array && texts.len() > 1 => ("\n*", "\n\n"),
        Target::Saved => ("", "\n\n"),
        _ => ("", "\n"),
    };
    Ok(say(texts.join(&format!("{end}{gap}")) + end)?)
}
