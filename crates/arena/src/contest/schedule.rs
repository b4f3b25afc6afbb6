//! Sharing a match's games among threads.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use anyhow::{Context, Result};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::openings::Openings;
use super::referee::{Finished, Referee};
use crate::players::{Entrant, Playable};
use crate::results::{self, Record, Setup};

pub struct Schedule<'a, G: Playable> {
    pub setup: &'a Setup,
    pub entrants: [Entrant; 2],
    pub openings: Openings<G>,
    pub referee: Referee,
    pub seed: u64,
    pub pairs: u64,
    /// The games to leave out, as their pair and the player of X.
    pub played: HashSet<(u64, usize)>,
}

impl<G: Playable> Schedule<'_, G> {
    /// Plays on `jobs` threads, and hands each game to `take`, which says whether to go on. Games
    /// that are under way at the end are dropped, and no bot is running once this returns.
    pub fn play(&self, jobs: usize, mut take: impl FnMut(Record) -> Result<bool>) -> Result<()> {
        let next_pair = &AtomicU64::new(0);
        thread::scope(|scope| {
            let (sender, records) = mpsc::sync_channel(jobs);
            let lead = || {
                for sender in vec![sender; jobs] {
                    let work = move || {
                        if let Err(error) = self.work(next_pair, &sender) {
                            let _ = sender.send(Err(error));
                        }
                    };
                    thread::Builder::new().spawn_scoped(scope, work).context("too many jobs")?;
                }
                for record in records {
                    if !take(record?)? {
                        break;
                    }
                }
                Ok(())
            };
            let outcome = lead();
            self.referee.stop.stop();
            outcome
        })
    }

    fn work(&self, next_pair: &AtomicU64, records: &SyncSender<Result<Record>>) -> Result<()> {
        let (timeout, stop) = (self.referee.timeout, &self.referee.stop);
        let mut players = self.entrants.each_ref().map(|entrant| entrant.player(timeout, stop));
        // A pair depends on the seed and its number alone, whichever thread plays it.
        let stream = Xoshiro256PlusPlus::seed_from_u64(self.seed).random::<u64>();
        loop {
            let pair = next_pair.fetch_add(1, Ordering::Relaxed);
            if pair >= self.pairs {
                return Ok(());
            }
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(stream ^ pair);
            let opening = self.openings.pick(pair, &mut rng)?;
            for (x, seeds) in [(0, rng.random()), (1, rng.random())] {
                if self.played.contains(&(pair, x)) {
                    continue;
                }
                let Some(game) = self.referee.play(&mut players, x, &opening, seeds)? else {
                    return Ok(());
                };
                if records.send(Ok(self.record(pair, x, opening.moves().len(), game))).is_err() {
                    return Ok(());
                }
            }
        }
    }

    fn record(&self, pair: u64, x: usize, opening_plies: usize, game: Finished<G>) -> Record {
        let mut opening: Vec<_> = game.history.moves().iter().map(ToString::to_string).collect();
        let moves = opening.split_off(opening_plies);
        Record {
            format: results::FORMAT,
            setup: self.setup.clone(),
            seed: self.seed,
            pair,
            x,
            start: game.history.start().to_string(),
            opening,
            moves,
            winner: game.winner,
            forfeit: game.forfeit,
            thinking: game.thinking,
        }
    }
}
