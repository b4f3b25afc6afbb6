//! The page's end of a Web Worker.
//!
//! A worker reads no messages while it searches. Where the page may share memory with it, a number
//! there tells it to stop. Elsewhere it is replaced, which loses its tables.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Atomics, Int32Array, Reflect, SharedArrayBuffer};
use ninefold_app::work::{Job, Reply, Request};
use ninefold_app::{Event, tr};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, MessageEvent, Worker};
use yew::Callback;

use crate::window;
use crate::worker::ticket;

/// Runs one job at a time, on a worker that it starts when it needs one.
pub struct Lane {
    script: String,
    send: Callback<Event>,
    running: Option<Running>,
}

struct Running {
    worker: Worker,
    wanted: Option<Int32Array>,
    state: Rc<State>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct State {
    /// The job that has not ended yet.
    job: Cell<Option<Job>>,
    failed: Cell<bool>,
}

impl Lane {
    pub fn new(script: &str, send: Callback<Event>) -> Lane {
        Lane { script: script.to_owned(), send, running: None }
    }

    pub fn start(&mut self, job: Job, request: &Request) {
        if let Err(error) = self.post(job, request) {
            self.running = None;
            self.send.emit(Event::Failed(job, super::cause(&error)));
        }
    }

    pub fn cancel(&mut self) {
        let Some(running) = &self.running else { return };
        let was_busy = running.state.job.take().is_some();
        if was_busy && !running.want(0) {
            self.running = None;
        }
    }

    fn post(&mut self, job: Job, request: &Request) -> Result<(), JsValue> {
        let running = match self.running.take().filter(|running| !running.state.failed.get()) {
            Some(running) => running,
            None => Running::new(&self.script, &self.send)?,
        };
        let running = self.running.insert(running);
        running.state.job.set(Some(job));
        running.want(ticket(job));
        let text = serde_json::to_string(&(job, request)).expect("a request is plain data");
        running.worker.post_message(&text.into())
    }
}

impl Running {
    fn new(script: &str, send: &Callback<Event>) -> Result<Running, JsValue> {
        let worker = Worker::new(script)?;
        let shares = Reflect::get(&window(), &"crossOriginIsolated".into())?.is_truthy();
        let wanted = shares.then(|| Int32Array::new(&SharedArrayBuffer::new(4)));
        // The compiled module is handed over, so a worker downloads and compiles nothing.
        worker.post_message(&Array::of2(&wasm_bindgen::module(), &wanted.clone().into()))?;
        let state = Rc::<State>::default();
        let _listeners = [
            on_reply(&worker, Rc::clone(&state), send.clone()),
            on_failure(&worker, Rc::clone(&state), send.clone()),
        ];
        Ok(Running { worker, wanted, state, _listeners })
    }

    /// Tells the worker which job is wanted. Returns whether it can be told.
    fn want(&self, ticket: i32) -> bool {
        self.wanted.as_ref().is_some_and(|wanted| Atomics::store(wanted, 0, ticket).is_ok())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn on_reply(worker: &Worker, state: Rc<State>, send: Callback<Event>) -> EventListener {
    EventListener::new(worker, "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        match serde_json::from_str::<(Job, Reply)>(&text) {
            Ok((job, reply)) => {
                if reply.is_last() && state.job.get() == Some(job) {
                    state.job.set(None);
                }
                send.emit(Event::Replied(job, reply));
            }
            Err(error) => state.fail(error.to_string(), &send),
        }
    })
}

fn on_failure(worker: &Worker, state: Rc<State>, send: Callback<Event>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(worker, "error", options, move |event| {
        // Otherwise it would count as a failure of the page too.
        event.prevent_default();
        let cause = event.dyn_ref().map(ErrorEvent::message);
        let cause = cause.unwrap_or_else(|| tr!("worker-not-started"));
        state.fail(cause.trim_start_matches("Uncaught ").to_owned(), &send);
    })
}

impl State {
    fn fail(&self, cause: String, send: &Callback<Event>) {
        self.failed.set(true);
        if let Some(job) = self.job.take() {
            send.emit(Event::Failed(job, cause));
        }
    }
}
