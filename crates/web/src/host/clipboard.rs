//! Copying and pasting.

use gloo_events::{EventListener, EventListenerOptions};
use ninefold_app::{Action, Event, tr};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Clipboard, ClipboardEvent, HtmlDocument};
use yew::Callback;

use crate::{document, window};

pub fn copy(text: String, send: Callback<Event>) {
    spawn_local(async move {
        let copied = match clipboard() {
            Some(clipboard) => JsFuture::from(clipboard.write_text(&text)).await.is_ok(),
            None => false,
        };
        if !copied && !copy_by_command(text) {
            send.emit(Event::Problem(tr!("not-copied")));
        }
    });
}

/// Sends the clipboard's text if the browser gives it. The person can still paste by hand.
pub fn ask(send: Callback<Event>) {
    let Some(clipboard) = clipboard() else { return };
    spawn_local(async move {
        let text = JsFuture::from(clipboard.read_text()).await.ok().and_then(|it| it.as_string());
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            send.emit(Action::Paste(text).into());
        }
    });
}

/// A page that is served without HTTPS has none.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

/// The old way, which needs no HTTPS.
fn copy_by_command(text: String) -> bool {
    let options = EventListenerOptions::enable_prevent_default();
    let _listener = EventListener::new_with_options(&document(), "copy", options, move |event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data()
            && data.set_data("text/plain", &text).is_ok()
        {
            event.prevent_default();
        }
    });
    document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true)
}
