//! Playing the trials of a run, on several threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use ninefold::tune::Tuning;
use ninefold::{StopHandle, Ultimate};
use rand::RngExt;

use super::args::Args;
use super::spsa::Spsa;
use super::state::State;
use crate::contest::openings::Openings;
use crate::game;
use crate::players::{Contestant, Entrant, Overrides, Terms};

const CHECKPOINT: Duration = Duration::from_secs(1);

pub struct Run<'a> {
    args: &'a Args,
    entrant: Entrant,
    terms: Terms,
    state: Mutex<State>,
    next_pair: AtomicU64,
}

impl<'a> Run<'a> {
    pub fn new(args: &'a Args, entrant: Entrant, state: State, stop: StopHandle) -> Run<'a> {
        // A late move says something about the machine, and nothing about the values.
        let terms = Terms { grace: Some(Duration::MAX), timeout: Duration::MAX, stop };
        Run { args, entrant, terms, next_pair: state.pairs.into(), state: state.into() }
    }

    /// Plays until the run is complete or stopped, and hands its state to `checkpoint` every second.
    pub fn play(&self, mut checkpoint: impl FnMut(&State) -> Result<()>) -> Result<()> {
        thread::scope(|scope| {
            let (sender, outcomes) = mpsc::channel();
            let lead = || {
                for sender in vec![sender; self.args.jobs.get()] {
                    let work = move || drop(sender.send(self.work()));
                    thread::Builder::new().spawn_scoped(scope, work).context("too many jobs")?;
                }
                loop {
                    match outcomes.recv_timeout(CHECKPOINT) {
                        Ok(outcome) => outcome?,
                        Err(RecvTimeoutError::Timeout) => checkpoint(&self.state())?,
                        Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    }
                }
            };
            let outcome = lead();
            self.terms.stop.stop();
            outcome
        })
    }

    pub fn state(&self) -> State {
        self.lock().clone()
    }

    /// Plays one trial after another, each about the newest values.
    fn work(&self) -> Result<()> {
        let Args { ref rules, plies, seed, pairs, rate, .. } = *self.args;
        let spsa = Spsa { trials: pairs.get(), rate };
        let mut seats = [(); 2].map(|()| Contestant::new(&self.entrant, &self.terms));
        loop {
            let pair = self.next_pair.fetch_add(1, Ordering::Relaxed);
            if pair >= spsa.trials {
                return Ok(());
            }
            let rules = rules[(pair % rules.len() as u64) as usize];
            let (opening, mut rng) = Openings::<Ultimate>::random(rules, plies, seed).pick(pair)?;
            let trial = spsa.trial(&self.lock().parameters, pair, &mut rng);
            for (seat, values) in seats.iter_mut().zip(&trial.players) {
                let seat = Arc::get_mut(seat).expect("no game is under way");
                seat.entrant.overrides = Some(Overrides(tuning(self.args, values)?));
            }
            // The first player's wins less its losses.
            let mut lead = 0;
            for x in [0, 1] {
                let Some(game) = game::play(&seats, x, &opening, rng.random())? else {
                    return Ok(());
                };
                lead += game.winner.map_or(0, |winner| if winner == 0 { 1 } else { -1 });
            }
            let mut state = self.lock();
            trial.update(&mut state.parameters, lead);
            state.pairs += 1;
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The values from which the run started, with `values` for those that it tunes.
pub fn tuning(args: &Args, values: &[i32]) -> Result<Tuning> {
    let mut tuning = args.start();
    for (tunable, &value) in args.tuned().into_iter().zip(values) {
        tuning.set(tunable, value)?;
    }
    Ok(tuning)
}
