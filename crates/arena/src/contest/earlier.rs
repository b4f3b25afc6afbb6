//! The games that a contest's file already holds.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail};
use ninefold::Grid;

use super::openings::Openings;
use super::plan::Plan;
use super::schedule::Pairing;
use crate::results::{self, Ledger, Participant, Setup};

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
        indexes.insert(without_builds(&pairing.setup), index);
        // The order of a tournament's players does not matter, but a match is for its first.
        if plan.is_tournament {
            indexes.insert(without_builds(&pairing.setup.swapped()), index);
        }
    }
    let (mut ledger, mut has_other_openings, mut rebuilt) = (Ledger::default(), false, None);
    if path.is_file() {
        results::read(path, |record| {
            let index = indexes.get(&without_builds(&record.setup)).filter(|_| record.seed == seed);
            let Some(&index) = index else { return Ok(()) };
            // Release 1.1 wrote no builds. Its players stay without one, and so stay one player.
            let is_first = pairings[index].played.is_empty();
            for then in record.setup.players.iter().filter(|it| is_first && it.build.is_none()) {
                let players = pairings.iter_mut().flat_map(|it| &mut it.setup.players);
                players.filter(|now| now.name == then.name).for_each(|now| now.build = None);
            }
            let pairing = &mut pairings[index];
            if pairing.played.is_empty() && pairing.setup.swapped() == record.setup {
                pairing.swap();
            }
            if pairing.setup == record.setup {
                has_other_openings |= !openings.fit(&record);
                pairing.played.insert((record.pair, record.x));
                ledger.add(&record);
            } else {
                let mut players = record.setup.players.into_iter();
                rebuilt = players.find(|it| !pairing.setup.players.contains(it));
            }
            Ok(())
        })?;
    }
    pairings.iter().for_each(|pairing| ledger.expect(&pairing.setup));
    match (ledger.games(), path.display()) {
        (0, path) if resume => match rebuilt {
            Some(Participant { name, .. }) => bail!(
                "{name} has changed since the games in {path} were played: put the old build \
                 back, or leave out --resume to play the new one"
            ),
            None => bail!("{path} holds no game with seed {seed} and these players and settings"),
        },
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

fn without_builds(setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    setup.players.iter_mut().for_each(|player| player.build = None);
    setup
}
