//! The transposition table, shared by all threads without a lock.
//!
//! A slot is two words: the data, and the mixed key XOR the data. A slot that two threads wrote at
//! once fails that check and reads as a miss. All 64 bits of the key must match, so a proof may
//! rest on a hit. When a bucket is full, the entry that took the least work gives way.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::hardware::{prefer_huge_pages, prefetch};

/// A position's key with its bits mixed, one to one.
///
/// A game's key may be a packed position. Two of those can differ in just the bits in which their
/// data differ, and then a torn slot would pass the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(pub u64);

impl Key {
    #[inline(always)]
    pub fn new(key: u64) -> Key {
        let key = (key ^ key >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let key = (key ^ key >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        Key(key ^ key >> 32)
    }
}

/// A position may have an entry of each kind. An empty slot has none of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Searched = 1,
    Proved = 2,
    Unproved = 3,
}

/// An entry that can be packed into a slot of the table.
pub(super) trait Entry: Copy {
    const KIND: Kind;

    fn pack(self) -> [u16; 3];

    fn unpack(fields: [u16; 3]) -> Self;

    /// What to store when the position already has the entry `old`.
    #[inline]
    fn after(self, _old: Self) -> Self {
        self
    }
}

/// From the lowest bit: 48 of an [`Entry`], 2 of its kind, 6 of work and 8 of age.
#[derive(Clone, Copy)]
struct Data(u64);

impl Data {
    #[inline]
    fn new<E: Entry>(entry: E, work: u8, age: u8) -> Data {
        let [a, b, c] = entry.pack().map(u64::from);
        let header = E::KIND as u64 | u64::from(work) << 2 | u64::from(age) << 8;
        Data(a | b << 16 | c << 32 | header << 48)
    }

    #[inline]
    fn entry<E: Entry>(self) -> E {
        E::unpack([self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16])
    }

    #[inline]
    fn is(self, kind: Kind) -> bool {
        self.0 >> 48 & 3 == kind as u64
    }

    /// How much work the entry saves: twice the binary logarithm of its nodes.
    #[inline]
    fn work(self) -> u8 {
        (self.0 >> 50 & 63) as u8
    }

    /// Each search since the entry was stored halves what its work counts for.
    #[inline]
    fn worth(self, age: u8) -> i32 {
        let searches_ago = age.wrapping_sub((self.0 >> 56) as u8);
        if self.0 == 0 { i32::MIN } else { i32::from(self.work()) - 2 * i32::from(searches_ago) }
    }
}

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (Key, Data) {
        let data = self.data.load(Relaxed);
        (Key(self.check.load(Relaxed) ^ data), Data(data))
    }

    #[inline(always)]
    fn write(&self, Key(key): Key, Data(data): Data) {
        self.check.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    pub fn try_new(bytes: usize) -> Result<Self, TryReserveError> {
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(buckets_in(bytes))?;
        Ok(Self::filling(buckets, bytes))
    }

    /// Aborts if the memory cannot be had, so it is only for the small built-in sizes.
    pub fn new(bytes: usize) -> Self {
        Self::filling(Vec::with_capacity(buckets_in(bytes)), bytes)
    }

    fn filling(mut buckets: Vec<Bucket>, bytes: usize) -> Self {
        prefer_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(buckets_in(bytes), Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks all entries as older, so that new ones replace them first.
    pub fn next_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Makes a [`get`](Self::get) that follows a little later quick.
    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get<E: Entry>(&self, key: Key) -> Option<E> {
        let mut slots = self.bucket(key).iter().map(Slot::read);
        slots.find(|&(found, data)| found == key && data.is(E::KIND)).map(|(_, data)| data.entry())
    }

    /// Stores an entry that took `nodes` to find. A proof takes the place of the position's proof
    /// numbers.
    #[inline]
    pub fn put<E: Entry>(&self, key: Key, mut entry: E, nodes: u64) {
        let mut work = nodes.clamp(1, u32::MAX.into()).pow(2).ilog2() as u8;
        let bucket = self.bucket(key);
        let (mut victim, mut least) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let (found, old) = slot.read();
            if found == key && old.is(E::KIND) {
                (victim, entry, work) = (slot, entry.after(old.entry()), work.max(old.work()));
                break;
            }
            if found == key && E::KIND == Kind::Proved && old.is(Kind::Unproved) {
                (victim, least, work) = (slot, i32::MIN, work.max(old.work()));
                slot.write(Key(0), Data(0));
            } else if old.worth(self.age) < least {
                (victim, least) = (slot, old.worth(self.age));
            }
        }
        victim.write(key, Data::new(entry, work, self.age));
    }

    #[inline(always)]
    fn bucket(&self, Key(key): Key) -> &[Slot; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }
}

fn buckets_in(bytes: usize) -> usize {
    (bytes / size_of::<Bucket>()).max(1)
}
