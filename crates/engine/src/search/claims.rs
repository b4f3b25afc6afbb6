//! Which positions the threads are searching just now.
//!
//! A thread puts off a move that another has claimed. By the time it comes back to it, the result
//! is usually in the hash table. So the threads share out the tree without waiting for each other
//! (Weill's ABDADA). Claims only change the order of moves, so a lost or a false one does no harm.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1021;

pub(super) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Claims {
        Claims((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn release(&self, key: u64) {
        self.slot(key).store(0, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key % SLOTS as u64) as usize]
    }
}
