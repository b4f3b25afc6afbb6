//! The threads behind `_batch.py`. They never take the GIL.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use ninefold::{Limits, MAX_TABLE_MIB, MAX_THREADS, StopHandle};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::arguments::{Int, LimitArguments};
use crate::classes::{AnyPosition, Position};
use crate::errors::value_error;
use crate::task::{Answer, Engines, Settings, Task};
use crate::watch::{PATIENCE, lock};

/// Up to these limits a search gets a table of 1 MiB, since emptying a larger one would take longer
/// than it saves.
const SHORT_NODES: u64 = 200_000;
const SHORT_DEPTH: u32 = 10;

type Job = (AnyPosition, SyncSender<PyResult<Answer>>);

/// Threads that do one task on each position that is submitted. They end with the pool.
#[pyclass(module = "ninefold._core", frozen)]
pub struct Pool {
    jobs: Sender<Job>,
    /// Each starts when there is a job for it, so a small batch starts few.
    unstarted: Mutex<Vec<Worker>>,
    stop: StopHandle,
    #[pyo3(get)]
    threads: usize,
}

#[pymethods]
impl Pool {
    #[staticmethod]
    fn searching(
        lines: Option<Int>,
        depth: Option<Int>,
        nodes: Option<Int>,
        time: Option<f64>,
        threads: Option<Int>,
        table_mib: Option<Int>,
    ) -> PyResult<Pool> {
        let limits = LimitArguments::new(depth, nodes, time)?.or_default_time();
        Pool::start(Task::analyze(lines, Vec::new())?, limits, threads, table_mib)
    }

    #[staticmethod]
    fn solving(
        result_only: bool,
        win_within: Option<Int>,
        nodes: Option<Int>,
        time: Option<f64>,
        threads: Option<Int>,
        table_mib: Option<Int>,
    ) -> PyResult<Pool> {
        let limits = LimitArguments::new(None, nodes, time)?;
        Pool::start(Task::solve(result_only, win_within)?, limits, threads, table_mib)
    }

    fn submit(&self, position: &Position) -> PyResult<Pending> {
        let (sender, receiver) = mpsc::sync_channel(1);
        // If no thread is left, `Pending::wait` says so.
        let _ = self.jobs.send((position.0, sender));
        if let Some(worker) = lock(&self.unstarted).pop() {
            thread::Builder::new().name("ninefold".to_owned()).spawn(move || worker.work())?;
        }
        Ok(Pending(Mutex::new(Slot { receiver, answer: None })))
    }

    fn close(&self) {
        self.stop.stop();
    }
}

impl Pool {
    fn start(
        task: Task,
        limits: LimitArguments,
        threads: Option<Int>,
        table_mib: Option<Int>,
    ) -> PyResult<Pool> {
        let cores = || thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        let is_short = limits.nodes.is_some_and(|nodes| nodes <= SHORT_NODES)
            || limits.depth.is_some_and(|depth| depth <= SHORT_DEPTH);
        let table_mib = table_mib.or(is_short.then_some(1));
        let settings = Settings::new(threads.unwrap_or_else(|| cores() as Int), table_mib, None)?;
        if settings.table_mib.is_some_and(|mib| mib * settings.threads > MAX_TABLE_MIB) {
            return Err(value_error(format!(
                "threads × table_mib must be at most {MAX_TABLE_MIB}"
            )));
        }
        let (jobs, queue) = mpsc::channel();
        let (queue, stop) = (Arc::new(Mutex::new(queue)), StopHandle::new());
        let worker = |_| Worker {
            engines: Engines::new(Settings { threads: 1, ..settings }),
            task: task.clone(),
            limits: limits.limits().stop_on(&stop),
            stop: stop.clone(),
            queue: Arc::clone(&queue),
        };
        let unstarted = Mutex::new((0..settings.threads).map(worker).collect());
        Ok(Pool { jobs, unstarted, stop, threads: settings.threads })
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.close();
    }
}

struct Worker {
    engines: Engines,
    task: Task,
    limits: Limits,
    stop: StopHandle,
    queue: Arc<Mutex<Receiver<Job>>>,
}

impl Worker {
    fn work(mut self) {
        while let Some((position, reply)) = self.next_job() {
            // So that no answer depends on which thread gives it, or on what that did before.
            self.engines.clear(position.kind());
            // Nobody listens any more if the batch was given up.
            let _ = reply.send(self.engines.run(&self.task, position, &self.limits, None));
        }
    }

    fn next_job(&self) -> Option<Job> {
        lock(&self.queue).recv().ok().filter(|_| !self.stop.is_stopped())
    }
}

/// The answer to one position.
#[pyclass(module = "ninefold._core", frozen)]
pub struct Pending(Mutex<Slot>);

struct Slot {
    receiver: Receiver<PyResult<Answer>>,
    answer: Option<PyResult<Answer>>,
}

#[pymethods]
impl Pending {
    /// The answer. If it is not ready, this first waits a while for a `later` one: a reader that
    /// woke for every answer would keep driving the workers from their cores.
    fn wait<'py>(&self, py: Python<'py>, later: &Pending) -> PyResult<Bound<'py, PyAny>> {
        let mut awaited = later;
        loop {
            let answer = self.receive(Duration::ZERO).answer.take();
            if let Some(answer) = answer {
                return answer?(py);
            }
            py.detach(|| drop(awaited.receive(PATIENCE)));
            py.check_signals()?;
            awaited = self;
        }
    }
}

impl Pending {
    fn receive(&self, timeout: Duration) -> MutexGuard<'_, Slot> {
        let mut slot = lock(&self.0);
        if slot.answer.is_none() {
            slot.answer = match slot.receiver.recv_timeout(timeout) {
                Ok(answer) => Some(answer),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => {
                    Some(Err(PyRuntimeError::new_err("a thread of the batch has failed")))
                }
            };
        }
        slot
    }
}
