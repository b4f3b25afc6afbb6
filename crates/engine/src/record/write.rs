//! A saved game as text.

use std::fmt::{self, Display};

use super::result::result_word;
use super::{AnyRecord, NAME_TAGS, ROLE_TAGS, Record};
use crate::games::notation::{SCORE_TAGS, escape, numbered};
use crate::games::{Grid, Notation};
use crate::play::Ending;

/// The players that version 1 of the format has words for.
const VERSION_1_ROLES: [&str; 7] =
    ["human", "beginner", "easy", "medium", "hard", "max", "program"];

impl<G: Grid> Record<G> {
    /// The moves in `notation`, or `None` if the game does not have it.
    ///
    /// They are a bare list if that holds them. Otherwise they are numbered, with their signs,
    /// comments and variations, after a `Start` tag if the game does not start on the empty board.
    ///
    /// ```
    /// use ninefold::{Notation, Reader, Record, Ultimate};
    ///
    /// let record = Record::new(Reader::new().history::<Ultimate>(None, "44 40")?);
    /// assert_eq!(record.moves_in(Notation::CodinGame).unwrap(), "4 4, 3 3");
    /// # Ok::<(), ninefold::ParseError>(())
    /// ```
    pub fn moves_in(&self, notation: Notation) -> Option<String> {
        let (tree, history) = (self.tree(), self.history());
        let start = history.start();
        notation.write::<G>(start.side_to_move(), G::square_at(0, 0)?)?;
        let mut lines =
            Vec::from_iter((start.occupied() > 0).then(|| tag("Start", format!("{start:#}"))));
        lines.extend_from_slice(&tree.remarks(tree.root()).lines);
        let has_asides =
            tree.path(tree.end()).iter().any(|&node| !tree.remarks(node).lines.is_empty());
        if tree.is_annotated() || has_asides {
            lines.push(numbered(tree, notation));
        } else {
            let plies = history.positions().iter().zip(history.moves());
            let words: Option<Vec<_>> =
                plies.map(|(before, &mv)| notation.write::<G>(before.side_to_move(), mv)).collect();
            lines.push(words?.join(match notation {
                Notation::CodinGame => ", ",
                Notation::UtttAi => "",
                _ => " ",
            }));
        }
        Some(lines.join("\n"))
    }

    /// The oldest version of the format that holds this game.
    pub(super) fn version(&self) -> u32 {
        let has_old_roles =
            self.players.iter().all(|(_, role)| VERSION_1_ROLES.contains(&role.name()));
        match self.ending() {
            Some(Ending::OutOfTime(_)) => 3,
            Some(Ending::Agreed) if !self.history().position().is_dead_draw() => 3,
            _ if has_old_roles && !self.tree().is_annotated() => 1,
            _ => 2,
        }
    }

    /// The tags that have a meaning to Ninefold, apart from the version.
    pub(super) fn own_tags(&self) -> Vec<(&'static str, String)> {
        let start = self.tree().start();
        let mut tags = vec![("Game", G::KIND.to_string())];
        tags.extend(start.rule_set().map(|rules| ("Rules", rules.to_string())));
        tags.extend((start.occupied() > 0).then(|| ("Start", start.fen())));
        for (side, (name, role)) in self.players.iter().enumerate() {
            tags.push((NAME_TAGS[side], name.as_str().to_owned()));
            tags.push((ROLE_TAGS[side], role.to_string()));
        }
        tags.extend(SCORE_TAGS.into_iter().zip(self.game.score_before.map(|it| it.to_string())));
        tags.push(("Result", result_word(self.ending()).to_owned()));
        tags.extend(self.note().map(|note| ("Note", note.to_owned())));
        tags.extend(self.optional_tags());
        tags
    }

    fn tag_lines(&self) -> Vec<String> {
        let own = self.own_tags().into_iter().map(|(name, value)| tag(name, value));
        let others = self.tags().map(|(name, value)| tag(name, value));
        [tag("Ninefold", self.version())].into_iter().chain(own).chain(others).collect()
    }
}

impl<G: Grid> Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let asides = &self.tree().remarks(self.tree().root()).lines;
        for line in self.game.headers.heading.iter().chain(&self.tag_lines()).chain(asides) {
            writeln!(f, "{line}")?;
        }
        match numbered(self.tree(), Notation::Ninefold) {
            moves if moves.is_empty() => Ok(()),
            moves => writeln!(f, "\n{moves}"),
        }
    }
}

impl Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::for_game!(record in self => record.fmt(f))
    }
}

fn tag(name: &str, value: impl Display) -> String {
    format!("[{name} \"{}\"]", escape(&value.to_string(), &['"']))
}
