//! `match` and `tournament`: many games between two players, or more.

mod args;
mod book;
mod earlier;
pub mod interrupt;
pub mod openings;
mod plan;
mod progress;
pub mod referee;
mod schedule;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use ninefold::{GameKind, StopHandle, for_game};

#[cfg(feature = "tune")]
pub use args::UpTo;
pub use args::{MatchArgs, TournamentArgs};
pub use book::read_book;
use openings::Openings;
use plan::Plan;
pub use plan::Usage;
use progress::Progress;
use schedule::{Pairing, Schedule};

use crate::note;
use crate::players::{Playable, Terms, check_rules};
use crate::results::{GamesFile, Ledger, Report, Setup};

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
    if let Some(folder) = &options.logs {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    let mut file = GamesFile::open(&path)?;

    let (stop, interrupted) = (StopHandle::new(), StopHandle::new());
    interrupt::stop_on_signal([interrupted.clone(), stop.clone()])
        .context("cannot listen for Ctrl-C")?;
    note(format_args!("Seed {seed}. The games go to {}.", path.display()));
    let terms = Terms { grace: *options.grace, timeout: *options.timeout, stop };
    let warnings = warnings(plan, &terms);
    let schedule = Schedule { plan, pairings, openings, terms, warnings };
    let outcome = keep_books(&schedule, &mut file, &mut ledger);

    if ledger.games() > 0 {
        let report = Report { ledger: &ledger, sprt: options.sprt };
        let text = match (options.json, plan.is_tournament) {
            (true, _) => report.json(),
            (false, true) => report.standings(),
            (false, false) => report.in_full(),
        };
        io::stdout().write_all(text.as_bytes())?;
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

/// For each player, what is wrong with it. That is also said at once.
fn warnings(plan: &Plan, terms: &Terms) -> Vec<Option<String>> {
    let check = |entrant| {
        let warning =
            (plan.game == GameKind::Ultimate).then(|| check_rules(entrant, plan.rules, terms))?;
        warning.inspect(|warning| note(format_args!("warning: {warning}")))
    };
    plan.entrants.iter().map(check).collect()
}

/// Plays the schedule, and enters each game in the file and the ledger, until every SPRT is decided.
fn keep_books<G: Playable>(
    schedule: &Schedule<G>,
    file: &mut GamesFile,
    ledger: &mut Ledger,
) -> Result<()> {
    let sprt = schedule.plan.options.sprt;
    let close_if_decided = |pairing: &Pairing, ledger: &Ledger| {
        if sprt.is_some_and(|sprt| sprt.verdict(ledger.tally(&pairing.setup).pairs()).is_some()) {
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
