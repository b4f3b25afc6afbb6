//! The web page: it paints the app's view as HTML, and runs its effects in the browser.
//!
//! One WebAssembly file serves the page, which begins at `start`, and its workers, which begin at
//! `serve`.

#![cfg(target_arch = "wasm32")]

mod focus;
mod host;
mod input;
mod page;
mod paint;
mod worker;

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

/// Shows the page. `worker_script` is the address of the script that a worker runs, and
/// `has_server` says whether the page came from `ninefold-server`.
#[wasm_bindgen]
pub fn start(worker_script: String, has_server: bool) {
    throw_panics();
    yew::Renderer::<page::Page>::with_props(page::Props { worker_script, has_server }).render();
}

/// Answers the page's requests in a worker. `wanted` is memory that the page shares, if it can.
#[wasm_bindgen]
pub fn serve(wanted: Option<Int32Array>) {
    throw_panics();
    worker::serve(wanted);
}

/// Makes a panic an error of JavaScript with its message, which the page then reports.
fn throw_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("panic"));
    }));
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the page runs in a window")
}

fn document() -> web_sys::Document {
    window().document().expect("a window has a document")
}

/// The first element of this type that a CSS selector finds.
fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Whether an event happened on an element that a CSS selector matches.
fn is_on(event: &web_sys::Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.is_some_and(|element| element.matches(selector) == Ok(true))
}
