//! `ninefold review`.

mod chart;
mod saving;
mod text;

use std::path::PathBuf;

use ninefold::{
    AnyRecord, GameFile, Grid, History, Limits, Notation, Openings, Parsed, Reader, Record, Review,
    StopHandle, Ultimate, for_game,
};

use crate::args::{self, Input, InputArgs, value};
use crate::draw::style::{self, paint};
use crate::failure::usage;
use crate::json;
use crate::terminal::{Interrupt, Progress, say, say_json};

const EXAMPLES: &str = "\
With --write, Ctrl-C keeps the reviews that are finished.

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
    match args.write.as_deref() {
        Some(target) if target != "-" => saving::check(path, target)?,
        Some(_) if args.json => {
            return Err(usage("--json and --write - cannot both have standard output"));
        }
        _ => {}
    }
    let input = args::read_file(path)?;
    let read = read(&args.input, &input)?;
    args.input.tell(&read);
    let interrupt = Interrupt::default();
    let work = || review_file(args, &input, read.value(), &interrupt);
    // Ctrl-C ends the program at once, unless there are reviews to save.
    if args.write.is_some() { interrupt.during(Limits::new(), |_| work()) } else { work() }
}

/// Reviews the chosen games until `interrupt` happens, and writes those that are finished.
fn review_file(
    args: &Args,
    input: &Input,
    file: &GameFile,
    interrupt: &Interrupt,
) -> anyhow::Result<()> {
    let to_stdout = args.write.as_deref().is_some_and(|target| target == "-");
    let (chosen, games) = (args.input.chosen(input, file)?, file.count());
    let (mut reviewed, mut printed) = (Vec::new(), Ok(()));
    for index in chosen.clone() {
        let number = (games > 1).then(|| file.number_of(index));
        let label =
            number.map_or("reviewing".to_owned(), |number| format!("Game {number} of {games}"));
        for_game!(record in &file.games()[index] => {
            let Some(review) = review_of(record, &label, interrupt) else { break };
            if printed.is_ok() && !to_stdout {
                let gap = if index > chosen.start { "\n\n" } else { "" };
                let title = format!("{gap}{}\n", paint(style::STRONG, &label));
                printed = print(args, record, &review, number, &title);
            }
            // Once nobody reads the output, only the file is worth the work.
            match args.write {
                Some(_) => reviewed.push((index, record.clone().with_review(&review).into())),
                None if printed.is_err() => break,
                None => {}
            }
        });
    }
    if let Some(target) = &args.write {
        let (done, all) = (reviewed.len(), chosen.len());
        let text = |present| saving::merged(present, &input.text, file, reviewed);
        if to_stdout {
            crate::terminal::say_games(text(None).map_err(anyhow::Error::msg)?.trim_end())?;
        } else if done > 0 {
            ninefold_files::update(target, text)?;
        }
        anyhow::ensure!(done == all, "interrupted: {done} of {all} reviews were written");
    }
    Ok(printed?)
}

/// Prints the review of a game.
pub fn show<G: Grid>(record: &Record<G>) -> anyhow::Result<()> {
    let review = review_of(record, "reviewing", &Interrupt::default());
    Ok(review.map_or(Ok(()), |review| say(text::render(record, &review, Notation::default())))?)
}

/// Reviews a game under a progress bar. `None` once `interrupt` has happened.
fn review_of<G: Grid>(
    record: &Record<G>,
    label: &str,
    interrupt: &Interrupt,
) -> Option<Review<G::Move>> {
    let (bar, stop) = (Progress::spinner(label.to_owned()), StopHandle::new());
    Review::of(record.history(), &stop, |done, total| {
        bar.set_bar(label, done, total);
        if interrupt.happened() {
            stop.stop();
        }
    })
}

/// Only a game of many has a `number`, and only then is its `title` printed.
fn print<G: Grid>(
    args: &Args,
    record: &Record<G>,
    review: &Review<G::Move>,
    number: Option<usize>,
    title: &str,
) -> std::io::Result<()> {
    let notation = args.write_notation.unwrap_or_default();
    if args.json {
        let spell = |side, line: &[G::Move]| text::spell_line::<G>(notation, side, line);
        let left_openings = departure(record, review).map(|(_, index)| index + 1);
        return say_json(&json::review(review, number, left_openings, spell));
    }
    say(number.map_or("", |_| title).to_owned() + &text::render(record, review, notation))
}

/// A game of Ultimate that left the known lines, and the index of the move with which it did.
fn departure<G: Grid>(
    record: &Record<G>,
    review: &Review<G::Move>,
) -> Option<(History<Ultimate>, usize)> {
    let game = AnyRecord::from(record.clone()).get::<Ultimate>()?.history().clone();
    let index = Openings::built_in(game.start().rules()).departure(&game)?;
    // X leaves the tree for a shorter win, which is not worth a word.
    (!review.is_forced_win()).then_some((game, index))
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
    let rules = record.tree().position(record.tree().root()).rule_set();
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
