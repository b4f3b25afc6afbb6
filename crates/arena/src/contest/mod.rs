//! `match` and `tournament`: many games between two players, or more.

mod args;
mod book;
mod check;
mod earlier;
pub mod interrupt;
pub mod openings;
mod plan;
mod progress;
mod schedule;

use std::fs;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result, ensure};
use ninefold::{GameKind, for_game};

#[cfg(feature = "tune")]
pub use args::UpTo;
pub use args::{MatchArgs, TournamentArgs};
pub use book::read_book;
use check::check;
use openings::Openings;
use plan::Plan;
pub use plan::Usage;
use progress::Progress;
use schedule::{Pairing, Schedule};

use crate::players::{Kind, Playable, Terms, lead_in};
use crate::results::{GamesFile, Ledger, Report, Setup};
use crate::text::{note, print};

/// As many as a file of openings can hold.
const MOST_CHECKED_OPENINGS: u64 = 1_000_000;

pub fn run(plan: &Plan) -> Result<()> {
    for_game!(plan.game, G => play::<G>(plan))
}

fn play<G: Playable>(plan: &Plan) -> Result<()> {
    let options = plan.options;
    // Short enough to type, and to survive a JSON reader that has only floating point.
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let path =
        options.output.clone().unwrap_or_else(|| format!("{}-{seed}.jsonl", plan.noun()).into());
    let openings = Openings::<G>::new(plan, seed)?;
    let mut pairings = pairings(plan, &openings);
    let mut ledger = earlier::games(&path, plan, &openings, &mut pairings)?;
    let [stop, interrupted] = interrupt::stop_on_signal().context("cannot listen for Ctrl-C")?;
    let terms = Terms { grace: options.grace.map(Into::into), timeout: *options.timeout, stop };
    check_plan(plan, &openings, &terms)?;

    let mut file = GamesFile::open(&path)?;
    note(format_args!("Seed {seed}. The games go to {}.", path.display()));
    let schedule = Schedule { plan, pairings, openings, terms };
    let outcome = keep_books(&schedule, &mut file, &mut ledger);

    if ledger.games() > 0 {
        let report = Report { ledger: &ledger, sprt: options.sprt };
        let text = match (options.json, plan.is_tournament) {
            (true, _) => report.json(),
            (false, true) => report.standings(),
            (false, false) => report.in_full(),
        };
        print(&text)?;
    }
    outcome?;
    ensure!(!interrupted.is_stopped(), "interrupted: to go on, add --seed {seed} --resume");
    Ok(())
}

fn pairings<G: Playable>(plan: &Plan, openings: &Openings<G>) -> Vec<Pairing> {
    let setup = |players: [usize; 2]| Setup {
        game: plan.game.to_string(),
        rules: (plan.game == GameKind::Ultimate).then(|| plan.rules.to_string()),
        openings: openings.to_string(),
        players: players.map(|player| plan.entrants[player].describe()),
    };
    plan.pairings.iter().map(|&players| Pairing::new(players, setup(players))).collect()
}

/// Fails if the games could not mean what was asked, or if their logs could not be kept.
fn check_plan<G: Playable>(plan: &Plan, openings: &Openings<G>, terms: &Terms) -> Result<()> {
    if let Some(folder) = &plan.options.logs {
        fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder))
            .with_context(|| format!("cannot write logs in {}", folder.display()))?;
    }
    let needs_moves = plan.entrants.iter().any(|it| matches!(it.kind, Kind::CodinGame(_)));
    if needs_moves && plan.options.openings.is_some() {
        (0..plan.pairs.min(MOST_CHECKED_OPENINGS))
            .try_for_each(|pair| lead_in(&openings.pick(pair)?.0).map(drop))?;
    }
    plan.entrants.iter().try_for_each(|entrant| check(entrant, plan.game, plan.rules, terms))
}

/// Plays the schedule, and enters each game in the file and the ledger, until every SPRT is decided.
fn keep_books<G: Playable>(
    schedule: &Schedule<G>,
    file: &mut GamesFile,
    ledger: &mut Ledger,
) -> Result<()> {
    let sprt = schedule.plan.options.sprt;
    let close_if_decided = |pairing: &Pairing, ledger: &Ledger| {
        if sprt.is_some_and(|sprt| sprt.decision(ledger.tally(&pairing.setup).pairs()).is_some()) {
            pairing.close();
        }
    };
    let is_open = || schedule.pairings.iter().any(Pairing::is_open);
    schedule.pairings.iter().for_each(|pairing| close_if_decided(pairing, ledger));
    if !is_open() {
        return Ok(());
    }
    let mut progress = Progress::new(schedule.plan, ledger.games())?;
    schedule.play(|pairing, record| {
        file.append(&record)?;
        ledger.add(&record);
        progress.show(&record, ledger.tally(&pairing.setup));
        close_if_decided(pairing, ledger);
        Ok(is_open())
    })
}
