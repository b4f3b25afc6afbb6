//! A player as the command line gives it.

use std::fs::File;
use std::hash::Hasher;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, SystemTime};
use std::{fmt, io};

use ninefold::{Level, Network};
use ninefold_files::{FileError, read_network};
use seahash::SeaHasher;

use super::built_in::BuiltIn;
use super::codingame::CodinGame;
use super::novice::Novice;
use super::program::Program;
use super::ugi::Ugi;
use super::{Overrides, Playable, Player, Terms};
use crate::process::{CommandLine, Transcript};
use crate::results::{Clock, Participant};
use crate::time_control::TimeControl;

const DEFAULT_GRACE: Duration = Duration::from_millis(100);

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

    /// A fingerprint of the files that make this player, if it is not built in. Files of games hold
    /// it, so it must be the same in every version.
    fn build(&self) -> Option<String> {
        let files = match self {
            Kind::Ugi(command) | Kind::CodinGame(command) => command.files(),
            Kind::Weights(path) => vec![path.clone()],
            _ => return None,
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
    pub time: Option<TimeControl>,
    pub nodes: Option<u64>,
    pub threads: Option<usize>,
    /// In MiB.
    pub hash: Option<usize>,
    pub overrides: Option<Overrides>,
}

impl Entrant {
    /// Reads the player's files. It has no limits yet.
    pub fn new(name: String, kind: Kind) -> Result<Entrant, FileError> {
        let (network, modified) = match &kind {
            Kind::Weights(path) => (Some(read_network(path)?), None),
            Kind::Ugi(command) | Kind::CodinGame(command) => (None, command.modified()),
            _ => (None, None),
        };
        let (time, nodes, threads, hash, overrides) = Default::default();
        let build = kind.build();
        Ok(Entrant { name, kind, build, modified, network, time, nodes, threads, hash, overrides })
    }

    /// A new player, which starts no program before its first game.
    pub fn player<G: Playable>(
        &self,
        terms: &Terms,
        transcript: &Transcript,
    ) -> Box<dyn Player<G>> {
        let program = |command| Program::new(command, self, terms, transcript);
        match &self.kind {
            Kind::Level(level) => Box::new(BuiltIn::new(Some(*level), self, &terms.stop)),
            Kind::Heuristic | Kind::Weights(_) => Box::new(BuiltIn::new(None, self, &terms.stop)),
            Kind::Novice => Box::new(Novice::new(0)),
            Kind::Ugi(command) => Box::new(Ugi::new(program(command))),
            Kind::CodinGame(command) => Box::new(CodinGame::new(program(command))),
        }
    }

    /// How late its answers may be. CodinGame forgives nothing, so by default its bots get no grace.
    pub fn grace(&self, terms: &Terms) -> Duration {
        let is_strict = matches!(self.kind, Kind::CodinGame(_));
        terms.grace.unwrap_or(if is_strict { Duration::ZERO } else { DEFAULT_GRACE })
    }

    pub fn describe(&self) -> Participant {
        let (time_ms, clock) = match self.time {
            Some(TimeControl::PerMove(time)) => (Some(time.into()), None),
            Some(TimeControl::Clock { left, increment }) => {
                (None, Some(Clock { start_ms: left.into(), increment_ms: increment.into() }))
            }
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
