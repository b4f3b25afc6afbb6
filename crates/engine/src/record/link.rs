//! A saved game as a link.

use super::{AnyRecord, Record};
use crate::game::Side;
use crate::games::notation::{Link, links, plain};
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
        let is_default_name = |side| *self.name(side) == Name::from(self.role(side));
        // What a reader takes for granted is left out.
        let mut tags = self.own_tags();
        tags.retain(|(tag, value)| match *tag {
            "Rules" => value != Rules::Original.name(),
            "X" => !is_default_name(Side::X),
            "O" => !is_default_name(Side::O),
            "XPlayer" | "OPlayer" => value != Role::Human.name(),
            "Result" => self.game.ended_early(),
            _ => true,
        });
        let moves: Vec<_> = self.history().moves().iter().map(ToString::to_string).collect();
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
