//! The one owner of all games and rooms, and of the database.
//!
//! It runs on a thread of its own, and works in batches: it does every job that waits, commits
//! what they changed in one transaction, and only then answers them and tells the sockets. So no
//! client ever sees what is not on disk, and any number of moves share one sync.

mod games;
mod rooms;
mod seats;

use std::collections::{HashMap, HashSet};
use std::mem::take;
use std::num::NonZero;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use ninefold::GameId;
use tokio::sync::{Semaphore, oneshot};

use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits::Limits;
use crate::room::Room;
use crate::secret::Key;
use crate::store::Store;

const MAX_BATCH: usize = 500;
/// How often clocks are checked, and memory is freed.
const SWEEP: Duration = Duration::from_millis(100);
/// How often the uptime is saved while a clock runs. A crash gives back at most this much time.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A longer gap means that the computer slept or stalled, which is downtime too.
const LONGEST_STEP: Duration = Duration::from_secs(1);

/// What a socket follows, and what a token belongs to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    Room(String),
}

/// A job gives back the sending of its answer, which has to wait for the commit.
type Job = Box<dyn FnOnce(&mut Registry) -> Box<dyn FnOnce()> + Send>;

/// The way to the registry from other threads.
#[derive(Clone)]
pub struct Handle {
    jobs: mpsc::Sender<(Instant, Job)>,
    /// Leaves half of the cores to the games.
    workers: Arc<Semaphore>,
}

impl Handle {
    /// Has the registry do `job`, and returns once what that changed is on disk.
    pub async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Registry) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(move |registry| {
            let result = job(registry);
            Box::new(move || drop(sender.send(result)))
        });
        self.jobs.send((Instant::now(), job)).map_err(|_| Error::stopping())?;
        answer.await.map_err(|_| Error::stopping())?
    }

    /// Does slow work, such as a search, where it holds up neither the registry nor a connection.
    pub async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.workers.clone().acquire_owned().await.map_err(Error::internal)?;
        tokio::task::spawn_blocking(move || (work(), drop(permit)).0).await.map_err(Error::internal)
    }
}

pub struct Registry {
    store: Store,
    limits: Limits,
    handle: Handle,
    jobs: mpsc::Receiver<(Instant, Job)>,
    /// The uptime when the current job was sent, so that waiting here costs no clock time.
    now: Duration,
    /// Those that are open or watched. The rest are read from the store when they are asked for.
    games: HashMap<GameId, Game>,
    rooms: HashMap<String, Room>,
    /// By the hash of their codes.
    transfers: HashMap<Key, seats::Transfer>,
    /// The games in which a level is thinking.
    thinking: HashSet<GameId>,
    /// In the order of their changes, which is the order in which a room's games are exported.
    unsaved: Vec<Topic>,
    unpublished: HashSet<Topic>,
    is_stopping: bool,
}

impl Registry {
    pub fn new(store: Store, limits: Limits) -> anyhow::Result<(Registry, Handle)> {
        let (sender, jobs) = mpsc::channel();
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let handle = Handle { jobs: sender, workers: Arc::new(Semaphore::new(cores.div_ceil(2))) };
        let (games, rooms, transfers, thinking, unsaved, unpublished) = Default::default();
        let mut registry = Registry {
            now: store.uptime()?,
            store,
            limits,
            handle: handle.clone(),
            jobs,
            games,
            rooms,
            transfers,
            thinking,
            unsaved,
            unpublished,
            is_stopping: false,
        };
        for id in registry.store.open_games()? {
            // The cause is logged, and one damaged game must not keep the others from going on.
            let _ = registry.load_game(id);
        }
        Ok((registry, handle))
    }

    /// Works until it is told to [stop](Registry::stop), or the disk fails. Then it cannot go on,
    /// since it holds changes that it could not save. Their requests get no acknowledgement.
    pub fn run(mut self) -> anyhow::Result<()> {
        let mut last = Instant::now();
        let mut step_to = |at: Instant| {
            let step = at.saturating_duration_since(last);
            last += step;
            step.min(LONGEST_STEP)
        };
        let (mut swept, mut committed) = (self.now, self.now);
        while !self.is_stopping {
            let first = self.jobs.recv_timeout(SWEEP).ok();
            if first.is_none() {
                self.now += step_to(Instant::now());
            }
            let batch: Vec<_> =
                first.into_iter().chain(self.jobs.try_iter()).take(MAX_BATCH).collect();
            let mut answers = Vec::new();
            for (sent, job) in batch {
                self.now += step_to(sent);
                answers.push(job(&mut self));
            }
            let must_sweep = self.now >= swept + SWEEP;
            if must_sweep {
                swept = self.now;
                self.end_due_games();
            }
            self.save()?;
            let must_beat = must_sweep
                && self.now >= committed + HEARTBEAT
                && self.games.values().any(|game| game.deadline().is_some());
            if self.store.has_writes() || must_beat || self.is_stopping {
                committed = self.now;
                self.store.commit(self.now)?;
            }
            self.publish();
            answers.into_iter().for_each(|send| send());
            if must_sweep {
                self.evict();
            }
        }
        Ok(())
    }

    pub fn stop(&mut self) -> Result<()> {
        self.is_stopping = true;
        Ok(())
    }

    fn changed(&mut self, topic: Topic) {
        if !self.unsaved.contains(&topic) {
            self.unsaved.push(topic.clone());
        }
        self.unpublished.insert(topic);
    }

    fn save(&mut self) -> anyhow::Result<()> {
        for topic in take(&mut self.unsaved) {
            match topic {
                Topic::Room(code) => self.store.save_room(&code, &self.rooms[&code])?,
                Topic::Game(id) => {
                    let game = &self.games[&id];
                    let is_open =
                        game.due(&self.limits).is_some() || game.level_to_move().is_some();
                    self.store.save_game(game, is_open)?;
                }
            }
        }
        Ok(())
    }

    fn publish(&mut self) {
        for topic in take(&mut self.unpublished) {
            match topic {
                Topic::Game(id) => {
                    if let Some(game) = self.games.get(&id).filter(|it| !it.audience.is_empty()) {
                        game.audience.publish(game.snapshot(self.now, &self.limits));
                    }
                }
                Topic::Room(code) => {
                    if self.rooms.get(&code).is_some_and(|room| !room.audience.is_empty())
                        && let Ok(snapshot) = self.room_snapshot(&code)
                    {
                        self.rooms[&code].audience.publish(snapshot);
                    }
                }
            }
        }
    }

    /// Frees what nobody watches and nothing waits for. All of it has been saved.
    fn evict(&mut self) {
        self.transfers.retain(|_, transfer| transfer.expires > self.now);
        self.rooms.retain(|_, room| !room.audience.is_empty());
        let boards = self.rooms.values().flat_map(|room| room.tournament.boards());
        let shown: HashSet<_> = boards.map(|pairing| pairing.game).collect();
        self.games.retain(|id, game| {
            !game.audience.is_empty() || game.due(&self.limits).is_some() || shown.contains(id)
        });
    }
}
