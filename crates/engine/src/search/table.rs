//! The transposition table, shared by all threads without a lock.
//!
//! A slot is two words: the data, and the key XOR the data. A slot that two threads wrote at once
//! fails that check and reads as a miss. All 64 bits of the key must match, so a proof may rest
//! on a hit.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::prefetch::prefetch;

/// What is known about a position: its value lies from `lower` to `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub lower: i16,
    pub upper: i16,
    /// The best move's index, or [`Entry::NO_MOVE`].
    pub best: u16,
    /// How much work the entry saves, at least 1. For an estimate this is its depth.
    pub depth: u8,
}

impl Entry {
    pub const NO_MOVE: u16 = u16::MAX;

    fn pack(self, age: u8) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | u64::from(self.best) << 32
            | u64::from(self.depth) << 48
            | u64::from(age) << 56
    }

    fn unpack(data: u64) -> Entry {
        Entry {
            lower: data as i16,
            upper: (data >> 16) as i16,
            best: (data >> 32) as u16,
            depth: (data >> 48) as u8,
        }
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn try_new(bytes: usize) -> Result<Table, TryReserveError> {
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(Table::buckets_in(bytes))?;
        buckets.resize_with(Table::buckets_in(bytes), Bucket::default);
        Ok(Table { buckets, age: 0 })
    }

    /// For the built-in sizes, which are small.
    pub fn new(bytes: usize) -> Table {
        let buckets = std::iter::repeat_with(Bucket::default).take(Table::buckets_in(bytes));
        Table { buckets: buckets.collect(), age: 0 }
    }

    fn buckets_in(bytes: usize) -> usize {
        (bytes / size_of::<Bucket>()).max(1)
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks all entries as older, so that new ones replace them first.
    pub fn next_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Makes a [`get`](Table::get) that follows a little later quick.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key && data != 0).then(|| Entry::unpack(data))
        })
    }

    /// Replaces the entry for `key`, or else the bucket's least useful one.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let searches_ago = self.age.wrapping_sub((data >> 56) as u8);
            let worth = i32::from(Entry::unpack(data).depth) - 4 * i32::from(searches_ago);
            if check.load(Relaxed) ^ data == key { i32::MIN } else { worth }
        };
        if let Some([check, data]) = self.bucket(key).iter().min_by_key(worth) {
            let packed = entry.pack(self.age);
            check.store(key ^ packed, Relaxed);
            data.store(packed, Relaxed);
        }
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]; 4] {
        // A key may be a packed position, so spread its bits before scaling it to the table.
        let spread = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        &self.buckets[((u128::from(spread) * self.buckets.len() as u128) >> 64) as usize].0
    }
}
