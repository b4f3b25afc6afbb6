//! Reading one line of the protocol.

use anyhow::{Context, Result, bail};
use ninefold::{Grid, MAX_TABLE_MIB, Reader, Rules, SettingError};

use super::go::Go;
use super::word::{number, quote};

/// The most that `MultiPV` may be. More than there are moves means all of them.
pub const MAX_LINES: usize = 500;

pub enum Command<G> {
    Ugi,
    IsReady,
    Set(Setting),
    MultiPv(usize),
    NewGame,
    Position(G),
    Go(Go),
    Perft(u32),
    Query(Question),
    Stop,
    Quit,
}

pub enum Setting {
    /// In MiB.
    Hash(usize),
    Threads(usize),
}

pub enum Question {
    P1Turn,
    GameOver,
    Result,
}

impl<G: Grid> Command<G> {
    /// Words are read in any letter case, with any spaces between them.
    pub fn parse(line: &str, rules: Rules) -> Result<Command<G>> {
        let line = line.to_ascii_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["ugi"] => Command::Ugi,
            ["isready"] => Command::IsReady,
            ["setoption", ref rest @ ..] => option(rest)?,
            ["uginewgame"] => Command::NewGame,
            ["position", ref rest @ ..] => {
                Command::Position(position(rest, rules).context("the position is unchanged")?)
            }
            ["go", "perft", ref depth @ ..] => Command::Perft(number("perft", &depth.join(" "))?),
            ["go", ref rest @ ..] => Command::Go(Go::parse(rest)?),
            ["query", "p1turn"] => Command::Query(Question::P1Turn),
            ["query", "gameover"] => Command::Query(Question::GameOver),
            ["query", "result"] => Command::Query(Question::Result),
            ["query", ..] => bail!("expected p1turn, gameover or result after query"),
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            _ => bail!("unknown command {}", quote(line.trim())),
        })
    }
}

fn option<G>(words: &[&str]) -> Result<Command<G>> {
    Ok(match *words {
        ["name", "hash", "value", mib] => match number("hash", mib)? {
            mib @ 1..=MAX_TABLE_MIB => Command::Set(Setting::Hash(mib)),
            mib => return Err(SettingError::TableSize(mib).into()),
        },
        ["name", "threads", "value", count] => {
            Command::Set(Setting::Threads(number("threads", count)?))
        }
        ["name", "multipv", "value", lines] => match number("MultiPV", lines)? {
            lines @ 1..=MAX_LINES => Command::MultiPv(lines),
            lines => bail!("MultiPV must be from 1 to {MAX_LINES}, not {lines}"),
        },
        ["name", name, ..] if !matches!(name, "hash" | "threads" | "multipv") => {
            bail!("unknown option {}: there are hash, threads and MultiPV", quote(name))
        }
        _ => bail!("expected setoption name NAME value N"),
    })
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
    let moves = parts.next().map(|moves| moves.join(" "));
    let game = Reader::new()
        .rules(rules)
        .history::<G>(start.as_deref(), moves.as_deref().unwrap_or(""))?;
    Ok(*game.position())
}
