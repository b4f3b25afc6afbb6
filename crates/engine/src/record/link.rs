//! A saved game as a link.

use super::result::result_word;
use super::tags::{DICTATED_TAG, ID_TAG};
use super::{AnyRecord, NAME_TAGS, ROLE_TAGS, Record};
use crate::games::notation::{Link, SCORE_TAGS, links, plain};
use crate::games::{Grid, Rules};
use crate::play::{Name, Role};

impl<G: Grid> Record<G> {
    /// The address `base`, with this game in its fragment. `parse` reads it, whatever the address.
    ///
    /// It holds the id, the rules, the start, the main line and how much of it was dictated, the
    /// players, the score, the ending and the note. Comments, variations, clocks and other tags are
    /// left out, so that it stays short.
    ///
    /// ```
    /// use ninefold::{Five, Reader, Record};
    ///
    /// let record = Record::new(Reader::new().history::<Five>(None, "13 7")?);
    /// let link = record.link("https://example.org/");
    /// assert_eq!(link, "https://example.org/#game=five&moves=13-7&v=1");
    /// assert_eq!(link.parse(), Ok(record));
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn link(&self, base: &str) -> String {
        let start = self.history().start();
        let rules = start.rule_set();
        let mut tags = vec![("Game", G::KIND.to_string())];
        tags.extend(
            rules.filter(|&rules| rules != Rules::Original).map(|r| ("Rules", r.to_string())),
        );
        tags.extend((start.occupied() > 0).then(|| ("Start", start.fen())));
        for (side, (name, role)) in self.players.iter().enumerate() {
            tags.extend(
                (*name != Name::from(*role)).then(|| (NAME_TAGS[side], name.as_str().to_owned())),
            );
            tags.extend((*role != Role::Human).then(|| (ROLE_TAGS[side], role.to_string())));
        }
        tags.extend(
            SCORE_TAGS.into_iter().zip(self.game.score_before.map(|count| count.to_string())),
        );
        if self.game.ended_early() {
            tags.push(("Result", result_word(self.ending()).to_owned()));
        }
        tags.extend(self.game.note.clone().map(|note| ("Note", note)));
        let moves: Vec<_> = self.history().moves().iter().map(ToString::to_string).collect();
        tags.extend(self.id().map(|id| (ID_TAG, id.to_string())));
        tags.extend((self.dictated() > 0).then(|| (DICTATED_TAG, self.dictated().to_string())));
        let version =
            if self.id().is_some() || self.dictated() > 0 || self.version() > 2 { 2 } else { 1 };
        Link { tags, moves: moves.join(" "), is_own: true }.write(base, version)
    }
}

impl AnyRecord {
    /// Whether `text` is meant as a [link](Record::link), or as the fragment of one with its `#`.
    /// It may stand among words, and may be a damaged one.
    pub fn is_link(text: &str) -> bool {
        links(&plain(text)).first().is_some_and(|link| Link::is_own(link.text))
    }

    /// As [`Record::link`].
    pub fn link(&self, base: &str) -> String {
        crate::for_game!(record in self => record.link(base))
    }
}
