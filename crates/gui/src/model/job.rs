//! Work that runs off the window's thread.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use ninefold::StopHandle;

/// The wait between two looks at work that has just begun, and at work that has gone on for long.
pub const SHORTEST_WAIT: Duration = Duration::from_millis(80);
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// A thread that reports values of `T`, each of which replaces the one before. Dropping the job
/// tells it to stop, and does not wait for it.
pub struct Job<T> {
    started: Instant,
    stop: StopHandle,
    /// `None` once the work is done.
    reports: Option<Receiver<T>>,
    latest: Option<T>,
}

/// The working end of a [`Job`].
pub struct Reporter<T> {
    pub stop: StopHandle,
    reports: Sender<T>,
}

impl<T> Reporter<T> {
    pub fn report(&self, value: T) {
        // Nobody listens once the job is dropped.
        let _ = self.reports.send(value);
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Job<T> {
        let (stop, (sender, reports)) = (StopHandle::new(), mpsc::channel());
        let reporter = Reporter { stop: stop.clone(), reports: sender };
        thread::spawn(move || work(&reporter));
        Job { started: Instant::now(), stop, reports: Some(reports), latest: None }
    }

    /// Takes in what has been reported since the last call.
    pub fn poll(&mut self) {
        while let Some(reports) = &self.reports {
            match reports.try_recv() {
                Ok(value) => self.latest = Some(value),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.reports = None,
            }
        }
    }

    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    /// How long until it is worth another look, or `None` once it is done. The wait grows, since
    /// each look paints the window, which on a slow machine takes the time that the work needs.
    pub fn wait(&self) -> Option<Duration> {
        let wait = (self.started.elapsed() / 3).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        self.reports.is_some().then_some(wait)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
