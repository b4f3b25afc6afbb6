//! The inside of a Web Worker: it answers one request after another.

use std::cell::OnceCell;

use gloo_events::EventListener;
use js_sys::{Atomics, Int32Array};
use ninefold_app::work::{Job, Request, Worker};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

thread_local! {
    /// Holds the [`ticket`] of the job that the page still wants.
    static WANTED: OnceCell<Int32Array> = const { OnceCell::new() };
}

/// A job as one number, which is never 0.
pub fn ticket(job: Job) -> i32 {
    (job.id % i32::MAX as u64) as i32 + 1
}

/// Each message is a `(Job, Request)` in JSON, and each answer a `(Job, Reply)`.
pub fn serve(wanted: Option<Int32Array>) {
    if let Some(wanted) = wanted {
        WANTED.with(|cell| cell.set(wanted)).expect("a worker starts once");
    }
    let mut worker = Worker::default();
    let listener = EventListener::new(&scope(), "message", move |event| {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        let (job, request): (Job, Request) =
            serde_json::from_str(&text).expect("the page sends requests");
        if is_cancelled(job) {
            return;
        }
        worker.answer(&request, move || is_cancelled(job), &mut |reply| {
            let text = serde_json::to_string(&(job, reply)).expect("a reply is plain data");
            scope().post_message(&text.into()).expect("text can be sent");
        });
    });
    listener.forget();
}

fn is_cancelled(job: Job) -> bool {
    WANTED.with(|cell| cell.get().is_some_and(|cell| Atomics::load(cell, 0) != Ok(ticket(job))))
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
