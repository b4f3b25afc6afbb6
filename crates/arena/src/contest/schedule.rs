//! Sharing a contest's games among threads.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use rand::RngExt;

use super::openings::{self, Openings};
use super::plan::Plan;
use crate::game::{self, Finished};
use crate::game_log;
use crate::players::{Contestant, Playable, Terms};
use crate::results::{self, Record, Setup};

/// Two players who are to meet.
pub struct Pairing {
    /// Indexes in the plan's entrants.
    players: [usize; 2],
    pub setup: Setup,
    /// The games to leave out, as their pair and the player of X.
    pub played: HashSet<(u64, usize)>,
    is_closed: AtomicBool,
}

impl Pairing {
    pub fn new(players: [usize; 2], setup: Setup) -> Pairing {
        Pairing { players, setup, played: HashSet::new(), is_closed: AtomicBool::new(false) }
    }

    pub fn swap(&mut self) {
        self.players.reverse();
        self.setup.players.reverse();
    }

    /// No more of its games are played, and those under way are dropped.
    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    pub fn is_open(&self) -> bool {
        !self.is_closed.load(Ordering::Relaxed)
    }
}

pub struct Schedule<'a, G: Playable> {
    pub plan: &'a Plan<'a>,
    pub pairings: Vec<Pairing>,
    pub openings: Openings<G>,
    pub terms: Terms,
}

type Played<'a> = Result<(&'a Pairing, Record)>;

impl<G: Playable> Schedule<'_, G> {
    /// Plays on several threads, and hands each game to `take`, which says whether to go on. Games
    /// that are under way at the end are dropped, and no bot is running once this returns.
    pub fn play(&self, mut take: impl FnMut(&Pairing, Record) -> Result<bool>) -> Result<()> {
        let (jobs, next_ticket) = (self.plan.options.jobs.get(), &AtomicU64::new(0));
        thread::scope(|scope| {
            let (sender, games) = mpsc::sync_channel(jobs);
            let lead = || {
                for sender in vec![sender; jobs] {
                    let work = move || {
                        if let Err(error) = self.work(next_ticket, &sender) {
                            let _ = sender.send(Err(error));
                        }
                    };
                    thread::Builder::new().spawn_scoped(scope, work).context("too many jobs")?;
                }
                for game in games {
                    let (pairing, record) = game?;
                    if pairing.is_open() && !take(pairing, record)? {
                        break;
                    }
                }
                Ok(())
            };
            let outcome = lead();
            self.terms.stop.stop();
            outcome
        })
    }

    /// Each ticket is one pair. They go round the pairings, so that a tournament is even whenever
    /// it is stopped.
    fn work<'s>(&'s self, next_ticket: &AtomicU64, games: &SyncSender<Played<'s>>) -> Result<()> {
        let mut seats = Vec::new();
        while !self.terms.stop.is_stopped() {
            let (ticket, round) =
                (next_ticket.fetch_add(1, Ordering::Relaxed), self.pairings.len() as u64);
            let (pair, pairing) = (ticket / round, &self.pairings[(ticket % round) as usize]);
            if pair >= self.plan.pairs {
                break;
            }
            let is_due = |x| pairing.is_open() && !pairing.played.contains(&(pair, x));
            if !is_due(0) && !is_due(1) {
                continue;
            }
            let seats = &self.seat(pairing, &mut seats);
            let (opening, mut rng) = self.openings.pick(pair)?;
            for (x, seeds) in [(0, rng.random()), (1, rng.random())] {
                if !is_due(x) {
                    continue;
                }
                let start = Instant::now();
                let Some(game) = game::play(seats, x, &opening, seeds)? else { return Ok(()) };
                let mut record = self.record(pairing, pair, x, opening.moves().len(), game);
                let transcripts = seats.each_ref().map(|seat| seat.transcript.take());
                if let Some(folder) = &self.plan.options.logs {
                    let log = game_log::save(folder, &record, start, transcripts)?;
                    record.log = Some(log.display().to_string());
                }
                if games.send(Ok((pairing, record))).is_err() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Seats the pairing's players. One who is seated already stays, with its process.
    fn seat(&self, pairing: &Pairing, seated: &mut Vec<Arc<Contestant>>) -> [Arc<Contestant>; 2] {
        let seats = pairing.players.map(|index| &self.plan.entrants[index]).map(|entrant| {
            let stays = seated.iter().find(|it| it.entrant.name == entrant.name);
            stays.cloned().unwrap_or_else(|| Contestant::new(entrant, &self.terms))
        });
        *seated = seats.to_vec();
        seats
    }

    fn record(
        &self,
        pairing: &Pairing,
        pair: u64,
        x: usize,
        dictated: usize,
        game: Finished<G>,
    ) -> Record {
        let mut opening = openings::words(&game.history);
        let moves = opening.split_off(dictated);
        Record {
            format: results::FORMAT,
            setup: pairing.setup.clone(),
            seed: self.openings.seed,
            pair,
            x,
            start: game.history.start().fen(),
            opening,
            moves,
            winner: game.winner,
            forfeit: game.forfeit,
            thinking: game.thinking,
            openings_hash: self.openings.fingerprint().map(str::to_owned),
            log: None,
            warnings: Vec::new(),
        }
    }
}
