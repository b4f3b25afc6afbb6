//! The files that the app asks for only when it needs them, by [`Effect::Fetch`](crate::Effect).
//!
//! The window has them built in. The page downloads them from its site, and its WebAssembly holds
//! none of them as long as nothing in it calls this module.

use crate::Event;
use crate::words::Language;

/// Every file, by its name. That is also its path in the site, such as `networks/original.bin`.
pub fn all() -> Vec<(String, &'static [u8])> {
    Language::sources().map(|(language, text)| (language.file(), text.as_bytes())).collect()
}

/// What a front end that has the files built in answers to an [`Effect::Fetch`](crate::Effect).
pub fn fetched(name: String) -> Event {
    let bytes = all().into_iter().find(|(it, _)| *it == name).map(|(_, bytes)| bytes.to_vec());
    Event::Fetched(name, bytes)
}
