//! The app's stored texts, in the browser's `localStorage`.

use std::collections::BTreeMap;

use gloo_events::EventListener;
use ninefold_app::Event;
use ninefold_app::words::{not_stored, set_aside};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use crate::{window, words};

/// Other pages of the same site share the storage.
const PREFIX: &str = "ninefold/";
/// What cannot be read goes here, where the app does not look.
const ASIDE: &str = "ninefold-unreadable/";

#[derive(Default)]
pub struct Storage {
    /// The first name that could not be stored, until it has been. Small texts may fit meanwhile.
    failing: Option<String>,
}

impl Storage {
    /// Returns what the person must be told, once for each run of failures.
    pub fn store(&mut self, name: &str, text: &str) -> Option<String> {
        match set(&format!("{PREFIX}{name}"), text) {
            Ok(()) => {
                self.failing.take_if(|failing| failing == name);
                None
            }
            Err(_) if self.failing.is_some() => None,
            Err(cause) => {
                self.failing = Some(name.to_owned());
                Some(not_stored(cause))
            }
        }
    }

    pub fn forget(&self, name: &str) {
        // Storage that is blocked holds nothing.
        let _ = local().map(|local| local.remove_item(&format!("{PREFIX}{name}")));
    }

    /// Returns what the person must be told.
    pub fn set_aside(&self, name: &str, cause: &str) -> Option<String> {
        let text = local()?.get_item(&format!("{PREFIX}{name}")).ok()??;
        let new_name = format!("{ASIDE}{}/{name}", super::now().as_millis());
        // Removed first, so that it fits in a storage that is nearly full.
        self.forget(name);
        Some(match set(&new_name, &text) {
            Ok(()) => set_aside(cause, &new_name),
            Err(cause) => {
                let _ = set(&format!("{PREFIX}{name}"), &text);
                not_stored(cause)
            }
        })
    }
}

/// Every stored text, by name.
pub fn everything() -> BTreeMap<String, String> {
    let Some(local) = local() else { return BTreeMap::new() };
    let entry = |index| {
        let key = local.key(index).ok()??;
        Some((key.strip_prefix(PREFIX)?.to_owned(), local.get_item(&key).ok()??))
    };
    (0..local.length().unwrap_or(0)).filter_map(entry).collect()
}

/// Passes on what other tabs store.
pub fn listen(send: Callback<Event>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event = event.unchecked_ref::<StorageEvent>();
        if let Some(name) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            send.emit(Event::StoredElsewhere(name.to_owned(), event.new_value()));
        }
    })
}

fn set(key: &str, text: &str) -> Result<(), &'static str> {
    local().ok_or(words::STORAGE_BLOCKED)?.set_item(key, text).map_err(|_| words::STORAGE_FULL)
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
