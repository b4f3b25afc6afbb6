//! The inside of the page's Web Workers, which answer one request after another.
//!
//! It is a WebAssembly file of its own. So it is compiled for speed while the page is compiled for
//! size, and it is downloaded only when the first search is due.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use ninefold::Network;
use ninefold_app::work::{Job, Request, Worker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);

    /// Whether the page has lost interest in a job. `worker.js` defines it.
    #[wasm_bindgen(js_name = isCancelled)]
    fn is_cancelled(ticket: i32) -> bool;
}

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

/// Makes a panic an error of JavaScript with its message, which the page then reports.
#[wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("panic"));
    }));
}

/// Takes a `(Job, Request)` in JSON, and posts each `(Job, Reply)`. `network` is the weights file
/// for the request's rules, unless they are the default ones.
#[wasm_bindgen]
pub fn answer(text: &str, network: Option<Vec<u8>>) {
    let (job, request): (Job, Request) =
        serde_json::from_str(text).expect("the page sends requests");
    let stop = move || is_cancelled(job.ticket());
    if stop() {
        return;
    }
    if let (Some(rules), Some(file)) = (request.rules(), network) {
        Network::supply(rules, file);
    }
    WORKER.with_borrow_mut(|worker| {
        worker.answer(&request, stop, &mut |reply| {
            post_message(&serde_json::to_string(&(job, reply)).expect("a reply is plain data"));
        });
    });
}
