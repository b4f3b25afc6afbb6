//! The games that a contest's file already holds.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};
use ninefold::Grid;

use super::openings::Openings;
use super::plan::Plan;
use super::schedule::Pairing;
use crate::results::{self, Ledger};

/// Sums the games of this very contest, and marks them as played.
pub fn games<G: Grid>(
    path: &Path,
    plan: &Plan,
    openings: &Openings<G>,
    pairings: &mut [Pairing],
) -> Result<Ledger> {
    let (seed, resume, noun) = (openings.seed, plan.options.resume, plan.noun());
    let mut indexes = HashMap::new();
    for (index, pairing) in pairings.iter().enumerate() {
        indexes.insert(pairing.setup.clone(), index);
        // The order of a tournament's players does not matter, but a match is for its first.
        if plan.is_tournament {
            indexes.insert(pairing.setup.swapped(), index);
        }
    }
    let (mut ledger, mut has_other_openings) = (Ledger::default(), false);
    if path.is_file() {
        results::read(path, |record| {
            let index = indexes.get(&record.setup).filter(|_| record.seed == seed);
            let Some(pairing) = index.map(|&index| &mut pairings[index]) else { return Ok(()) };
            if pairing.played.is_empty() && pairing.setup != record.setup {
                pairing.swap();
            }
            if pairing.setup == record.setup {
                has_other_openings |= !openings.fit(&record);
                pairing.played.insert((record.pair, record.x));
                ledger.add(&record);
            }
            Ok(())
        })?;
    }
    pairings.iter().for_each(|pairing| ledger.expect(&pairing.setup));
    match (ledger.games(), path.display()) {
        (0, path) if resume => {
            bail!("{path} holds no game with seed {seed} and these players and settings")
        }
        (_, path) if has_other_openings => bail!(
            "the file of openings has changed since the games in {path} were played: put the old \
             one back, or choose another --seed or --output"
        ),
        (1.., path) if !resume => bail!(
            "{path} already holds games of this {noun}: add --resume to go on with it, or choose \
             another --seed or --output"
        ),
        _ => Ok(ledger),
    }
}
