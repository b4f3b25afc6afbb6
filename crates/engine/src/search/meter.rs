//! Counting nodes, and noticing when a limit is hit.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
use std::time::Instant;

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
use web_time::Instant;

use super::claims::Claims;
use super::{Limits, StopHandle};

/// Nodes between two looks at the clock and the stop signal.
const POLL: u64 = 512;

/// The search ran into a limit, and the value it was working on is lost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// What the threads of one search share.
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    start: Instant,
    nodes: AtomicU64,
    ended: AtomicBool,
    /// `None` on one thread.
    pub claims: Option<Claims>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Budget<'a> {
        Budget { limits, start: Instant::now(), nodes: 0.into(), ended: false.into(), claims: None }
    }

    pub fn for_threads(self, threads: usize) -> Budget<'a> {
        Budget { claims: (threads > 1).then(Claims::new), ..self }
    }

    /// Stops every thread.
    pub fn end(&self) {
        self.ended.store(true, Ordering::Relaxed);
    }

    fn is_spent(&self, nodes: u64) -> bool {
        let Limits { nodes: most, time, stops, .. } = self.limits;
        self.ended.load(Ordering::Relaxed)
            || most.is_some_and(|most| nodes >= most)
            || stops.iter().any(StopHandle::is_stopped)
            || time.is_some_and(|time| self.start.elapsed() >= time)
    }
}

/// How far the next piece of work may go.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    /// To its end, whatever the limits.
    Granted,
    /// To the limits.
    Limits,
    /// To the limits, or for this many nodes.
    Nodes(u64),
}

/// One thread's view of a [`Budget`].
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    /// This thread's nodes, and how many of them the budget has been told of.
    nodes: u64,
    reported: u64,
    next_poll: u64,
    /// The node count at which the current allowance ends. `None` ignores the limits.
    allowed: Option<u64>,
    /// Whether this is the caller's thread, which alone asks the caller's callbacks.
    is_main: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Meter<'a> {
        let allowed = Some(u64::MAX);
        Meter { budget, nodes: 0, reported: 0, next_poll: 0, allowed, is_main: true }
    }

    pub fn make_helper(&mut self) {
        self.is_main = false;
    }

    pub fn allow(&mut self, allowance: Allowance) {
        self.next_poll = 0;
        self.allowed = match allowance {
            Allowance::Granted => None,
            Allowance::Limits => Some(u64::MAX),
            Allowance::Nodes(nodes) => Some(self.nodes.saturating_add(nodes)),
        };
    }

    #[inline]
    pub fn count(&mut self) {
        self.nodes += 1;
    }

    #[inline]
    pub fn check(&mut self) -> Result<(), Stopped> {
        if self.nodes < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[inline]
    pub fn own_nodes(&self) -> u64 {
        self.nodes
    }

    /// The nodes of all threads.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes.load(Ordering::Relaxed) + (self.nodes - self.reported)
    }

    pub fn elapsed(&self) -> Duration {
        self.budget.start.elapsed()
    }

    /// Whether a limit has been hit, rather than only an allowance.
    pub fn is_spent(&self) -> bool {
        if self.budget.is_spent(self.nodes()) {
            return true;
        }
        let called_off = self.is_main && self.budget.limits.is_called_off();
        if called_off {
            self.budget.end();
        }
        called_off
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        self.budget.nodes.fetch_add(self.nodes - self.reported, Ordering::Relaxed);
        self.reported = self.nodes;
        if self.allowed.is_some_and(|allowed| self.nodes >= allowed || self.is_spent()) {
            return Err(Stopped);
        }
        let left = self.budget.limits.nodes.map_or(POLL, |most| most.saturating_sub(self.nodes()));
        self.next_poll = self.nodes + left.min(POLL);
        Ok(())
    }
}
