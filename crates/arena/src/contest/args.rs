//! The command lines of `match` and `tournament`.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use humantime::Duration as Time;
use ninefold::{GameKind, Rules};

use crate::players::{Kind, Overrides};
use crate::results::Sprt;

const OTHER_PLAYERS: &str = "  \
  weights:FILE                       max with the network in FILE
  heuristic          max with the hand-written evaluation and no forced win
  novice             takes a win, blocks a loss, grabs a board, or plays at random
  ugi:COMMAND        a program that speaks the Universal Game Interface
  codingame:COMMAND  a program that speaks CodinGame's turn protocol";

const MATCHES: &str = "\
Examples:
  ninefold-arena match ultimate 'codingame:python3 bot.py' hard --logs logs
  ninefold-arena match ultimate ugi:./new ugi:./old --time 10ms --sprt 0,10 --jobs 4
  ninefold-arena match ultimate max max --rules standard --threads 2,1
  ninefold-arena match five hard novice --games 400 --seed 1";

const TOURNAMENTS: &str = "\
Examples:
  ninefold-arena tournament ultimate ugi:./v1 ugi:./v2 ugi:./v3 --rules standard --time 10s+0.1s
  ninefold-arena tournament ultimate 'codingame:python3 bot.py' beginner easy medium --gauntlet";

const LIMITS: &str = "Limits (one value for all players, or A,B,… where none leaves one out)";

#[derive(clap::Args)]
#[command(after_help = after_help(MATCHES))]
pub struct MatchArgs {
    /// five or ultimate
    pub game: GameKind,
    /// The player for whom the results are counted
    pub first: Kind,
    /// Its opponent
    pub second: Kind,
    #[command(flatten)]
    pub options: Options,
}

#[derive(clap::Args)]
#[command(after_help = after_help(TOURNAMENTS))]
pub struct TournamentArgs {
    /// five or ultimate
    pub game: GameKind,
    /// From 2 to 100 players
    #[arg(required = true, value_name = "PLAYER")]
    pub players: Vec<Kind>,
    /// The first player meets each of the others, who do not meet each other
    #[arg(long)]
    pub gauntlet: bool,
    #[command(flatten)]
    pub options: Options,
}

// The settings of each player stay text here, since their meaning depends on the number of players.
#[derive(clap::Args)]
pub struct Options {
    /// original, standard or codingame [default: codingame for a CodinGame bot, else original]
    #[arg(long)]
    pub rules: Option<Rules>,
    /// The games of each pairing: an even number, since each opening is played from both sides
    /// [default: 100, or 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = even)]
    pub games: Option<u64>,
    /// Stop a pairing once it is clear which of two Elo differences is nearer the truth
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// How many games are played at once, up to 1024
    #[arg(long, short, default_value = "1", value_name = "N")]
    pub jobs: UpTo<1024>,
    /// Decides the openings and the built-in players' choices [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The JSON Lines file to which each game is appended [default: match-SEED.jsonl, or
    /// tournament-SEED.jsonl]
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Play only the games of this seed that the file lacks
    #[arg(long, requires = "seed")]
    pub resume: bool,
    /// What the results call the players
    #[arg(long, value_name = "A,B,…")]
    pub names: Option<String>,
    /// Keep a log of each game here, with the bots' input, output and standard error
    #[arg(long, value_name = "FOLDER")]
    pub logs: Option<PathBuf>,
    /// Other values for the search's constants: once for each player, with '' for no change
    #[arg(long, value_name = "NAME=VALUE,…", hide = !cfg!(feature = "tune"))]
    pub set: Vec<Overrides>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,

    /// Open with this many random plies, or 0 for none [default for ultimate: 4]
    #[arg(long, value_name = "N", group = "opening", help_heading = "Openings")]
    pub plies: Option<usize>,
    /// Open with the lines of a file, each a position or a list of moves
    #[arg(long, value_name = "FILE", group = "opening", help_heading = "Openings")]
    pub openings: Option<PathBuf>,
    /// Start five from a deal [default for five: fair]
    #[arg(long, group = "opening", help_heading = "Openings")]
    pub deal: Option<DealKind>,

    /// The time for a move, or a clock such as 10s+0.1s [default: 100ms, unless a level or --nodes
    /// limits the player]
    #[arg(long, value_name = "T", help_heading = LIMITS)]
    pub time: Option<String>,
    /// The positions searched for a move
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    pub nodes: Option<String>,
    /// The threads of one player
    #[arg(long, value_name = "N", help_heading = LIMITS)]
    pub threads: Option<String>,
    /// The size of a player's hash table
    #[arg(long, value_name = "MIB", help_heading = LIMITS)]
    pub hash: Option<String>,

    /// How late an answer may be before it loses the game [default: 100ms, or 0s for a CodinGame
    /// bot]
    #[arg(long, value_name = "T", help_heading = "Referee")]
    pub grace: Option<Time>,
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

fn after_help(examples: &str) -> String {
    format!("Players:\n  LEVEL              {}\n{OTHER_PLAYERS}\n\n{examples}", Kind::levels())
}

fn even(text: &str) -> Result<u64, &'static str> {
    let games = text.parse::<NonZero<u64>>().ok().map(NonZero::get);
    games.filter(|games| games % 2 == 0).ok_or("expected an even number from 2 up")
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
