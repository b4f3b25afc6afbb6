//! `export`: games as saved games, which `ninefold review` and the window open.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indexmap::{IndexMap, IndexSet};
use ninefold::{AnyRecord, Ending, GameKind, Grid, Reader, Role, Rules, Side, for_game, printable};

use crate::results::{self, Record, Setup};
use crate::text::print;

/// The most that a saved game allows. A numbered name can be longer.
const NAME_CHARS: usize = 40;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  ninefold-arena export match-1.jsonl --to losses --lost-by bot")]
pub struct Args {
    /// Files that `match` or `tournament` wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The folder for the games, each of which is saved as SEED-NUMBER.txt or, if several
    /// pairings have that seed, as SEED-FIRST-vs-SECOND-NUMBER.txt
    #[arg(long, value_name = "FOLDER")]
    to: PathBuf,
    /// Only the games that the player with this name lost
    #[arg(long, value_name = "NAME")]
    lost_by: Option<String>,
}

/// Tells a game from every other. Its file's name waits until all the pairings are known.
#[derive(PartialEq, Eq, Hash)]
struct GameId {
    seed: u64,
    /// Its index among the setups.
    setup: usize,
    number: u128,
    /// A match with a time limit goes otherwise when it is played again.
    course: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut setups, mut games) = (IndexSet::new(), IndexMap::new());
    let mut setups_by_seed: HashMap<u64, HashSet<usize>> = HashMap::new();
    for file in &args.files {
        results::read(file, |record| {
            let (seed, setup) = (record.seed, setups.insert_full(record.setup.clone()).0);
            setups_by_seed.entry(seed).or_default().insert(setup);
            let loser = record.winner.map(|winner| &record.setup.players[1 - winner].name);
            let is_wanted = args.lost_by.is_none() || args.lost_by.as_ref() == loser;
            // The others are listed too, so that no name depends on --lost-by.
            let id = GameId { seed, setup, number: record.number(), course: record.course() };
            games.insert(id, is_wanted.then(|| saved_game(&record)).transpose()?);
            Ok(())
        })?;
    }
    if let Some(name) = &args.lost_by {
        let mut players = setups.iter().flat_map(|setup: &Setup| &setup.players);
        ensure!(players.any(|p| p.name == *name), "no player of these games is called {name}");
    }
    ensure!(!setups.is_empty(), "there is no game to export");

    let mut uses = HashMap::new();
    for (GameId { seed, setup, number, .. }, text) in games {
        let stem = match setups_by_seed[&seed].len() {
            1 => format!("{seed}-{number}"),
            _ => format!("{seed}-{}-{number}", setups[setup].slug()),
        };
        // Some file systems ignore the case.
        let name = match uses.entry(stem.to_lowercase()).and_modify(|uses| *uses += 1).or_insert(1)
        {
            1 => format!("{stem}.txt"),
            uses => format!("{stem}.{uses}.txt"),
        };
        if let Some(text) = text {
            save(&args.to, &name, &text)?;
        }
    }
    Ok(())
}

fn save(folder: &Path, name: &str, text: &str) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let path = folder.join(name);
    if !path.is_file() {
        // Another export may have got there in between.
        ninefold_files::update(&path, |old| {
            old.map_or(Ok(text.to_owned()), |_| Err("it exists".to_owned()))
        })?;
    } else if !is_same_game(&ninefold_files::read_text(&path)?, text) {
        bail!("{} holds another game: choose another folder", path.display());
    }
    print(&format!("{}\n", printable(path.display())))
}

/// By players and moves, since an earlier version or a review may have written the rest otherwise.
fn is_same_game(old: &str, new: &str) -> bool {
    fn essence<G: Grid>(game: &ninefold::Record<G>) -> Vec<String> {
        let names = Side::BOTH.into_iter().map(|side| game.name(side).to_string());
        names.chain(game.history().positions().iter().map(ToString::to_string)).collect()
    }
    let read =
        |text: &str| Some(for_game!(game in text.parse::<AnyRecord>().ok()? => essence(&game)));
    read(old) == read(new)
}

pub fn saved_game(record: &Record) -> Result<String> {
    for_game!(record.setup.game.parse::<GameKind>()?, G => write::<G>(record))
}

fn write<G: Grid>(record: &Record) -> Result<String> {
    let rules = record.setup.rules.as_deref().map(str::parse::<Rules>).transpose()?;
    let moves = [&record.opening[..], &record.moves].concat().join(" ");
    let history = Reader::new().rules(rules).history::<G>(Some(&record.start), &moves)?;

    let mut game = ninefold::Record::new(history).with_dictated(record.opening.len());
    for (who, player) in record.setup.players.iter().enumerate() {
        let role = player.player.parse().map_or(Role::Program, Role::Ai);
        let name: String = printable(&player.name).chars().take(NAME_CHARS).collect();
        game = game.with_player(record.side_of(who), name.parse().unwrap_or(role.into()), role);
    }
    if let Some((loser, forfeit)) = record.forfeiter() {
        let note = format!("{} forfeited: {}", record.side_of(loser), forfeit.detail);
        game =
            game.with_ending(Ending::Forfeited(record.side_of(loser))).with_note(&printable(note));
    }
    Ok(game.to_string())
}
