//! The files that the app asks for only when it needs them, by [`Effect::Fetch`](crate::Effect).
//!
//! The window has them built in. The page downloads them from its site, and its WebAssembly holds
//! none of them as long as nothing in it calls [`all`] or [`fetched`].

use ninefold::{Openings, Rules};
use ninefold_lessons::PuzzleSet;

use crate::Event;
use crate::words::Language;

/// Every file, by its name. That is also its path in the site, such as `networks/original.bin`.
pub fn all() -> Vec<(String, &'static [u8])> {
    let catalogues = Language::sources().map(|(language, text)| (language.file(), text.as_bytes()));
    let table = |&rules| Some((openings(rules), Openings::built_in_file(rules)?.as_bytes()));
    let sets = PuzzleSet::ALL.map(|set| (puzzles(set), set.file()));
    catalogues.chain(sets).chain(Rules::ALL.iter().filter_map(table)).collect()
}

/// The name of a rule set's table of openings.
pub(crate) fn openings(rules: Rules) -> String {
    format!("openings/{rules}.txt")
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
