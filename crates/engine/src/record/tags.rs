//! The tags that a saved game has only when it needs them: its id, its clocks, and the moves that
//! were dictated or taken back.
//!
//! Other tools use some of these names for other things, so a tag whose value cannot be read is kept
//! as one of theirs.

use super::Record;
use crate::games::notation::Headers;
use crate::games::{GameTree, Grid};
use crate::play::{Clock, Referee};

const ID_TAG: &str = "Id";
const CLOCK_TAGS: [&str; 2] = ["XClock", "OClock"];
const DICTATED_TAG: &str = "Dictated";
const UNDONE_TAG: &str = "Undone";

impl<G: Grid> Record<G> {
    /// The first game between two humans, with what the tags in `headers` say about it.
    pub(super) fn of_tree(tree: GameTree<G>, mut headers: Headers) -> Record<G> {
        let (mut game, tags) = (Referee::of_tree(tree), &mut headers.tags);
        let moves = |text: &str| text.split_whitespace().map(|mv| mv.parse().ok()).collect();
        game.id = take(tags, ID_TAG, |id| id.parse().ok());
        game.clocks = CLOCK_TAGS.map(|name| take(tags, name, Clock::from_tag));
        game.set_dictated(take(tags, DICTATED_TAG, |plies| plies.parse().ok()).unwrap_or(0));
        game.undone = take(tags, UNDONE_TAG, moves).unwrap_or_default();
        game.headers = headers;
        Record::between_humans(game)
    }

    /// The same game, with this value for one of the [other tags](Record::tags), such as `Event`.
    /// Control characters in it become spaces.
    ///
    /// # Panics
    ///
    /// Unless `name` is a word of ASCII letters.
    #[must_use]
    pub fn with_tag(mut self, name: &'static str, value: &str) -> Record<G> {
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic());
        assert!(is_word, "{name:?} cannot name a tag");
        let (tags, value) = (&mut self.game.headers.tags, value.replace(char::is_control, " "));
        match tags.iter_mut().find(|tag| tag.0 == name) {
            Some(tag) => tag.1 = value,
            None => tags.push((name.to_owned(), value)),
        }
        self
    }

    pub(super) fn optional_tags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let Referee { id, clocks, undone, .. } = &self.game;
        let undone: Vec<_> = undone.iter().map(ToString::to_string).collect();
        let tags = [
            (ID_TAG, id.map(|id| id.to_string())),
            (CLOCK_TAGS[0], clocks[0].map(Clock::to_tag)),
            (CLOCK_TAGS[1], clocks[1].map(Clock::to_tag)),
            (DICTATED_TAG, (self.dictated() > 0).then(|| self.dictated().to_string())),
            (UNDONE_TAG, (!undone.is_empty()).then(|| undone.join(" "))),
        ];
        tags.into_iter().filter_map(|(name, value)| Some((name, value?)))
    }
}

/// Removes the first tag of this name that can be read, and gives its value.
fn take<T>(
    tags: &mut Vec<(String, String)>,
    name: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let mut named = tags.iter().enumerate().filter(|(_, tag)| tag.0.eq_ignore_ascii_case(name));
    let (index, value) = named.find_map(|(index, tag)| Some((index, read(tag.1.trim())?)))?;
    tags.remove(index);
    Some(value)
}
