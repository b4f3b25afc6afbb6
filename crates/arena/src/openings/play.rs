//! `openings play`: adding games to a table.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use ninefold::{
    Analysis, Engine, Game, GameResult, Grid, Limits, Line, Openings, OpeningsError, Outcome,
    Rules, StopHandle, Ultimate, UltimateMove,
};

use super::sampler::{Sampler, Weighted};
use crate::contest::{Usage, interrupt};
use crate::text::note;

const DEFAULT_NODES: u64 = 20_000;
/// The depth at which an opening's moves are rated. A deeper search rates them much the same.
const RATING_DEPTH: u32 = 5;
/// The estimate that a proved win stands for.
const WON: f64 = 20_000.0;
/// A kill loses the games of this long at most, and the next run plays them again.
const SAVE_EVERY: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The table. If it exists, the run goes on from it
    file: PathBuf,
    /// standard or codingame [default: those of the table]
    #[arg(long)]
    rules: Option<Rules>,
    /// Stop once the table holds this many games
    #[arg(long, default_value_t = 50_000, value_name = "N")]
    games: usize,
    /// The nodes searched for each move after the opening [default: those of the table, or 20000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The same seed gives the same games [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut table = open(args)?;
    args.file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    ninefold_files::check_writable(&args.file)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    if args.seed.is_none() {
        note(format_args!("Playing with --seed {seed}"));
    }
    let [stop, _] = interrupt::stop_on_signal().context("cannot listen for Ctrl-C")?;
    let (mut rater, mut player) = (small_engine()?, small_engine()?);
    let mut sampler = Sampler::new(seed, |position: &Ultimate| rate(&mut rater, position));

    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta}")?;
    let bar = ProgressBar::new(args.games as u64).with_style(style);
    let bar = bar.with_position(table.games().len() as u64);
    let mut saved = Instant::now();
    while table.games().len() < args.games && !stop.is_stopped() {
        let Some((opening, position)) = sampler.next(&table) else { break };
        table.add(&opening, play_out(&mut player, &position, table.nodes()));
        bar.set_position(table.games().len() as u64);
        if saved.elapsed() >= SAVE_EVERY {
            save(&args.file, &mut table)?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();
    save(&args.file, &mut table)?;
    super::say_size(&args.file, &table)?;
    match table.games().len() < args.games {
        true if stop.is_stopped() => {
            bail!("interrupted: to go on, run it again with --seed {seed}")
        }
        true => bail!("a first move has no more openings to play"),
        false => Ok(()),
    }
}

/// The table in the file, which must agree with the arguments, or else an empty one.
fn open(args: &Args) -> Result<Openings> {
    let old = args.file.exists().then(|| super::read(&args.file)).transpose()?;
    let rules = args.rules.or(old.as_ref().map(Openings::rules));
    let Some(rules) = rules.filter(|&rules| rules != Rules::Original) else {
        let cause = if rules.is_some() { ": original needs no table" } else { "" };
        bail!(Usage(format!("give --rules standard or --rules codingame{cause}")))
    };
    let nodes = args.nodes.or(old.as_ref().map(Openings::nodes)).unwrap_or(DEFAULT_NODES);
    let mut table = Openings::new(rules, nodes);
    let merged = old.map_or(Ok(()), |old| table.merge(&old));
    merged.with_context(|| format!("cannot go on from {}", args.file.display()))?;
    Ok(table)
}

/// Another run may have added to the same file meanwhile, so its games are taken in first.
pub fn save(path: &Path, table: &mut Openings) -> Result<()> {
    let mut merged = |present: Option<String>| -> Result<String, OpeningsError> {
        present.map_or(Ok(()), |text| table.merge(&text.parse()?))?;
        Ok(table.to_string())
    };
    Ok(ninefold_files::update(path, |present| merged(present).map_err(|it| it.to_string()))?)
}

/// Its table stays in the processor's cache, and is cleared in no time.
fn small_engine() -> Result<Engine<Ultimate>> {
    let mut engine = Ultimate::engine();
    engine.set_table_size(1)?;
    Ok(engine)
}

fn rate(engine: &mut Engine<Ultimate>, position: &Ultimate) -> Weighted {
    engine.clear();
    let rated = |line: &Line<UltimateMove>| {
        let proved = || WON * (2.0 * line.score().chance() - 1.0);
        (line.first_move(), line.score().estimate().map_or_else(proved, f64::from))
    };
    let analysis = engine.analyze(position, &Limits::new().depth(RATING_DEPTH), |_| {});
    analysis.iter().flat_map(|it| it.lines()).map(rated).collect()
}

/// Plays the search's moves until it has proved the result. That depends on nothing but the
/// position, whichever way round it lies, so two runs that share an opening agree on it.
fn play_out(engine: &mut Engine<Ultimate>, start: &Ultimate, nodes: u64) -> Outcome {
    engine.clear();
    let (mut position, is_proved) = (start.canonical(), StopHandle::new());
    let limits = Limits::new().nodes(nodes).stop_on(&is_proved);
    // The search would go on to find a win's length.
    let watch = |so_far: &Analysis<_>| {
        if so_far.proved().is_some() {
            is_proved.stop();
        }
    };
    while let Some(analysis) = engine.search(&position, &limits, watch) {
        let mover = position.side_to_move();
        match analysis.proved().and_then(|score| score.result()) {
            Some(GameResult::Win) => return Outcome::Win(mover),
            Some(GameResult::Draw) => return Outcome::Draw,
            Some(GameResult::Loss) => return Outcome::Win(mover.other()),
            None => position = position.play_unchecked(analysis.best_move()),
        }
    }
    position.outcome().unwrap_or(Outcome::Draw)
}
