//! A player as the command line gives it.

use std::fs::File;
use std::hash::Hasher;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::SystemTime;
use std::{fmt, io};

use ninefold::{Level, Network};
use ninefold_files::{FileError, read_network};
use seahash::SeaHasher;

use super::Overrides;
use crate::process::CommandLine;
use crate::results::{Clock, Participant};
use crate::time_limit::TimeLimit;

#[derive(Clone)]
pub enum Kind {
    Level(Level),
    Heuristic,
    /// `max` with the network in this file.
    Weights(PathBuf),
    Novice,
    Ugi(CommandLine),
    CodinGame(CommandLine),
}

impl Kind {
    /// The names of the levels, as a list.
    pub fn levels() -> String {
        Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
    }

    /// What the results call this player, unless the user names it.
    pub fn name(&self) -> String {
        match self {
            Kind::Ugi(command) | Kind::CodinGame(command) => command.name(),
            Kind::Weights(path) => {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                stem.parse::<ninefold::Name>().map_or("weights".to_owned(), |name| name.to_string())
            }
            _ => self.to_string(),
        }
    }

    pub fn command(&self) -> Option<&CommandLine> {
        let (Kind::Ugi(command) | Kind::CodinGame(command)) = self else { return None };
        Some(command)
    }

    /// A fingerprint of the files that make this player, if it is not built in. Files of games hold
    /// it, so it must be the same in every version.
    fn build(&self) -> Option<String> {
        let files = match self {
            Kind::Weights(path) => vec![path.clone()],
            _ => self.command()?.files(),
        };
        let mut hasher = SeaHasher::new();
        for mut file in files.iter().flat_map(File::open) {
            io::copy(&mut file, &mut hasher).ok()?;
        }
        Some(format!("{:08x}", hasher.finish() >> 32))
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Kind, String> {
        let (word, command) = text.split_once(':').map_or((text, None), |(w, c)| (w, Some(c)));
        match (word.to_ascii_lowercase().as_str(), command) {
            ("ugi", Some(command)) => command.parse().map(Kind::Ugi),
            ("codingame", Some(command)) => command.parse().map(Kind::CodinGame),
            ("weights", Some(path)) => Ok(Kind::Weights(path.into())),
            ("heuristic", None) => Ok(Kind::Heuristic),
            ("novice", None) => Ok(Kind::Novice),
            _ => text.parse().map(Kind::Level).map_err(|_| {
                let levels = Kind::levels();
                format!("expected ugi:COMMAND, codingame:COMMAND, {levels}, weights:FILE, heuristic or novice")
            }),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Level(level) => level.fmt(f),
            Kind::Heuristic => f.write_str("heuristic"),
            Kind::Weights(path) => write!(f, "weights:{}", path.display()),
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
    /// The fingerprint of its files.
    pub build: Option<String>,
    /// When its program was last written, before the match.
    pub modified: Option<SystemTime>,
    /// What the file of [`Kind::Weights`] holds.
    pub network: Option<Network>,
    pub time: Option<TimeLimit>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    /// In MiB.
    pub hash: Option<usize>,
    pub overrides: Option<Overrides>,
}

impl Entrant {
    /// Reads the player's files. It has no limits yet.
    pub fn new(name: String, kind: Kind) -> Result<Entrant, FileError> {
        let network =
            if let Kind::Weights(path) = &kind { Some(read_network(path)?) } else { None };
        let (build, modified) = (kind.build(), kind.command().and_then(CommandLine::modified));
        let (time, nodes, threads, hash, overrides) = Default::default();
        Ok(Entrant { name, kind, build, modified, network, time, nodes, threads, hash, overrides })
    }

    pub fn describe(&self) -> Participant {
        let (time_ms, clock) = match self.time {
            Some(TimeLimit::PerMove(time)) => (Some(time.into()), None),
            Some(TimeLimit::Clock(clock)) => (
                None,
                Some(Clock {
                    start_ms: clock.initial().into(),
                    increment_ms: clock.increment().into(),
                }),
            ),
            None => (None, None),
        };
        Participant {
            name: self.name.clone(),
            player: self.kind.to_string(),
            build: self.build.clone(),
            time_ms,
            clock,
            nodes: self.nodes,
            threads: self.threads,
            hash_mib: self.hash,
            set: self.overrides.and_then(Overrides::changes),
        }
    }
}
