//! Counting nodes, and noticing when a limit is hit.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Limits, StopHandle};
use crate::hardware::Instant;

/// Nodes between two looks at the clock and the stop signal.
const POLL: u64 = 512;

/// The search ran into a limit, and the value it was working on is lost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

/// The limits of one search, and what all its threads have used of them.
pub(super) struct Budget<'a> {
    limits: &'a Limits,
    start: Instant,
    /// The time limit, or what the clock allows if that is less.
    time: Option<Duration>,
    nodes: AtomicU64,
    called_off: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, start: Instant, by_clock: Option<Duration>) -> Budget<'a> {
        let time = limits.time.into_iter().chain(by_clock).min();
        Budget { limits, start, time, nodes: 0.into(), called_off: false.into() }
    }
}

/// How far the next piece of work may go.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    /// It ignores the search's limits, and always finishes.
    Unlimited,
    /// It ignores the search's limits for this many nodes, and then obeys them.
    AtLeast(u64),
    /// It stops when the search hits one of its limits.
    Limits,
    /// It stops at the search's limits, or sooner after this many nodes.
    Nodes(u64),
}

/// Counts the nodes of one thread, and says when the [`Budget`] that all threads share is spent.
pub(super) struct NodeCounter<'a> {
    budget: &'a Budget<'a>,
    /// This thread's nodes, and how many of them the budget has been told of.
    nodes: u64,
    reported: u64,
    next_poll: u64,
    /// The node counts from which the limits apply, and at which the allowance ends.
    granted: u64,
    allowed: u64,
    /// For a helper: the pool's count of tasks, and the one that it works on.
    round: Option<(&'a AtomicU64, u64)>,
}

impl<'a> NodeCounter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> NodeCounter<'a> {
        let (granted, allowed) = (0, u64::MAX);
        NodeCounter { budget, nodes: 0, reported: 0, next_poll: 0, granted, allowed, round: None }
    }

    pub fn allow(&mut self, allowance: Allowance) {
        self.next_poll = 0;
        (self.granted, self.allowed) = match allowance {
            Allowance::Unlimited => (u64::MAX, u64::MAX),
            Allowance::AtLeast(nodes) => (self.nodes.saturating_add(nodes), u64::MAX),
            Allowance::Limits => (0, u64::MAX),
            Allowance::Nodes(nodes) => (0, self.nodes.saturating_add(nodes)),
        };
    }

    /// Makes this a helper's counter, which also stops as soon as `rounds` is no longer `round`: the
    /// pool then has a new task.
    pub fn help_in(&mut self, rounds: &'a AtomicU64, round: u64) {
        (self.round, self.next_poll) = (Some((rounds, round)), 0);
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
        self.budget.nodes.load(Relaxed) + (self.nodes - self.reported)
    }

    pub fn elapsed(&self) -> Duration {
        self.budget.start.elapsed()
    }

    /// Whether a limit has been hit, rather than only an allowance.
    pub fn is_spent(&self) -> bool {
        let Limits { nodes, stops, .. } = self.budget.limits;
        nodes.is_some_and(|most| self.nodes() >= most)
            || stops.iter().any(StopHandle::is_stopped)
            || self.budget.time.is_some_and(|time| self.elapsed() >= time)
            || self.is_called_off()
    }

    /// Only the caller's thread asks the caller's callbacks, and it calls off the helpers.
    fn is_called_off(&self) -> bool {
        let Budget { limits, called_off, .. } = self.budget;
        if let Some((rounds, round)) = self.round {
            return rounds.load(Relaxed) != round;
        }
        if !called_off.load(Relaxed) && limits.is_called_off() {
            called_off.store(true, Relaxed);
        }
        called_off.load(Relaxed)
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        self.budget.nodes.fetch_add(self.nodes - self.reported, Relaxed);
        self.reported = self.nodes;
        if self.nodes >= self.allowed || self.nodes >= self.granted && self.is_spent() {
            return Err(Stopped);
        }
        let left = self.budget.limits.nodes.map_or(POLL, |most| most.saturating_sub(self.nodes()));
        self.next_poll = self.nodes + left.min(POLL);
        Ok(())
    }
}
