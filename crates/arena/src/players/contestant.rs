//! An entrant at work. Each game gets a new [`Player`](ninefold::Player) from it, and it holds what
//! outlasts that: a program's process, its transcript, and why it gave no move.

use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use anyhow::anyhow;
use ninefold::{Grid, History, Reply, Seat, Side, StopHandle};

use super::built_in::BuiltIn;
use super::codingame::{CodinGame, start_time};
use super::novice::Novice;
use super::ugi::{self, Ugi};
use super::{Entrant, Kind, Playable};
use crate::fault::Fault;
use crate::process::{Process, Transcript};
use crate::time_limit::TimeLimit;

const DEFAULT_GRACE: Duration = Duration::from_millis(100);

/// What every player of a contest is held to.
#[derive(Clone)]
pub struct Terms {
    /// How late an answer may be, if not each player's default.
    pub grace: Option<Duration>,
    /// How long a program may take where no time limit applies.
    pub timeout: Duration,
    pub stop: StopHandle,
}

/// It plays one game after another on one thread.
pub struct Contestant {
    pub entrant: Entrant,
    pub terms: Terms,
    pub transcript: Transcript,
    pub(super) warm_up: Once,
    pub(super) process: Mutex<Option<Process>>,
    fault: Mutex<Option<Fault>>,
}

impl Contestant {
    /// It starts no program before its first game.
    pub fn new(entrant: &Entrant, terms: &Terms) -> Arc<Contestant> {
        let (entrant, terms, warm_up) = (entrant.clone(), terms.clone(), Once::new());
        let (transcript, process, fault) = Default::default();
        Arc::new(Contestant { entrant, terms, transcript, warm_up, process, fault })
    }

    /// Gets ready, off the clock, to play `side` after `opening`.
    pub fn seat<G: Playable>(
        self: &Arc<Self>,
        opening: &History<G>,
        side: Side,
        seed: u64,
        opponents_time: Option<TimeLimit>,
    ) -> Result<Seat<G>, Fault> {
        Ok(match self.entrant.kind {
            Kind::Novice => Seat::new(Novice::new(seed)),
            Kind::Ugi(_) => Seat::new(Ugi::begin(self, opponents_time)?),
            Kind::CodinGame(_) => Seat::new(CodinGame::begin(self, opening, side, seed)?),
            _ => Seat::new(
                BuiltIn::begin(self, opening, seed).map_err(|it| Fault::Fatal(it.into()))?,
            ),
        })
    }

    /// Only a UGI engine that has not `forfeited` runs on.
    pub fn end_game(&self, forfeited: bool) {
        lock(&self.process).take_if(|_| forfeited || !matches!(self.entrant.kind, Kind::Ugi(_)));
    }

    /// How late its answers may be. CodinGame forgives nothing, so by default its bots get no grace.
    pub(super) fn grace(&self) -> Duration {
        match self.entrant.kind {
            Kind::Novice => Duration::MAX,
            Kind::CodinGame(_) => self.terms.grace.unwrap_or_default(),
            _ => self.terms.grace.unwrap_or(DEFAULT_GRACE),
        }
    }

    /// What it may take beyond its limit, for its next move as `side`.
    pub fn extra_time<G: Grid>(&self, position: &G, side: Side) -> Duration {
        let is_bot = matches!(self.entrant.kind, Kind::CodinGame(_));
        self.grace().saturating_add(if is_bot {
            start_time(position, side)
        } else {
            Duration::ZERO
        })
    }

    /// How long its move in `position` may take, if it has no clock.
    pub fn move_time<G: Grid>(&self, position: &G) -> Duration {
        let limit = match (self.entrant.time, &self.entrant.kind) {
            (Some(time), _) => time.initial().max(ugi::LEAST_TIME),
            (None, Kind::Ugi(_)) => self.terms.timeout,
            (None, _) => Duration::MAX,
        };
        limit.saturating_add(self.extra_time(position, position.side_to_move()))
    }

    /// Lets `talk` use the program's process, which is started if need be.
    pub(super) fn talk<T>(
        &self,
        talk: impl FnOnce(&mut Process) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let command = self.entrant.kind.command().expect("only a program is talked to");
        match &mut *lock(&self.process) {
            Some(process) => talk(process),
            None if command.modified() != self.entrant.modified => Err(Fault::Fatal(anyhow!(
                "{} has changed during the match, and two builds must not count as one player: \
                 play a copy of it",
                self.entrant.name
            ))),
            none => talk(none.insert(Process::start(command, &self.transcript, &self.terms.stop)?)),
        }
    }

    /// A [`Reply`] cannot say why there is no move, so the fault is kept for the arena to take.
    pub(super) fn reply<M>(&self, answer: Result<M, Fault>) -> Reply<M> {
        let answer = answer.map_err(|fault| *lock(&self.fault) = Some(fault));
        answer.map_or(Reply::Thinking, Reply::Move)
    }

    /// Fails if its last turn did. After a stop, a search that was cut short must not count either.
    pub fn take_fault(&self) -> Result<(), Fault> {
        let stopped = self.terms.stop.is_stopped().then_some(Fault::Stopped);
        stopped.or(lock(&self.fault).take()).map_or(Ok(()), Err)
    }
}

impl Drop for Contestant {
    fn drop(&mut self) {
        if let (Kind::Ugi(_), Some(process)) = (&self.entrant.kind, &mut *lock(&self.process)) {
            ugi::quit(process);
        }
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
