//! The address bar, and the browser's back and forward.

use gloo_events::EventListener;
use ninefold_app::Event;
use ninefold_app::view::Address;
use wasm_bindgen::JsValue;
use yew::Callback;

use crate::window;

#[derive(Default)]
pub struct History {
    /// That of the current entry.
    visit: Option<u64>,
}

impl History {
    /// Makes the address bar show `address`, in a new entry if it is a new visit.
    pub fn show(&mut self, address: &Address) {
        let is_new = self.visit.replace(address.visit).is_some_and(|last| last != address.visit);
        let (Ok(history), Some(base)) = (window().history(), base()) else { return };
        if fragment() == address.fragment {
            return;
        }
        let url = base + &address.fragment;
        // Browsers refuse many changes in a short time. The next view then tries again.
        let _ = if is_new {
            history.push_state_with_url(&JsValue::NULL, "", Some(&url))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
        };
    }
}

/// The page's address without its fragment.
pub fn base() -> Option<String> {
    window().location().href().ok()?.split('#').next().map(str::to_owned)
}

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Passes on back, forward and a link that is opened in this tab.
pub fn listen(send: Callback<Event>) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| send.emit(Event::Followed(fragment())))
}
