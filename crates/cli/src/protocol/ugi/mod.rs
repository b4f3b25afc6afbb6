//! `ninefold ugi`: the Universal Game Interface.

mod go;
mod info;
mod word;
mod worker;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use ninefold::{
    Grid, MAX_TABLE_MIB, MAX_THREADS, Outcome, Reader, Rules, SettingError, Side, for_game,
    printable,
};
use ninefold_files::{LineError, Lines};

use super::AiArgs;
use crate::args::{GameArgs, value};
use go::Go;
use word::{number, quote};
use worker::Worker;

const DEFAULT_HASH_MIB: usize = 16;
/// The most that `MultiPV` may be. More than there are moves means all of them.
const MAX_LINES: usize = 500;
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

/// What the commands so far have set.
struct Server<G: Grid> {
    rules: Rules,
    position: G,
    /// How many moves a search scores.
    lines: usize,
    worker: Worker<G>,
}

fn serve<G: Grid>(rules: Rules, args: &AiArgs) -> Result<()> {
    let position = G::empty(rules);
    let mut ai = args.ready_ai(&position)?;
    ai.set_table_size(DEFAULT_HASH_MIB)?;
    let mut server = Server { rules, position, lines: 1, worker: Worker::start(ai, args.ponder)? };
    for line in Lines::new(io::stdin().lock()) {
        let obeyed = match line {
            Ok(line) if line.trim().eq_ignore_ascii_case("quit") => {
                return Ok(server.worker.stop()?);
            }
            Ok(line) => server.obey(&line.to_ascii_lowercase()),
            Err(error @ LineError::Io(_)) => return Err(error.into()),
            Err(error) => Err(error.into()),
        };
        // A bad command is only reported, while a failed output or worker is the end.
        match obeyed {
            Err(error) if !error.is::<io::Error>() => report(format_args!("{error:#}"))?,
            obeyed => obeyed?,
        }
    }
    Ok(server.worker.finish()?)
}

impl<G: Grid> Server<G> {
    fn obey(&mut self, line: &str) -> Result<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["ugi"] => introduce(self.worker.ponders)?,
            ["isready"] => self.worker.get_ready().and_then(|()| say("readyok"))?,
            ["setoption", ref rest @ ..] => self.set(rest)?,
            ["uginewgame"] => {
                self.position = G::empty(self.rules);
                self.worker.clear()?;
            }
            ["position", ref rest @ ..] => {
                self.position = position(rest, self.rules).context("the position is unchanged")?;
            }
            ["go", "perft", ref depth @ ..] => {
                self.worker.perft(self.position, number("perft", &depth.join(" "))?)?;
            }
            ["go", ref rest @ ..] => {
                let go = Go::parse(rest)?;
                let moves = go.root_moves(&self.position)?.best(self.lines);
                self.worker.search(self.position, moves, &go)?;
            }
            ["query", ref rest @ ..] => respond(rest, &self.position)?,
            ["stop"] => self.worker.stop()?,
            _ => bail!("unknown command {}", quote(line.trim())),
        }
        Ok(())
    }

    fn set(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            ["name", "hash", "value", mib] => match number("hash", mib)? {
                mib @ 1..=MAX_TABLE_MIB => self.worker.set_hash(mib),
                mib => bail!(SettingError::TableSize(mib)),
            },
            ["name", "threads", "value", count] => {
                self.worker.set_threads(value::useful_threads(number("threads", count)?)?)?;
            }
            ["name", "multipv", "value", lines] => match number("MultiPV", lines)? {
                lines @ 1..=MAX_LINES => self.lines = lines,
                lines => bail!("MultiPV must be from 1 to {MAX_LINES}, not {lines}"),
            },
            ["name", "ponder", "value", word] => {
                self.worker.ponders = word.parse().ok().context("ponder must be true or false")?;
                self.worker.rest()?;
            }
            ["name", name, ..] if !matches!(name, "hash" | "threads" | "multipv" | "ponder") => {
                bail!("unknown option {}: there are hash, threads, MultiPV and ponder", quote(name))
            }
            _ => bail!("expected setoption name NAME value N"),
        }
        Ok(())
    }
}

/// Rules that the text names outrank the engine's own, but rules that a notation implies do not.
fn position<G: Grid>(words: &[&str], rules: Rules) -> Result<G> {
    let mut names = words.iter().flat_map(|word| word.split(|c: char| !c.is_alphabetic()));
    let rules = names.find_map(|name| name.parse().ok()).unwrap_or(rules);
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next() {
        Some(["startpos"]) => None,
        Some(["fen", text @ ..]) => Some(text.join(" ")),
        _ => bail!("expected startpos or fen TEXT, and then perhaps moves"),
    };
    let moves = parts.next().unwrap_or_default().join(" ");
    Ok(*Reader::new().rules(rules).history::<G>(start.as_deref(), &moves)?.position())
}

fn introduce(ponders: bool) -> io::Result<()> {
    say(format_args!(
        "id name Ninefold {}\n\
         id author {}\n\
         option name hash type spin default {DEFAULT_HASH_MIB} min 1 max {MAX_TABLE_MIB}\n\
         option name threads type spin default 1 min 1 max {MAX_THREADS}\n\
         option name MultiPV type spin default 1 min 1 max {MAX_LINES}\n\
         option name ponder type check default {ponders}\n\
         ugiok",
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_AUTHORS"),
    ))
}

fn respond<G: Grid>(question: &[&str], position: &G) -> Result<()> {
    let answer: &dyn Display = match (question, position.outcome()) {
        (["p1turn"], _) => &(position.side_to_move() == Side::X),
        (["gameover"], outcome) => &outcome.is_some(),
        (["result"], Some(Outcome::Win(Side::X))) => &"p1win",
        (["result"], Some(Outcome::Win(Side::O))) => &"p2win",
        (["result"], Some(Outcome::Draw)) => &"draw",
        (["result"], None) => &"none",
        _ => bail!("expected p1turn, gameover or result after query"),
    };
    Ok(say(format_args!("response {answer}"))?)
}

fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn report(error: impl Display) -> io::Result<()> {
    say(format_args!("{ERROR} {}", printable(error)))
}
