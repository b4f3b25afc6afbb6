//! Input that means the same wherever the focus is: keys, the clipboard and dropped files.

mod keyboard;
pub mod pointer;

use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
pub use keyboard::action as key_action;
use ninefold_app::view::Field;
use ninefold_app::{Action, Click, Event as AppEvent};
use ninefold_files::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Event, EventTarget, MouseEvent};
use yew::Callback;

use crate::host::files;
use crate::page::Message;
use crate::{is_on, window};

/// What takes typed text.
const FIELD: &str = ":read-write";

/// Listens for as long as the result is kept.
pub fn listen(send: &Callback<Message>) -> Vec<EventListener> {
    let on = |target: &EventTarget, name, handle: fn(&Event, &Callback<Message>)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, name, options, move |event| handle(event, &send))
    };
    let window = window();
    let mut listeners = vec![
        on(&window, "keydown", |event, send| {
            // Autofill sends a `keydown` that is of no key.
            event.dyn_ref().cloned().into_iter().for_each(|key| send.emit(Message::Key(key)));
        }),
        on(&window, "copy", copy),
        on(&window, "paste", paste),
        on(&window, "dragover", drag_over),
        on(&window, "dragleave", |event, send| {
            if event.unchecked_ref::<DragEvent>().related_target().is_none() {
                send.emit(Message::Dragging(false));
            }
        }),
        on(&window, "drop", drop_file),
    ];
    if let Some(query) = crate::paint::dark_system() {
        listeners.push(on(&query, "change", |_, send| send.emit(Message::Repaint)));
    }
    listeners
}

/// The click or the tap that an event tells of. A key or a screen reader makes none.
pub fn click(event: &Event) -> Option<Click> {
    let is_press = |it: &&MouseEvent| it.detail() > 0 || it.type_() == "pointerdown";
    let press = event.dyn_ref().filter(is_press)?;
    let at = (press.client_x() as f32, press.client_y() as f32);
    Some(Click { at, time: Duration::from_millis(press.time_stamp() as u64) })
}

/// Tells the app of `action`, and of the click that asked for it.
pub fn asked(action: Action, click: Option<Click>) -> AppEvent {
    match click {
        Some(click) => AppEvent::Clicked(action, click),
        None => AppEvent::Did(action),
    }
}

/// Refuses a pasted text that is longer than a file may be.
pub fn bounded(event: AppEvent) -> AppEvent {
    match &event {
        AppEvent::Did(Action::Paste(text)) if text.len() as u64 > MAX_FILE_BYTES => {
            AppEvent::Problem(ninefold_app::words::too_long(MAX_FILE_BYTES))
        }
        _ => event,
    }
}

fn is_typing(event: &Event) -> bool {
    is_on(event, FIELD)
}

fn copy(event: &Event, send: &Callback<Message>) {
    let selection = window().get_selection().ok().flatten();
    let selected = selection.is_some_and(|selection| !selection.is_collapsed());
    if !selected && !is_typing(event) && !is_on(event, "dialog *") && !event.default_prevented() {
        send.emit(Action::CopyPosition.into());
    }
}

fn paste(event: &Event, send: &Callback<Message>) {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let Some(text) = data.and_then(|data| data.get_data("text").ok()) else { return };
    if !is_typing(event) || text.len() > Field::MAX_BYTES {
        event.prevent_default();
        send.emit(Action::Paste(text).into());
    }
}

fn drag_over(event: &Event, send: &Callback<Message>) {
    let data = event.unchecked_ref::<DragEvent>().data_transfer();
    if data.is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
        event.prevent_default();
        send.emit(Message::Dragging(true));
    }
}

fn drop_file(event: &Event, send: &Callback<Message>) {
    let data = event.unchecked_ref::<DragEvent>().data_transfer();
    send.emit(Message::Dragging(false));
    if let Some(file) = data.and_then(|data| data.files()?.get(0)) {
        event.prevent_default();
        files::open(file, send.reform(Message::App));
    }
}
