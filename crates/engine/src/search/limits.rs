//! When a search ends.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::time::TimeLeft;

/// When a search must end. The first limit that is hit wins.
///
/// Depth 1 always completes, so there is a move even at a limit of zero. With no limit, a search
/// runs until it has proved the result. An engine that has announced a win goes past any limit to
/// find its next move again, which nearly always takes only a look at its hash table.
///
/// ```
/// use ninefold::Limits;
/// use std::time::Duration;
///
/// let limits = Limits::new().time(Duration::from_millis(500)).depth(12);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(super) clock: Option<TimeLeft>,
    pub(crate) stops: Vec<StopHandle>,
    callbacks: Vec<Callback>,
}

impl Limits {
    /// No limit.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Looks at most this many plies ahead, apart from lines that a selective search extends.
    pub fn depth(self, plies: u32) -> Limits {
        Limits { depth: Some(plies), ..self }
    }

    /// Visits about this many positions. On one thread, the result is the same on every machine.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Takes at most this long.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Takes a share of a clock that has `left` on it: more in a sharp position, or while the best
    /// move is unsettled, but never more than half. `increment` is added after each move, and
    /// `moves_to_go` counts the moves until the clock is filled again.
    pub fn clock(self, left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Limits {
        Limits { clock: Some(TimeLeft { left, increment, moves_to_go }), ..self }
    }

    /// Ends once `handle`, or any handle that was given before, is stopped.
    pub fn stop_on(mut self, handle: &StopHandle) -> Limits {
        self.stops.push(handle.clone());
        self
    }

    /// Ends once `should_stop`, or any callback that was given before, returns `true`.
    ///
    /// It is asked every few hundred nodes, so it must be quick. It is asked only on the thread
    /// that started the search, and not again in a search that it has ended.
    ///
    /// ```
    /// use ninefold::{Grid, Limits, Rules, Ultimate};
    ///
    /// let limits = Limits::new().stop_when(|| true);
    /// let found = Ultimate::engine().search(&Ultimate::new(Rules::Standard), &limits, |_| {});
    /// assert_eq!(found.unwrap().depth(), 1);
    /// ```
    pub fn stop_when(mut self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Limits {
        self.callbacks.push(Callback(Arc::new(should_stop)));
        self
    }

    /// These limits, with the depth, nodes and time of `defaults` if they have no such limit.
    pub(crate) fn or(&self, defaults: &Limits) -> Limits {
        let &Limits { depth, nodes, time, .. } = match self {
            Limits { depth: None, nodes: None, time: None, clock: None, .. } => defaults,
            _ => self,
        };
        Limits { depth, nodes, time, ..self.clone() }
    }

    pub(super) fn is_called_off(&self) -> bool {
        self.callbacks.iter().any(|Callback(should_stop)| should_stop())
    }
}

#[derive(Clone)]
struct Callback(Arc<dyn Fn() -> bool + Send + Sync>);

// The callback is `Sync`, so what it shares is already guarded against a thread that panics.
impl UnwindSafe for Callback {}
impl RefUnwindSafe for Callback {}

impl fmt::Debug for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Callback")
    }
}

/// Ends a search from another thread. Clones share one signal.
///
/// A handle stays stopped, and only ends the searches that were given it. Make a new one for each
/// search, and no signal is ever left over.
///
/// ```
/// use ninefold::{Grid, Limits, Rules, StopHandle, Ultimate};
///
/// let stop = StopHandle::new();
/// let limits = Limits::new().stop_on(&stop);
/// let thinking = std::thread::spawn(move || {
///     Ultimate::engine().search(&Ultimate::new(Rules::Standard), &limits, |_| {})
/// });
/// stop.stop();
/// assert!(thinking.join().unwrap().is_some());
/// ```
#[derive(Clone, Debug, Default)]
pub struct StopHandle(Arc<AtomicBool>);

impl StopHandle {
    /// A handle that is not stopped.
    pub fn new() -> StopHandle {
        StopHandle::default()
    }

    /// Tells the search to return its best answer so far.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](StopHandle::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
