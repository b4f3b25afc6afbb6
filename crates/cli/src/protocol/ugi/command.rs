//! Reading one line of the protocol.

use std::str::FromStr;

use anyhow::{Context, Result, bail};
use ninefold::{Grid, Reader, Rules};

use super::go::Go;

pub enum Command<G> {
    Ugi,
    IsReady,
    Set(Setting),
    NewGame,
    Position(G),
    Go(Go),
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
            ["setoption", ref rest @ ..] => Command::Set(setting(rest)?),
            ["uginewgame"] => Command::NewGame,
            ["position", ref rest @ ..] => {
                Command::Position(position(rest, rules).context("the position is unchanged")?)
            }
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

fn setting(words: &[&str]) -> Result<Setting> {
    match *words {
        ["name", "hash", "value", mib] => number("hash", mib).map(Setting::Hash),
        ["name", "threads", "value", count] => number("threads", count).map(Setting::Threads),
        ["name", name, ..] if !matches!(name, "hash" | "threads") => {
            bail!("unknown option {}: there are hash and threads", quote(name))
        }
        _ => bail!("expected setoption name NAME value N"),
    }
}

fn position<G: Grid>(words: &[&str], rules: Rules) -> Result<G> {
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

/// The value of the parameter `name`.
pub fn number<T: FromStr>(name: &str, word: &str) -> Result<T> {
    let is_digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    match word.parse() {
        Ok(number) => Ok(number),
        Err(_) if is_digits => bail!("{} is too large for {name}", quote(word)),
        Err(_) => bail!("{name} needs a whole number from 0 up, not {}", quote(word)),
    }
}

/// The start of `text`, fit to be echoed on one line.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
