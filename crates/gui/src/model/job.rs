//! Work that runs off the window's thread.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use ninefold::StopHandle;

/// A thread that reports values of `T`, each of which replaces the one before. Dropping the job
/// tells it to stop, and does not wait for it.
pub struct Job<T> {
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
        Job { stop, reports: Some(reports), latest: None }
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

    pub fn is_running(&self) -> bool {
        self.reports.is_some()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
