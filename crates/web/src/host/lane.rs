//! The page's end of a Web Worker.
//!
//! A worker reads no messages while it searches. Where the page may share memory with it, a number
//! there tells it to stop. Elsewhere it is replaced, which loses its tables.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Atomics, Int32Array, Reflect, SharedArrayBuffer};
use ninefold::Rules;
use ninefold_app::work::{Job, Reply, Request};
use ninefold_app::{Event, tr};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{ErrorEvent, MessageEvent, Worker};
use yew::Callback;

use super::site::{Engine, Site};
use crate::window;

/// Runs one job at a time, on a worker that it starts when it needs one.
pub struct Lane {
    site: Site,
    send: Callback<Event>,
    /// The job that has not ended yet, and whether the worker has been given it.
    job: Cell<Option<(Job, bool)>>,
    running: RefCell<Option<Running>>,
}

struct Running {
    worker: Worker,
    wanted: Option<Int32Array>,
    _listeners: [EventListener; 2],
}

impl Lane {
    pub fn new(site: &Site, send: Callback<Event>) -> Rc<Lane> {
        let (job, running) = Default::default();
        Rc::new(Lane { site: site.clone(), send, job, running })
    }

    pub fn start(self: &Rc<Lane>, job: Job, request: &Request) {
        self.job.set(Some((job, false)));
        let (lane, rules) = (Rc::clone(self), request.rules());
        let text = serde_json::to_string(&(job, request)).expect("a request is plain data");
        spawn_local(async move {
            let prepared = lane.prepare(text.into(), rules).await;
            if lane.job.get() != Some((job, false)) {
                return;
            }
            match prepared.map(|(engine, message)| lane.post(job, &engine, &message)) {
                Some(Ok(())) => {}
                Some(Err(error)) => lane.fail(super::cause(&error)),
                None => lane.fail(tr!("engine-not-downloaded")),
            }
        });
    }

    pub fn cancel(&self) {
        if let Some((_, true)) = self.job.take() {
            self.running.borrow_mut().take_if(|running| !running.want(0));
        }
    }

    /// The engine, and the message for it. Only the default rules have their network built in.
    async fn prepare(&self, text: JsValue, rules: Option<Rules>) -> Option<(Engine, JsValue)> {
        let engine = self.site.download_engine().await?;
        let Some(rules) = rules.filter(|&rules| rules != Rules::Original) else {
            return Some((engine, text));
        };
        let network = self.site.download(&format!("networks/{rules}.bin")).await?;
        Some((engine, Array::of2(&text, &network).into()))
    }

    fn post(self: &Rc<Lane>, job: Job, engine: &Engine, message: &JsValue) -> Result<(), JsValue> {
        let running = self.running.take().map_or_else(|| Running::new(engine, self), Ok)?;
        self.job.set(Some((job, true)));
        running.want(job.ticket());
        self.running.borrow_mut().insert(running).worker.post_message(message)
    }

    fn take_reply(&self, text: &str) {
        match serde_json::from_str::<(Job, Reply)>(text) {
            Ok((job, reply)) => {
                if reply.is_last() && self.job.get() == Some((job, true)) {
                    self.job.set(None);
                }
                self.send.emit(Event::Replied(job, reply));
            }
            Err(error) => self.fail(error.to_string()),
        }
    }

    fn fail(&self, cause: String) {
        self.running.take();
        if let Some((job, _)) = self.job.take() {
            self.send.emit(Event::Failed(job, cause));
        }
    }
}

impl Running {
    fn new(engine: &Engine, lane: &Rc<Lane>) -> Result<Running, JsValue> {
        let worker = Worker::new(&engine.script())?;
        let wanted = shares_memory().then(|| Int32Array::new(&SharedArrayBuffer::new(4)));
        // The compiled module is handed over, so a worker downloads and compiles nothing.
        worker.post_message(&Array::of2(&engine.module(), &wanted.clone().into()))?;
        let _listeners = [on_reply(&worker, Rc::clone(lane)), on_failure(&worker, Rc::clone(lane))];
        Ok(Running { worker, wanted, _listeners })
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

/// Whether a worker can be told to stop.
pub fn shares_memory() -> bool {
    // WebKitGTK has no shared memory even in a page that is isolated.
    let has = |name: &str| Reflect::get(&window(), &name.into()).is_ok_and(|it| it.is_truthy());
    has("crossOriginIsolated") && has("SharedArrayBuffer")
}

fn on_reply(worker: &Worker, lane: Rc<Lane>) -> EventListener {
    EventListener::new(worker, "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        lane.take_reply(&text.unwrap_or_default());
    })
}

fn on_failure(worker: &Worker, lane: Rc<Lane>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(worker, "error", options, move |event| {
        // Otherwise it would count as a failure of the page too.
        event.prevent_default();
        let cause = event.dyn_ref().map(ErrorEvent::message);
        let cause = cause.unwrap_or_else(|| tr!("worker-not-started"));
        lane.fail(cause.trim_start_matches("Uncaught ").to_owned());
    })
}
