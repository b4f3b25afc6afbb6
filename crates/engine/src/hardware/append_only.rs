//! A list that threads read without a lock while it grows.
//!
//! Its items lie side by side in huge pages, and memory is only touched as they come. A slice of
//! `OnceLock`s would touch it all at the start, and boxes would scatter the items over small pages.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Mutex, PoisonError};

use super::prefer_huge_pages;

/// The items before `len` are written and never change. Only the holder of `pushing` writes, and
/// only at `len`.
pub(crate) struct AppendOnly<T: Copy> {
    items: Box<[MaybeUninit<UnsafeCell<T>>]>,
    len: AtomicUsize,
    pushing: Mutex<()>,
}

// SAFETY: no item is written while another thread can read it.
unsafe impl<T: Copy + Send + Sync> Sync for AppendOnly<T> {}

// A panic leaves every item whole.
impl<T: Copy> std::panic::RefUnwindSafe for AppendOnly<T> {}

impl<T: Copy> AppendOnly<T> {
    pub fn with_capacity(capacity: usize) -> AppendOnly<T> {
        let mut items = Box::new_uninit_slice(capacity);
        prefer_huge_pages(&mut items);
        AppendOnly { items, len: AtomicUsize::new(0), pushing: Mutex::new(()) }
    }

    /// Adds `item` and returns its index. Panics if the list is full.
    pub fn push(&self, item: T) -> usize {
        let _pushing = self.pushing.lock().unwrap_or_else(PoisonError::into_inner);
        let index = self.len.load(Relaxed);
        // SAFETY: the lock keeps other writers out, and readers stay below `len`.
        unsafe { UnsafeCell::raw_get(self.items[index].as_ptr()).write(item) };
        self.len.store(index + 1, Release);
        index
    }

    /// The items so far.
    #[inline(always)]
    pub fn as_slice(&self) -> &[T] {
        // SAFETY: these items are written and never change, and both wrappers are transparent.
        unsafe { std::slice::from_raw_parts(self.items.as_ptr().cast(), self.len.load(Acquire)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_find_their_items_where_they_were_put() {
        let list = &AppendOnly::with_capacity(4_000);
        let fill = |thread: u64| {
            for item in (0..1_000).map(|count| [thread, count]) {
                let index = list.push(item);
                assert_eq!(list.as_slice()[index], item);
            }
        };
        std::thread::scope(|scope| (0..4).for_each(|id| drop(scope.spawn(move || fill(id)))));
        assert_eq!(list.as_slice().len(), 4_000);
    }
}
