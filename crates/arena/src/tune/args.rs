//! The command line of `tune`.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use ninefold::tune::{Tunable, Tuning};
use ninefold::{Level, MAX_TABLE_MIB, Rules};

use crate::contest::UpTo;
use crate::contest::openings::DEFAULT_PLIES;
use crate::players::{Entrant, Kind, Overrides};
use crate::time_limit::TimeLimit;

const DEFAULT_NODES: u64 = 5_000;
/// Every game starts with an empty table, so one that is larger than its searches need costs time.
const NODES_PER_MIB: u64 = 50_000;
const MOST_DEFAULT_MIB: u64 = 12;

const EXAMPLES: &str = "\
Examples:
  ninefold-arena tune spsa.json --nodes 5000 --pairs 20000 --jobs 4
  ninefold-arena tune spsa.json --time 10ms --rules codingame --only futility,base";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = format!("{}\n{EXAMPLES}", constants()))]
pub struct Args {
    /// The state of the run. If it exists, the run goes on where it stopped
    #[arg(default_value = "spsa.json")]
    pub file: PathBuf,
    /// Stop after this many pairs of games in all
    #[arg(long, default_value = "20000", value_name = "N")]
    pub pairs: NonZero<u64>,
    /// How many games are played at once, up to 1024
    #[arg(long, short, visible_alias = "concurrency", default_value = "1", value_name = "N")]
    pub jobs: UpTo<1024>,
    /// original, standard or codingame. The pairs take them in turn
    #[arg(long, default_value = "standard,codingame", value_delimiter = ',', value_name = "A,B,…")]
    pub rules: Vec<Rules>,
    /// Tune only these constants, which --help lists [default: all]
    #[arg(long, value_delimiter = ',', value_name = "A,B,…", value_parser = Tunable::named)]
    only: Vec<&'static Tunable>,
    /// Start from these values, and keep those that are not tuned
    #[arg(long, value_name = "NAME=VALUE,…")]
    set: Option<Overrides>,
    /// Use the network in this file [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The positions searched for a move [default: 5000, unless --time is given]
    #[arg(long, value_name = "N")]
    nodes: Option<NonZero<u64>>,
    /// The time for a move, or a clock such as 1s+10ms
    #[arg(long, value_name = "T", conflicts_with = "nodes")]
    time: Option<TimeLimit>,
    /// The size of a player's hash table [default: 1 for each 50000 nodes, and at most 12]
    #[arg(long, value_name = "MIB")]
    hash: Option<UpTo<MAX_TABLE_MIB>>,
    /// Open with this many random plies
    #[arg(long, default_value_t = DEFAULT_PLIES, value_name = "N")]
    pub plies: usize,
    /// The share of its step by which a won game moves a value at the end of the run
    #[arg(long, default_value_t = 0.002, value_name = "R", value_parser = rate)]
    pub rate: f64,
    /// Decides the openings and the perturbations
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
}

impl Args {
    /// The values from which the run starts.
    pub fn start(&self) -> Tuning {
        self.set.map_or(Tuning::DEFAULT, |Overrides(tuning)| tuning)
    }

    /// The constants to tune, in the order of their declaration.
    pub fn tuned(&self) -> Vec<&'static Tunable> {
        let is_named = |name| self.only.iter().any(|only| only.name == name);
        Tuning::TUNABLES.iter().filter(|it| self.only.is_empty() || is_named(it.name)).collect()
    }

    /// The player of both sides.
    pub fn entrant(&self) -> Result<Entrant> {
        let kind = self.weights.clone().map_or(Kind::Level(Level::Max), Kind::Weights);
        Ok(Entrant {
            time: self.time,
            nodes: self.nodes(),
            hash: Some(self.hash()),
            ..Entrant::new(kind.name(), kind)?
        })
    }

    /// What must stay the same when a run goes on, by the words with which to name it.
    pub fn settings(&self) -> BTreeMap<String, String> {
        let tuned: Vec<_> = self.tuned().iter().map(|tunable| tunable.name).collect();
        let rules: Vec<_> = self.rules.iter().map(Rules::to_string).collect();
        let flags = [
            ("--rules", Some(rules.join(","))),
            ("--only", (!self.only.is_empty()).then(|| tuned.join(","))),
            ("--set", self.set.and_then(Overrides::changes)),
            ("--weights", self.weights.as_ref().map(|path| path.display().to_string())),
            ("--nodes", self.nodes().map(|nodes| nodes.to_string())),
            ("--time", self.time.map(time_text)),
            ("--hash", self.hash.map(|mib| mib.get().to_string())),
            ("--plies", Some(self.plies.to_string())),
            ("--rate", Some(self.rate.to_string())),
            ("--seed", Some(self.seed.to_string())),
        ];
        flags.into_iter().filter_map(|(flag, value)| Some((flag.to_owned(), value?))).collect()
    }

    fn nodes(&self) -> Option<u64> {
        self.time.is_none().then(|| self.nodes.map_or(DEFAULT_NODES, NonZero::get))
    }

    fn hash(&self) -> usize {
        let needed = self.nodes().unwrap_or(u64::MAX).div_ceil(NODES_PER_MIB);
        self.hash.map_or(needed.min(MOST_DEFAULT_MIB) as usize, UpTo::get)
    }
}

/// What follows the `=` in the constant's line of the engine's source, with `value` as its default.
pub fn declaration(Tunable { min, max, step, .. }: &Tunable, value: i32) -> String {
    format!("{value}, {min}..={max}, step {step}")
}

fn constants() -> String {
    let entry = |it: &Tunable| {
        format!("  {} = {}\n      {}\n", it.name, declaration(it, it.default), it.doc)
    };
    format!("Constants:\n{}", Tuning::TUNABLES.iter().map(entry).collect::<String>())
}

fn time_text(time: TimeLimit) -> String {
    match time {
        TimeLimit::PerMove(time) => format!("{time:?}"),
        TimeLimit::Clock(clock) => format!("{:?}+{:?}", clock.initial(), clock.increment()),
    }
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.parse().ok().filter(|&rate| 0.0 < rate && rate <= 1.0);
    rate.ok_or("expected a number above 0 and at most 1")
}
