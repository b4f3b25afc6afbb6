//! The app's storage: the browser's `localStorage`.

use gloo_events::EventListener;
use ninefold_app::{Event, Storage, tr};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::Callback;

use crate::window;

/// Other pages of the same site share the storage.
const PREFIX: &str = "ninefold/";
/// What cannot be read goes here, where the app does not look.
const ASIDE: &str = "ninefold-unreadable/";

/// A storage that the browser blocks holds nothing, and takes nothing.
pub struct LocalStorage;

impl Storage for LocalStorage {
    fn names(&self) -> Vec<String> {
        let Some(local) = local() else { return Vec::new() };
        let name = |index| Some(local.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..local.length().unwrap_or(0)).filter_map(name).collect()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(local().and_then(|local| local.get_item(&format!("{PREFIX}{name}")).ok()?))
    }

    fn replace(&mut self, name: &str, old: Option<&str>, new: &str) -> Result<bool, String> {
        if self.read(name)?.as_deref() != old {
            return Ok(false);
        }
        set(&format!("{PREFIX}{name}"), new).map(|()| true)
    }

    fn remove(&mut self, name: &str) {
        let _ = local().map(|local| local.remove_item(&format!("{PREFIX}{name}")));
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("{ASIDE}{}/{name}", super::now().as_millis());
        set(&aside, &self.read(name)?.unwrap_or_default())?;
        self.remove(name);
        Ok(aside)
    }
}

/// Passes on what other tabs store. An event with no key means that all was cleared.
pub fn listen(send: Callback<Event>) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        let name = key.and_then(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        send.emit(Event::StoredElsewhere(name));
    })
}

fn set(key: &str, text: &str) -> Result<(), String> {
    let local = local().ok_or_else(|| tr!("storage-blocked"))?;
    local.set_item(key, text).map_err(|_| tr!("storage-full"))
}

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}
