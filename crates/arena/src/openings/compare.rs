//! `openings compare`: whether two runs agree on the first moves.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ninefold::{GameCounts, OpeningMove, Openings, UltimateMove};

use super::report::ranked;
use crate::text::print;

const FIRST_MOVES: usize = 15;
/// What χ² with that many degrees of freedom stays under 95% of the time.
const LIMIT: f64 = 25.0;
/// A margin, in standard errors.
const MARGIN: f64 = 1.96;

#[derive(clap::Args)]
pub struct Args {
    /// The table
    file: PathBuf,
    /// A run from other seeds. Its games that the table holds too are left out
    second: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let (table, second) = (super::read(&args.file)?, super::read(&args.second)?);
    let pairs = pairs(&table, &second)
        .with_context(|| format!("cannot compare with {}", args.second.display()))?;
    let mut text = "| Move | Games | Score | Second run | Its score | Intervals |\n".to_owned();
    text += "|---|--:|--:|--:|--:|---|\n";
    for &(mv, [a, b]) in &pairs {
        let [first, second] = [a, b].map(|it| format!("{} | {it}", it.games()));
        let verdict = if overlap(a, b) { "overlap" } else { "apart" };
        text += &format!("| {mv} | {first} | {second} | {verdict} |\n");
    }
    let overlapping = pairs.iter().filter(|&&(_, [a, b])| overlap(a, b)).count();
    let chi_squared = chi_squared(&pairs);
    print(&format!(
        "{text}\n{overlapping} of {FIRST_MOVES} intervals overlap. χ² is {chi_squared:.1}, and \
         chance alone keeps it under {LIMIT:.1} in 95% of runs.\n"
    ))?;
    ensure!(chi_squared <= LIMIT, "the runs differ by more than their intervals allow");
    Ok(())
}

/// Each first move's counts in `table`, and among the games that only `second` has.
pub fn pairs(table: &Openings, second: &Openings) -> Result<Vec<(UltimateMove, [GameCounts; 2])>> {
    let mut own = Openings::new(table.rules(), table.nodes());
    // This refuses other rules or nodes.
    own.merge(&Openings::new(second.rules(), second.nodes()))?;
    for (opening, outcome) in second.games().filter(|(opening, _)| table.is_new(opening)) {
        own.add(opening, outcome);
    }
    let others = ranked(&own, &[]);
    let pair = |(row, counts): (OpeningMove, GameCounts)| {
        let (_, other) = others.iter().find(|(other, _)| other.mv() == row.mv())?;
        Some((row.mv(), [counts, *other]))
    };
    let pairs: Vec<_> = ranked(table, &[]).into_iter().filter_map(pair).collect();
    ensure!(pairs.len() == FIRST_MOVES, "each run needs games of its own for every first move");
    Ok(pairs)
}

fn overlap(a: GameCounts, b: GameCounts) -> bool {
    (a.score() - b.score()).abs() <= a.margin() + b.margin()
}

/// One of 15 intervals of 95% misses in every other run, so the differences are judged together.
pub fn chi_squared(pairs: &[(UltimateMove, [GameCounts; 2])]) -> f64 {
    let z =
        |[a, b]: [GameCounts; 2]| MARGIN * (a.score() - b.score()) / a.margin().hypot(b.margin());
    pairs.iter().map(|&(_, pair)| z(pair).powi(2)).sum()
}
