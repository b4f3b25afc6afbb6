//! `match`: many games between two players.

mod args;
mod openings;
mod referee;
mod schedule;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use ninefold::{Five, GameKind, StopHandle, Ultimate};

pub use args::Args;
use openings::Openings;
use referee::Referee;
use schedule::Schedule;

use crate::note;
use crate::players::{Entrant, Playable};
use crate::results::{self, Log, Record, Setup, Sprt, Summary, Tally};

/// Later forfeits are only counted, so that a broken bot does not fill the screen.
const FORFEITS_SHOWN: u64 = 5;

pub fn run(args: &Args) -> Result<()> {
    match args.game {
        GameKind::Five => play::<Five>(args),
        _ => play::<Ultimate>(args),
    }
}

fn play<G: Playable>(args: &Args) -> Result<()> {
    // Short enough to type, and to survive a JSON reader that has only floating point.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let (entrants, openings) = (args.entrants(), Openings::<G>::new(args, seed)?);
    let setup = Setup {
        game: G::KIND.to_string(),
        rules: (G::KIND == GameKind::Ultimate).then(|| args.rules().to_string()),
        openings: openings.to_string(),
        players: entrants.each_ref().map(Entrant::describe),
    };
    let path = args.output.clone().unwrap_or_else(|| format!("match-{seed}.jsonl").into());
    let mut tally = earlier_games(&path, &setup, seed, args.resume)?;
    let mut log = Log::open(&path)?;

    let (stop, interrupt) = (StopHandle::new(), StopHandle::new());
    let handles = [interrupt.clone(), stop.clone()];
    on_interrupt(move || handles.iter().for_each(StopHandle::stop))
        .context("cannot listen for Ctrl-C")?;

    note(format_args!("Seed {seed}. The games go to {}.", path.display()));
    let referee = Referee { grace: *args.grace, timeout: *args.timeout, stop };
    let (pairs, played) = (args.pairs(), tally.games_of(seed));
    let schedule = Schedule { setup: &setup, entrants, openings, referee, seed, pairs, played };
    let bar = progress_bar(2 * pairs, tally.games(), args.sprt)?;
    let is_decided =
        |tally: &Tally| args.sprt.is_some_and(|sprt| sprt.verdict(tally.pairs()).is_some());
    let mut outcome = Ok(());
    if !is_decided(&tally) {
        outcome = schedule.play(args.jobs.get(), |record| {
            log.append(&record)?;
            tally.add(&record);
            show_progress(&bar, &record, &tally, args.sprt);
            Ok(!is_decided(&tally))
        });
    }
    bar.finish_and_clear();

    if tally.games() > 0 {
        write!(io::stdout(), "{}", Summary { setup: &setup, tally: &tally, sprt: args.sprt })?;
    }
    outcome?;
    ensure!(!interrupt.is_stopped(), "interrupted: to go on, add --seed {seed} --resume");
    Ok(())
}

/// Calls `stop` on Ctrl-C, and on the signal with which job runners end a job. ctrlc can catch that
/// too, but only along with the hang-up, which `nohup` must be able to keep from a long match.
fn on_interrupt(stop: impl Fn() + Clone + Send + 'static) -> Result<()> {
    #[cfg(unix)]
    {
        let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])?;
        let stop = stop.clone();
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stop()))?;
    }
    Ok(ctrlc::set_handler(stop)?)
}

/// The games of this very match that `path` already holds.
fn earlier_games(path: &Path, setup: &Setup, seed: u64, resume: bool) -> Result<Tally> {
    let mut tally = Tally::default();
    if path.is_file() {
        results::read(path, |record| {
            if record.seed == seed && record.setup == *setup {
                tally.add(&record);
            }
            Ok(())
        })?;
    }
    match (tally.games(), path.display()) {
        (0, path) if resume => {
            bail!("{path} holds no game with seed {seed} and these players and settings")
        }
        (1.., path) if !resume => bail!(
            "{path} already holds games of this match: add --resume to go on with it, or choose \
             another --seed or --output"
        ),
        _ => Ok(tally),
    }
}

fn progress_bar(games: u64, played: u64, sprt: Option<Sprt>) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(match sprt {
        // Nobody knows how many games a test will take.
        Some(_) => "{spinner} {pos} games in {elapsed}  {msg}",
        None => "{wide_bar} {pos}/{len}, {eta} left  {msg}",
    })?;
    let bar = ProgressBar::new(games).with_style(style).with_position(played);
    bar.reset_eta();
    bar.tick();
    Ok(bar)
}

fn show_progress(bar: &ProgressBar, record: &Record, tally: &Tally, sprt: Option<Sprt>) {
    if let Some((loser, forfeit)) = record.forfeiter()
        && tally.forfeit_count() <= FORFEITS_SHOWN
    {
        let (name, game) = (&record.setup.players[loser].name, record.number());
        bar.suspend(|| note(format_args!("Game {game}: {name} forfeits: {}", forfeit.detail)));
    }
    let [losses, draws, wins] = tally.results();
    let mut message = format!("+{wins} ={draws} -{losses}");
    if let Some(elo) = tally.pairs().elo() {
        message += &format!("  Elo {elo}");
    }
    if let Some(sprt) = sprt {
        message += &format!("  LLR {:+.2}", sprt.llr(tally.pairs()));
    }
    bar.set_message(message);
    bar.inc(1);
}
