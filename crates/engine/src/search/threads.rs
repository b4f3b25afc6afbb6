//! How the threads of one search work together.
//!
//! They all walk the same tree and share the hash table, and their claims on positions keep them
//! apart. When the main thread sets about a proof, it posts that as the task for all.

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::table::Key;
use crate::game::Game;

const SLOTS: usize = 1 << 13;

/// What the helpers are to do.
#[derive(Clone)]
pub(super) enum Task<G> {
    /// Their own search for estimates, if there is one.
    Deepen,
    /// Settle whether this position reaches this target.
    Prove(G, i32),
    Quit,
}

/// What the threads of one search use to share out the work.
pub(super) struct ThreadPool<G> {
    /// How many threads are in the positions of each slot. Claims only change the order of moves,
    /// so a false one does no harm.
    claims: Box<[AtomicU16]>,
    /// The key of the last position that a thread has finished while another was in it.
    finished: AtomicU64,
    task: Mutex<Task<G>>,
    posted: Condvar,
    /// Counts the tasks. It changes only while `task` is locked.
    pub round: AtomicU64,
}

impl<G: Game> ThreadPool<G> {
    pub fn new() -> ThreadPool<G> {
        ThreadPool {
            claims: (0..SLOTS).map(|_| AtomicU16::new(0)).collect(),
            finished: AtomicU64::new(0),
            task: Mutex::new(Task::Deepen),
            posted: Condvar::new(),
            round: AtomicU64::new(1),
        }
    }

    pub fn post(&self, task: Task<G>) {
        let mut current = self.lock();
        *current = task;
        self.round.fetch_add(1, Relaxed);
        self.posted.notify_all();
    }

    /// Waits until a task later than round `done` is posted, and gives it with its round.
    pub fn next_task(&self, done: u64) -> (u64, Task<G>) {
        let task = self.posted.wait_while(self.lock(), |_| self.round.load(Relaxed) == done);
        let task = task.unwrap_or_else(PoisonError::into_inner);
        (self.round.load(Relaxed), task.clone())
    }

    /// How many threads are in the position.
    pub fn claims_on(&self, key: Key) -> u16 {
        self.slot(key).load(Relaxed)
    }

    /// The claim lasts until it is dropped.
    pub fn claim(&self, key: Key) -> Claim<'_> {
        self.slot(key).fetch_add(1, Relaxed);
        Claim(self.slot(key))
    }

    /// Tells the threads that are still in the position that its result is in the table.
    pub fn finish(&self, Key(key): Key) {
        self.finished.store(key, Relaxed);
    }

    pub fn last_finished(&self) -> Key {
        Key(self.finished.load(Relaxed))
    }

    fn slot(&self, Key(key): Key) -> &AtomicU16 {
        &self.claims[key as usize % SLOTS]
    }

    fn lock(&self) -> MutexGuard<'_, Task<G>> {
        self.task.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Claim<'a>(&'a AtomicU16);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
