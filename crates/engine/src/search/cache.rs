//! What one thread has lately proved about positions near the end of the game.
//!
//! Most nodes of a proof are such positions. Each takes less time to prove again than a few looks
//! at a large table do, and is seldom met again after its neighbours are done. So they stay out of
//! the table, in a list that fits the processor's own cache.

use super::entries::{HashMove, Proved};
use super::table::{Entry, Key};
use super::value::Bounds;
use crate::hardware::prefetch;

/// 256 KiB of them.
const SLOTS: usize = 1 << 14;

/// A key has one slot, and the newest entry takes it.
#[derive(Default)]
pub(super) struct ProofCache(Vec<(Key, [u16; 3])>);

impl ProofCache {
    /// Makes the slots, which a search that proves nothing does without.
    pub fn prepare(&mut self) {
        let nothing = Proved { bounds: Bounds::UNKNOWN, best: HashMove::NONE };
        self.0.resize(SLOTS, (Key(0), nothing.pack()));
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(&self.0[key.0 as usize % SLOTS]);
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Proved> {
        let (found, entry) = self.0[key.0 as usize % SLOTS];
        (found == key).then(|| Proved::unpack(entry))
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, entry: Proved) {
        let entry = self.get(key).map_or(entry, |old| entry.after(old));
        self.0[key.0 as usize % SLOTS] = (key, entry.pack());
    }
}
