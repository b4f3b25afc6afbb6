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
        let has_moved = fragment() != address.fragment;
        if !has_moved && state().as_ref() == Some(&address.state) {
            return;
        }
        let (state, url) = (JsValue::from(&address.state), base + &address.fragment);
        // Browsers refuse many changes in a short time. The next view then tries again.
        let _ = if is_new && has_moved {
            history.push_state_with_url(&state, "", Some(&url))
        } else {
            history.replace_state_with_url(&state, "", Some(&url))
        };
    }
}

/// The page's address without its fragment.
pub fn base() -> Option<String> {
    window().location().href().ok()?.split('#').next().map(str::to_owned)
}

/// With its `#`, or empty.
fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the current entry remembers. One that a link has just made has nothing.
pub fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// How the person came to the current entry.
pub fn arrival() -> Event {
    state().map_or(Event::Followed(fragment()), |state| Event::Returned(fragment(), state))
}

/// Passes on back, forward and a link that is opened in this tab.
pub fn listen(send: Callback<Event>) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| send.emit(arrival()))
}
