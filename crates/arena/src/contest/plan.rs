//! From the command line to the players and their pairings.

use std::collections::HashSet;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ninefold::{GameKind, Level, MAX_TABLE_MIB, MAX_THREADS, Name, Rules};

use super::args::{MatchArgs, Options, TournamentArgs, UpTo};
use crate::players::{Entrant, Kind, Overrides};
use crate::results::MAX_PLAYERS;
use crate::time_limit::TimeLimit;

const DEFAULT_TIME: TimeLimit = TimeLimit::PerMove(Duration::from_millis(100));
const DEFAULT_GAMES: u64 = 100;
const DEFAULT_GAMES_WITH_SPRT: u64 = 100_000;

/// Arguments that do not fit together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// A match or a tournament. A match is the one with a single pairing.
pub struct Plan<'a> {
    pub is_tournament: bool,
    pub game: GameKind,
    pub rules: Rules,
    pub entrants: Vec<Entrant>,
    /// Indexes in `entrants`.
    pub pairings: Vec<[usize; 2]>,
    /// For each pairing.
    pub pairs: u64,
    pub options: &'a Options,
}

impl MatchArgs {
    pub fn plan(&self) -> Result<Plan<'_>, Usage> {
        Plan::round_robin(self.game, &[self.first.clone(), self.second.clone()], &self.options)
    }
}

impl TournamentArgs {
    pub fn plan(&self) -> Result<Plan<'_>, Usage> {
        let mut plan = Plan::round_robin(self.game, &self.players, &self.options)?;
        plan.pairings.retain(|&[first, _]| !self.gauntlet || first == 0);
        Ok(Plan { is_tournament: true, ..plan })
    }
}

impl<'a> Plan<'a> {
    fn round_robin(game: GameKind, kinds: &[Kind], options: &'a Options) -> Result<Self, Usage> {
        let count = kinds.len();
        if !(2..=MAX_PLAYERS).contains(&count) {
            return Err(Usage(format!("a tournament has from 2 to {MAX_PLAYERS} players")));
        } else if game != GameKind::Ultimate && options.rules.is_some() {
            return Err(Usage("--rules is only for ultimate".to_owned()));
        } else if game != GameKind::Five && options.deal.is_some() {
            return Err(Usage("--deal is only for five".to_owned()));
        } else if game != GameKind::Ultimate && !options.set.is_empty() {
            return Err(Usage("--set is only for ultimate".to_owned()));
        }
        if game != GameKind::Ultimate && kinds.iter().any(|kind| matches!(kind, Kind::Weights(_))) {
            return Err(Usage("weights:FILE is only for ultimate".to_owned()));
        }
        let for_codingame = kinds.iter().any(|kind| matches!(kind, Kind::CodinGame(_)));
        let default_rules = if for_codingame { Rules::CodinGame } else { Rules::default() };
        let default_games = options.sprt.map_or(DEFAULT_GAMES, |_| DEFAULT_GAMES_WITH_SPRT);
        Ok(Plan {
            is_tournament: false,
            game,
            rules: options.rules.unwrap_or(default_rules),
            entrants: entrants(kinds, options)?,
            pairings: (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect(),
            pairs: options.games.unwrap_or(default_games) / 2,
            options,
        })
    }

    /// The name of its command.
    pub fn noun(&self) -> &'static str {
        if self.is_tournament { "tournament" } else { "match" }
    }
}

/// Each player, with those of the settings that it can be given.
fn entrants(kinds: &[Kind], options: &Options) -> Result<Vec<Entrant>, Usage> {
    let count = kinds.len();
    let times = each::<TimeLimit>("--time", &options.time, count)?;
    let nodes = each::<u64>("--nodes", &options.nodes, count)?;
    let threads = each::<UpTo<MAX_THREADS>>("--threads", &options.threads, count)?;
    let hashes = each::<UpTo<MAX_TABLE_MIB>>("--hash", &options.hash, count)?;
    let overrides = overrides(kinds, &options.set)?;
    let searches = |kind: &Kind| !matches!(kind, Kind::Novice | Kind::CodinGame(_));
    let limited: Vec<_> = kinds.iter().zip(&nodes).filter(|(_, nodes)| nodes.is_some()).collect();
    if let Some((kind, _)) = limited.first().filter(|_| !limited.iter().any(|it| searches(it.0))) {
        return Err(Usage(format!("--nodes cannot limit {kind}")));
    }
    let entrant = |(index, name): (usize, String)| {
        let kind = kinds[index].clone();
        let searches = searches(&kind);
        let limits_itself =
            matches!(kind, Kind::Novice) || matches!(kind, Kind::Level(l) if l != Level::Max);
        let nodes = nodes[index].filter(|_| searches);
        Ok(Entrant {
            time: times[index].or((nodes.is_none() && !limits_itself).then_some(DEFAULT_TIME)),
            nodes,
            threads: threads[index].filter(|_| searches).map(UpTo::get),
            hash: hashes[index].filter(|_| searches).map(UpTo::get),
            overrides: overrides[index],
            ..Entrant::new(name, kind).map_err(|error| Usage(error.to_string()))?
        })
    };
    names(kinds, options)?.into_iter().enumerate().map(entrant).collect()
}

/// One `--set` does not serve all players, since a test of it would then compare equals.
fn overrides(kinds: &[Kind], sets: &[Overrides]) -> Result<Vec<Option<Overrides>>, Usage> {
    let count = kinds.len();
    if sets.is_empty() {
        return Ok(vec![None; count]);
    } else if sets.len() != count {
        return Err(Usage(format!(
            "give --set once for each of the {count} players, with '' for no change"
        )));
    }
    let check = |(kind, &set): (&Kind, &Overrides)| match kind {
        Kind::Level(Level::Max) | Kind::Weights(_) => Ok(Some(set)),
        _ if set.changes().is_none() => Ok(None),
        _ => Err(Usage(format!("--set is only for max and weights:FILE, not {kind}"))),
    };
    kinds.iter().zip(sets).map(check).collect()
}

/// Players who would share a name are numbered.
fn names(kinds: &[Kind], options: &Options) -> Result<Vec<String>, Usage> {
    let given = each::<Name>("--names", &options.names, kinds.len())?;
    let name = |(given, kind): (Option<Name>, &Kind)| given.map_or(kind.name(), |n| n.to_string());
    let plain: Vec<_> = given.into_iter().zip(kinds).map(name).collect();
    let numbered = |(index, name): (usize, &String)| {
        let count = |names: &[String]| names.iter().filter(|other| *other == name).count();
        if count(&plain) > 1 { format!("{name}-{}", count(&plain[..=index])) } else { name.clone() }
    };
    let (names, mut seen): (Vec<_>, _) =
        (plain.iter().enumerate().map(numbered).collect(), HashSet::new());
    match names.iter().find(|&name| !seen.insert(name)) {
        Some(name) => Err(Usage(format!("two players would be called {name}: give --names"))),
        None => Ok(names),
    }
}

/// A setting of each player, from one value for all of them or one for each.
fn each<T: FromStr<Err: Display> + Clone>(
    flag: &str,
    text: &Option<String>,
    players: usize,
) -> Result<Vec<Option<T>>, Usage> {
    let text = text.as_deref().unwrap_or("none");
    let invalid =
        |cause: &dyn Display| Usage(format!("invalid value '{text}' for {flag}: {cause}"));
    let miscounted =
        || invalid(&format_args!("expected one value, or one for each of the {players} players"));
    let one = |text: &str| match text.trim() {
        "none" => Ok(None),
        text => text.parse().map(Some).map_err(|error: T::Err| invalid(&error)),
    };
    // The second name of a match may hold commas.
    let most = if flag == "--names" && players == 2 { 2 } else { usize::MAX };
    match text.splitn(most, ',').collect::<Vec<_>>()[..] {
        [all] => Ok(vec![one(all)?; players]),
        ref values if values.len() == players => values.iter().copied().map(one).collect(),
        _ => Err(miscounted()),
    }
}
