//! Long work that lets other Python threads run, and still answers Ctrl-C.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::{Duration, Instant};

use ninefold::{Limits, StopHandle};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// The time between two looks for a signal. A look takes the GIL, and may wait 5 ms for it.
pub const PATIENCE: Duration = Duration::from_millis(100);

/// Runs `work` without the GIL. If Python raises an exception meanwhile, in a signal handler or in
/// a callback, the work is told to stop and the exception is the result.
pub fn watched<T: Send>(py: Python<'_>, work: impl FnOnce(&Watch) -> T + Send) -> PyResult<T> {
    let watch = Watch(Arc::new(State {
        stop: StopHandle::new(),
        raised: Mutex::new(None),
        last_look: Mutex::new(Instant::now()),
    }));
    let result = py.detach(|| work(&watch));
    lock(&watch.0.raised).take().map_or(Ok(result), Err)
}

/// The way back into Python from work that is [`watched`].
#[derive(Clone)]
pub struct Watch(Arc<State>);

struct State {
    stop: StopHandle,
    raised: Mutex<Option<PyErr>>,
    last_look: Mutex<Instant>,
}

impl Watch {
    /// It is stopped once Python has raised an exception.
    pub fn stop(&self) -> &StopHandle {
        &self.0.stop
    }

    /// `limits`, under which a search also looks for signals, and ends at an exception.
    pub fn guard(&self, limits: Limits) -> Limits {
        let watch = self.clone();
        limits.stop_when(move || {
            watch.look_for_signals();
            watch.stop().is_stopped()
        })
    }

    /// Runs Python's signal handlers, if it is time to.
    pub fn look_for_signals(&self) {
        let mut last_look = lock(&self.0.last_look);
        if last_look.elapsed() >= PATIENCE {
            self.call(|py| py.check_signals());
            *last_look = Instant::now();
        }
    }

    /// Runs `callback` with the GIL, unless the work is already stopping.
    pub fn call(&self, callback: impl FnOnce(Python<'_>) -> PyResult<()>) {
        if self.stop().is_stopped() {
            return;
        }
        let exiting = || Err(PyRuntimeError::new_err("the interpreter is exiting"));
        if let Err(error) = Python::try_attach(callback).unwrap_or_else(exiting) {
            *lock(&self.0.raised) = Some(error);
            self.stop().stop();
        }
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The state of an `Engine` or an `Ai`. Waiting for it could deadlock, in a callback of its search.
pub fn claim<'a, T>(mutex: &'a Mutex<T>, class: &str) -> PyResult<MutexGuard<'a, T>> {
    match mutex.try_lock() {
        Ok(state) => Ok(state),
        Err(TryLockError::Poisoned(poisoned)) => Ok(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => Err(PyRuntimeError::new_err(format!(
            "this {class} is already searching: give each thread its own"
        ))),
    }
}
