//! `ninefold review`.

mod chart;
mod json;
mod study;
mod text;

use std::path::{Path, PathBuf};

use ninefold::{AnyRecord, GameFile, Grid, Notation, Parsed, Reader, Record, Ultimate, for_game};

use self::study::Study;
use crate::args::{self, Input, InputArgs, value};
use crate::draw::style::{self, paint};
use crate::failure::usage;
use crate::terminal::{say, say_json};

const EXAMPLES: &str = "\
Examples:
  ninefold review game.txt
  ninefold review games.txt --write reviewed.txt
  ninefold review moves.txt --rules codingame --notation codingame
  echo 13 1 12 2 14 11 15 | ninefold review - --game five --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("file", |file| file.required(true)))]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,

    /// Save the games with the verdicts as signs, comments and variations: to a new file, to the
    /// one that was read, or with - to standard output in place of the review
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,

    /// Print the moves of Ultimate in this notation
    #[arg(long, value_name = "NOTATION", value_parser = value::notations(Notation::ALL), ignore_case = true)]
    write_notation: Option<Notation>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let path = args.input.file.as_deref().expect("it is required");
    let (to_stdout, to_file) = match args.write.as_deref() {
        Some(target) if target == "-" => (true, None),
        target => (false, target),
    };
    if to_stdout && args.json {
        return Err(usage("--json and --write - cannot both have standard output"));
    }
    let is_in_place = to_file.is_some_and(|target| is_same_file(path, target));
    if let Some(target) = to_file.filter(|target| !is_in_place && target.exists()) {
        anyhow::bail!(
            "{target:?} already exists: --write takes a new file, or the one that is reviewed"
        );
    }
    let input = args::read_file(path)?;
    let read = read(&args.input, &input)?;
    args.input.tell(&read);
    let mut file = read.into_value();
    let (chosen, games) = (args.input.chosen(&input, &file)?, file.games().len());
    for index in chosen.clone() {
        let number = (games > 1).then_some(index + 1);
        let label =
            number.map_or("reviewing".to_owned(), |number| format!("Game {number} of {games}"));
        let reviewed = for_game!(record in &file.games()[index] => {
            let study = Study::new(record, args.write_notation.unwrap_or_default(), &label);
            if args.json {
                say_json(&json::report(&study, number))?;
            } else if !to_stdout {
                let gap = if index > chosen.start { "\n\n" } else { "" };
                number.map(|_| say(format_args!("{gap}{}", paint(style::STRONG, &label)))).transpose()?;
                say(text::render(&study))?;
            }
            args.write.is_some().then(|| AnyRecord::from(record.clone().with_review(&study.review)))
        });
        reviewed.into_iter().for_each(|game| file.replace(index, game));
    }
    match to_file {
        Some(target) if is_in_place => {
            let is_unchanged = ninefold_files::read_text(target)? == input.text;
            anyhow::ensure!(
                is_unchanged,
                "{} changed during the review, so it was not replaced",
                input.name
            );
            ninefold_files::save(target, &file.to_string())?;
        }
        Some(target) => ninefold_files::save_new(target, &file.to_string())?,
        None if to_stdout => say(file.to_string().trim_end())?,
        None => {}
    }
    Ok(())
}

/// Prints the review of a game.
pub fn show<G: Grid>(record: &Record<G>) -> anyhow::Result<()> {
    Ok(say(text::render(&Study::new(record, Notation::default(), "reviewing")))?)
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn read(args: &InputArgs, input: &Input) -> anyhow::Result<Parsed<GameFile>> {
    let is_saved = AnyRecord::is_record(&input.text);
    if is_saved && let Ok(read) = Reader::new().read(&input.text) {
        read.value()
            .games()
            .iter()
            .try_for_each(|game| for_game!(record in game => check_options(record, args)))?;
        return Ok(read);
    }
    let read = args.read(input)?;
    // Plain numbers may be legal in either game by chance.
    let is_open = !is_saved
        && args.game.is_none()
        && args.rules.is_none()
        && args.notation.is_none()
        && args.position.is_none();
    if is_open && read.is_numeric() {
        return Err(usage(format!(
            "{} is not a saved game: for a bare list of moves, add --game",
            input.name
        )));
    }
    Ok(read)
}

fn check_options<G: Grid>(record: &Record<G>, args: &InputArgs) -> anyhow::Result<()> {
    let rules = record.tree().position(record.tree().root()).as_ultimate().map(Ultimate::rules);
    let contradicted = [
        ("--game", args.game.is_some_and(|kind| kind != G::KIND)),
        ("--rules", args.rules.is_some() && args.rules != rules),
        ("--position", args.position.is_some()),
        ("--notation", args.notation.is_some_and(|notation| notation != Notation::default())),
    ];
    match contradicted.into_iter().find(|&(_, contradicted)| contradicted) {
        Some((flag, _)) => {
            Err(usage(format!("{flag} is for a bare list of moves: a saved game has its own")))
        }
        None => Ok(()),
    }
}
