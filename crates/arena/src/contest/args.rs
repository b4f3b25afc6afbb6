//! The command line of `match`.

use std::fmt::Display;
use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use humantime::Duration as Time;
use ninefold::{GameKind, Level, MAX_MOVE_TIME, Name, Rules};

use crate::players::{Entrant, Kind};
use crate::results::Sprt;

const DEFAULT_TIME: Duration = Duration::from_millis(100);
const DEFAULT_GAMES: u64 = 100;
const DEFAULT_GAMES_WITH_SPRT: u64 = 100_000;

const AFTER_HELP: &str = "\
Players:
  beginner, easy, medium, hard, max  Ninefold's levels
  heuristic                          max with the hand-written evaluation and no forced win
  novice                             takes a win, blocks a loss, grabs a board, or plays at random
  ugi:COMMAND                        a program that speaks the Universal Game Interface
  codingame:COMMAND                  a program that speaks CodinGame's turn protocol

Examples:
  ninefold-arena match ultimate 'codingame:python3 bot.py' hard
  ninefold-arena match ultimate ugi:./new ugi:./old --time 10ms --sprt 0,10 --jobs 4
  ninefold-arena match ultimate max max --rules standard --threads 2,1
  ninefold-arena match five hard novice --games 400 --seed 1";

const LIMITS: &str =
    "Limits (one value for both players, or FIRST,SECOND, where none leaves one out)";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// five or ultimate
    pub game: GameKind,
    /// The player for whom the results are counted
    first: Kind,
    /// Its opponent
    second: Kind,
    /// original, standard or codingame [default: codingame for a CodinGame bot, else original]
    #[arg(long)]
    rules: Option<Rules>,
    /// An even number, since each opening is played from both sides [default: 100, or 100000 with
    /// --sprt]
    #[arg(long, value_name = "N", value_parser = even)]
    games: Option<u64>,
    /// Stop once it is clear which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// How many games are played at once
    #[arg(long, short, default_value = "1", value_name = "N")]
    pub jobs: UpTo<1024>,
    /// Decides the openings and the built-in players' choices [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The JSON Lines file to which each game is appended [default: match-SEED.jsonl]
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Go on with the match of this seed that the file holds
    #[arg(long, requires = "seed")]
    pub resume: bool,
    /// What the results call the players
    #[arg(long, value_name = "FIRST,SECOND")]
    names: Option<Each<Name>>,

    /// Open with this many random plies, or 0 for none [default for ultimate: 4]
    #[arg(long, value_name = "N", group = "opening", help_heading = "Openings")]
    pub plies: Option<usize>,
    /// Open with the lines of a file, each a position or a list of moves
    #[arg(long, value_name = "FILE", group = "opening", help_heading = "Openings")]
    pub openings: Option<PathBuf>,
    /// Start five from a deal [default for five: fair]
    #[arg(long, group = "opening", help_heading = "Openings")]
    pub deal: Option<DealKind>,

    /// The time for a move [default: 100ms, unless a level or --nodes limits the player]
    #[arg(long, value_name = "T", help_heading = LIMITS)]
    time: Option<Each<MoveTime>>,
    /// The positions searched for a move
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    nodes: Option<Each<u64>>,
    /// The threads of one player
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    threads: Option<Each<UpTo<256>>>,
    /// The size of a player's hash table
    #[arg(long, value_name = "MIB", help_heading = LIMITS)]
    hash: Option<Each<UpTo<16_384>>>,

    /// How late an answer may be before it loses the game
    #[arg(long, default_value = "100ms", value_name = "T", help_heading = "Referee")]
    pub grace: Time,
    /// How long a UGI engine may take to get ready, or for a move that has no time limit
    #[arg(long, default_value = "10s", value_name = "T", help_heading = "Referee")]
    pub timeout: Time,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum DealKind {
    /// Drawn under perfect play
    Fair,
    /// May favour either side
    Any,
}

impl Args {
    /// What is wrong with the arguments taken together, if anything.
    pub fn conflict(&self) -> Option<&'static str> {
        match self.game {
            GameKind::Five if self.rules.is_some() => Some("--rules is only for ultimate"),
            GameKind::Ultimate if self.deal.is_some() => Some("--deal is only for five"),
            _ => None,
        }
    }

    pub fn rules(&self) -> Rules {
        let for_codingame =
            [&self.first, &self.second].iter().any(|kind| matches!(kind, Kind::CodinGame(_)));
        self.rules.unwrap_or(if for_codingame { Rules::CodinGame } else { Rules::default() })
    }

    pub fn pairs(&self) -> u64 {
        let default = if self.sprt.is_some() { DEFAULT_GAMES_WITH_SPRT } else { DEFAULT_GAMES };
        self.games.unwrap_or(default) / 2
    }

    pub fn entrants(&self) -> [Entrant; 2] {
        let mut entrants = [self.entrant(0, &self.first), self.entrant(1, &self.second)];
        if entrants[0].name == entrants[1].name {
            entrants[0].name += "-1";
            entrants[1].name += "-2";
        }
        entrants
    }

    /// A player with those of the settings that it can be given.
    fn entrant(&self, index: usize, kind: &Kind) -> Entrant {
        let searches = !matches!(kind, Kind::Novice | Kind::CodinGame(_));
        let limits_itself =
            matches!(kind, Kind::Novice) || matches!(kind, Kind::Level(l) if *l != Level::Max);
        let nodes = value(&self.nodes, index).filter(|_| searches);
        let default_time = (nodes.is_none() && !limits_itself).then_some(DEFAULT_TIME);
        Entrant {
            name: value(&self.names, index).map_or_else(|| kind.name(), |name| name.to_string()),
            kind: kind.clone(),
            time: value(&self.time, index).map(|time| time.0).or(default_time),
            nodes,
            threads: value(&self.threads, index).filter(|_| searches).map(UpTo::get),
            hash: value(&self.hash, index).filter(|_| searches).map(UpTo::get),
        }
    }
}

fn even(text: &str) -> Result<u64, &'static str> {
    let games = text.parse::<NonZero<u64>>().ok().map(NonZero::get);
    games.filter(|games| games % 2 == 0).ok_or("expected an even number from 2 up")
}

/// A setting of each of the two players.
#[derive(Clone)]
struct Each<T>([Option<T>; 2]);

fn value<T: Clone>(setting: &Option<Each<T>>, index: usize) -> Option<T> {
    setting.as_ref()?.0[index].clone()
}

impl<T: FromStr<Err: Display>> FromStr for Each<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let one = |text: &str| match text.trim() {
            "none" => Ok(None),
            text => text.parse().map(Some).map_err(|error: T::Err| error.to_string()),
        };
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        Ok(Each([one(first)?, one(second)?]))
    }
}

/// A number from 1 to `MAX`.
#[derive(Clone, Copy)]
pub struct UpTo<const MAX: usize>(usize);

impl<const MAX: usize> UpTo<MAX> {
    pub fn get(self) -> usize {
        self.0
    }
}

impl<const MAX: usize> FromStr for UpTo<MAX> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.parse().ok().filter(|number| (1..=MAX).contains(number));
        number.map(UpTo).ok_or_else(|| format!("expected a number from 1 to {MAX}"))
    }
}

#[derive(Clone, Copy)]
struct MoveTime(Duration);

impl FromStr for MoveTime {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match humantime::parse_duration(text) {
            Ok(time) if time <= MAX_MOVE_TIME => Ok(MoveTime(time)),
            Ok(_) => Err(ninefold::SettingError::MoveTime.to_string()),
            Err(_) => Err("expected a time such as 20ms or 2s".to_owned()),
        }
    }
}
