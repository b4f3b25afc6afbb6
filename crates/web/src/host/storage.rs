//! The app's storage. `static/storage.js` keeps its texts in the browser.

use js_sys::Function;
use ninefold_app::{Event, Storage, tr};
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::Site;

#[wasm_bindgen]
extern "C" {
    pub type Texts;

    #[wasm_bindgen(method, js_name = names)]
    fn all_names(this: &Texts) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn get(this: &Texts, name: &str) -> Option<String>;

    /// Gives "done", "outdated", "full" or "blocked".
    #[wasm_bindgen(method)]
    fn swap(this: &Texts, name: &str, old: Option<&str>, new: &str) -> String;

    #[wasm_bindgen(method)]
    fn delete(this: &Texts, name: &str);

    /// Gives "done", "full" or "blocked".
    #[wasm_bindgen(method, js_name = moveAside)]
    fn move_aside(this: &Texts, name: &str, aside: &str) -> String;

    #[wasm_bindgen(method, js_name = isBusy)]
    fn busy(this: &Texts) -> bool;

    #[wasm_bindgen(method, js_name = isIncomplete)]
    fn incomplete(this: &Texts) -> bool;

    #[wasm_bindgen(method)]
    fn watch(this: &Texts, on_change: &Function);
}

/// What cannot be read goes here, where the app does not look.
const ASIDE: &str = "ninefold-unreadable/";

impl Storage for Texts {
    fn names(&self) -> Vec<String> {
        self.all_names()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.get(name))
    }

    fn replace(&mut self, name: &str, old: Option<&str>, new: &str) -> Result<bool, String> {
        is_done(&self.swap(name, old, new))
    }

    fn remove(&mut self, name: &str) {
        self.delete(name);
    }

    fn set_aside(&mut self, name: &str) -> Result<String, String> {
        let aside = format!("{ASIDE}{}/{name}", super::now().as_millis());
        is_done(&self.move_aside(name, &aside)).map(|_| aside)
    }

    fn is_busy(&self) -> bool {
        self.busy()
    }

    fn is_incomplete(&self) -> bool {
        self.incomplete()
    }
}

/// Passes on, for as long as the page is open, what other tabs store and what the browser allows.
pub fn listen(site: &Site, send: Callback<Event>) {
    let warn = send.clone();
    let on_change = Closure::<dyn Fn(Option<String>)>::new(move |name| {
        send.emit(Event::StoredElsewhere(name));
    });
    let on_risk = Closure::<dyn Fn(bool)>::new(move |it| warn.emit(Event::StorageAtRisk(it)));
    site.texts().watch(on_change.into_js_value().unchecked_ref());
    site.watch_risk(on_risk.into_js_value().unchecked_ref());
}

fn is_done(outcome: &str) -> Result<bool, String> {
    match outcome {
        "full" => Err(tr!("storage-full")),
        "blocked" => Err(tr!("storage-blocked")),
        _ => Ok(outcome == "done"),
    }
}
