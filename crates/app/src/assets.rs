//! The files that the app asks for only when it needs them, by [`Effect::Fetch`](crate::Effect).
//!
//! The window has them built in. The page downloads them from its site, and its WebAssembly holds
//! none of them as long as nothing in it calls [`all`] or [`fetched`].

use ninefold_lessons::PuzzleSet;

use crate::Event;
use crate::words::Language;

/// Every file, by its name. That is also its path in the site, such as `networks/original.bin`.
pub fn all() -> Vec<(String, &'static [u8])> {
    let catalogues = Language::sources().map(|(language, text)| (language.file(), text.as_bytes()));
    catalogues.chain(PuzzleSet::ALL.map(|set| (puzzles(set), set.file()))).collect()
}

/// The name of a set's puzzles.
pub(crate) fn puzzles(set: PuzzleSet) -> String {
    format!("puzzles/{set}.txt")
}

/// What a front end that has the files built in answers to an [`Effect::Fetch`](crate::Effect).
pub fn fetched(name: String) -> Event {
    let bytes = all().into_iter().find(|(it, _)| *it == name).map(|(_, bytes)| bytes.to_vec());
    Event::Fetched(name, bytes)
}
