//! `ninefold ugi`: the Universal Game Interface.

mod command;
mod go;
mod info;
mod word;
mod worker;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Grid, MAX_TABLE_MIB, MAX_THREADS, Outcome, Rules, Side, for_game, printable};
use ninefold_files::{LineError, Lines};

use super::AiArgs;
use crate::args::GameArgs;
use command::{Command, MAX_LINES, Question};
use worker::Worker;

const DEFAULT_HASH_MIB: usize = 16;
/// Starts a complaint. Runners log or skip an `info string`, and many never read standard error.
const ERROR: &str = "info string error:";

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  ninefold ugi five\n  ninefold ugi ultimate --rules standard --level easy"
)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    ai: AiArgs,
}

pub fn run(args: &Args) -> Result<()> {
    for_game!(args.game.kind, G => serve::<G>(args.game.rules()?.unwrap_or_default(), &args.ai))
}

fn serve<G: Grid>(rules: Rules, ai: &AiArgs) -> Result<()> {
    let (mut position, mut lines) = (G::empty(rules), 1);
    let mut ai = ai.ready_ai(&position)?;
    ai.set_table_size(DEFAULT_HASH_MIB)?;
    let mut worker = Worker::start(ai)?;
    for line in Lines::new(io::stdin().lock()) {
        let command = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => Command::parse(&line, rules),
            Err(error @ (LineError::TooLong | LineError::NotUtf8(_))) => Err(error.into()),
            Err(error) => return Err(error.into()),
        };
        match command {
            Ok(Command::Ugi) => introduce()?,
            Ok(Command::IsReady) => {
                worker.get_ready()?;
                say("readyok")?;
            }
            Ok(Command::MultiPv(count)) => lines = count,
            Ok(Command::Set(setting)) => worker.set(setting)?,
            Ok(Command::NewGame) => {
                position = G::empty(rules);
                worker.clear()?;
            }
            Ok(Command::Position(given)) => position = given,
            Ok(Command::Go(go)) => match go.root_moves(&position) {
                Ok(moves) => worker.search(position, moves.best(lines), &go)?,
                Err(error) => report(format_args!("{error:#}"))?,
            },
            Ok(Command::Perft(depth)) => worker.perft(position, depth)?,
            Ok(Command::Query(question)) => respond(question, &position)?,
            Ok(Command::Stop) => worker.stop()?,
            Ok(Command::Quit) => return worker.stop(),
            Err(error) => report(format_args!("{error:#}"))?,
        }
    }
    worker.finish()
}

fn introduce() -> io::Result<()> {
    say(format_args!(
        "id name Ninefold {}\n\
         id author {}\n\
         option name hash type spin default {DEFAULT_HASH_MIB} min 1 max {MAX_TABLE_MIB}\n\
         option name threads type spin default 1 min 1 max {MAX_THREADS}\n\
         option name MultiPV type spin default 1 min 1 max {MAX_LINES}\n\
         ugiok",
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_AUTHORS"),
    ))
}

fn respond<G: Grid>(question: Question, position: &G) -> io::Result<()> {
    let answer: &dyn Display = match (question, position.outcome()) {
        (Question::P1Turn, _) => &(position.side_to_move() == Side::X),
        (Question::GameOver, outcome) => &outcome.is_some(),
        (Question::Result, Some(Outcome::Win(Side::X))) => &"p1win",
        (Question::Result, Some(Outcome::Win(Side::O))) => &"p2win",
        (Question::Result, Some(Outcome::Draw)) => &"draw",
        (Question::Result, None) => &"none",
    };
    say(format_args!("response {answer}"))
}

fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn report(error: impl Display) -> io::Result<()> {
    say(format_args!("{ERROR} {}", printable(error)))
}
