//! A player as the command line gives it.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ninefold::{Level, StopHandle};

use super::built_in::BuiltIn;
use super::codingame::CodinGame;
use super::novice::Novice;
use super::ugi::Ugi;
use super::{Playable, Player};
use crate::process::CommandLine;
use crate::results::{Participant, milliseconds};

#[derive(Clone)]
pub enum Kind {
    Level(Level),
    Heuristic,
    Novice,
    Ugi(CommandLine),
    CodinGame(CommandLine),
}

impl Kind {
    /// What the results call this player, unless the user names it.
    pub fn name(&self) -> String {
        match self {
            Kind::Ugi(command) | Kind::CodinGame(command) => command.name(),
            _ => self.to_string(),
        }
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Kind, String> {
        let (word, command) = text.split_once(':').map_or((text, None), |(w, c)| (w, Some(c)));
        match (word.to_ascii_lowercase().as_str(), command) {
            ("ugi", Some(command)) => command.parse().map(Kind::Ugi),
            ("codingame", Some(command)) => command.parse().map(Kind::CodinGame),
            ("heuristic", None) => Ok(Kind::Heuristic),
            ("novice", None) => Ok(Kind::Novice),
            _ => text.parse().map(Kind::Level).map_err(|_| {
                let levels: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
                let levels = levels.join(", ");
                format!("expected ugi:COMMAND, codingame:COMMAND, {levels}, heuristic or novice")
            }),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Level(level) => level.fmt(f),
            Kind::Heuristic => f.write_str("heuristic"),
            Kind::Novice => f.write_str("novice"),
            Kind::Ugi(command) => write!(f, "ugi:{command}"),
            Kind::CodinGame(command) => write!(f, "codingame:{command}"),
        }
    }
}

/// A player and its settings.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    pub kind: Kind,
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    /// In MiB.
    pub hash: Option<usize>,
}

impl Entrant {
    /// A new player, which starts no program before its first game. `timeout` limits whatever a
    /// program does that has no limit of its own.
    pub fn player<G: Playable>(&self, timeout: Duration, stop: &StopHandle) -> Box<dyn Player<G>> {
        match &self.kind {
            Kind::Level(level) => Box::new(BuiltIn::new(Some(*level), self, stop)),
            Kind::Heuristic => Box::new(BuiltIn::new(None, self, stop)),
            Kind::Novice => Box::new(Novice::new(0)),
            Kind::Ugi(command) => Box::new(Ugi::new(command, self, timeout, stop)),
            Kind::CodinGame(command) => Box::new(CodinGame::new(command, self, timeout, stop)),
        }
    }

    pub fn describe(&self) -> Participant {
        Participant {
            name: self.name.clone(),
            player: self.kind.to_string(),
            time_ms: self.time.map(milliseconds),
            nodes: self.nodes,
            threads: self.threads,
            hash_mib: self.hash,
        }
    }
}
