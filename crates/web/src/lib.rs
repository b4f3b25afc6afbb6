//! The web page: it paints the app's view as HTML, and runs its effects in the browser.
//!
//! It never searches. That is left to its workers, whose crate is `ninefold-web-worker`.

#![cfg(target_arch = "wasm32")]

mod focus;
mod host;
mod input;
mod page;
mod paint;

use wasm_bindgen::prelude::*;

use crate::host::Site;

/// Shows the page.
#[wasm_bindgen]
pub fn start(site: Site) {
    throw_panics();
    yew::Renderer::<page::Page>::with_props(page::Props { site }).render();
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
