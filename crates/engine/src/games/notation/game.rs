//! Reading one game: choosing its rules and its start, and then playing its moves.

use super::grammar;
use super::link::Link;
use super::position::{is_state, looks_like_position};
use super::sheet::{Margin, Sheet};
use super::{
    Notation, ParseError, ParseErrorKind, Parsed, Reader, Reading, printable, trim, unix_lines,
    url_value,
};
use crate::games::{GameKind, GameTree, Grid, Rules, Ultimate};

const MAX_TITLE_CHARS: usize = 60;

/// A position, moves, or both.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub position: Option<&'a str>,
    pub moves: &'a str,
    /// Whether the moves may have a title, and must not be missing.
    pub is_file: bool,
}

impl<'a> Source<'a> {
    /// Whichever `text` looks like.
    pub fn of(text: &'a str) -> Source<'a> {
        if Link::is_link(text) || !looks_like_position(text) {
            return Source { position: None, moves: text, is_file: true };
        }
        let has_both = is_state(text) && url_value(text, "actions").is_some();
        Source { position: Some(text), moves: if has_both { text } else { "" }, is_file: false }
    }
}

/// All of a game that does not depend on its players.
pub(crate) struct Played<G: Grid> {
    pub tree: GameTree<G>,
    pub margin: Margin,
    /// The result after the moves, and its line.
    pub result: Option<(String, usize)>,
}

impl Reader {
    pub(super) fn only_game<G: Grid>(
        &self,
        source: Source<'_>,
    ) -> Result<Parsed<Played<G>>, ParseError> {
        let moves = unix_lines(source.moves);
        self.played(&Sheet::only(&moves, source.is_file)?, source)
    }

    /// The game on `sheet`, which is all or a part of the moves of `source`. A suggestion is still
    /// to be checked.
    pub(crate) fn played<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        source: Source<'_>,
    ) -> Result<Parsed<Played<G>>, ParseError> {
        if let Some(kind) = sheet.need("Game")?.filter(|&kind| kind != G::KIND) {
            return Err(sheet.locate(ParseErrorKind::wrong_game(kind, G::KIND)));
        }
        let notation = if sheet.is_saved() { Notation::Ninefold } else { self.notation };
        self.notation(notation).check_notation::<G>()?;
        let mut notes = Vec::new();
        let (start, has_rules) = self.start::<G>(sheet, source.position, &mut notes)?;
        let read = grammar::read(sheet, start, notation).map_err(|error| sheet.locate(error))?;
        let has_moves = read.tree.children(read.tree.root()).next().is_some();
        if source.is_file && !has_moves && !sheet.has_tags() && !sheet.is_saved() {
            // A line with nothing below it is no title, and reading it says what is wrong with it.
            grammar::read(&sheet.without_title(), start, notation)?;
            return Err(sheet.locate(ParseError::new("there are no moves")));
        }

        let reading =
            Reading { game: G::KIND, notation, rules: start.as_ultimate().map(Ultimate::rules) };
        let is_numeric = has_moves && sheet.notation.is_none() && !sheet.is_saved();
        let under = |rules| {
            Some(Reading { rules: Some(rules), ..reading }).filter(|&other| other != reading)
        };
        let suggestion = match notation {
            _ if G::KIND != GameKind::Ultimate => None,
            Notation::Ninefold if is_numeric && read.doubts.looks_one_based() => {
                Some(Reading { notation: Notation::OneBased, ..reading })
            }
            _ if has_rules => None,
            Notation::CodinGame if is_numeric => under(Rules::CodinGame),
            _ => under(Rules::Standard).filter(|_| ends_only_under(Rules::Standard, &read.tree)),
        };
        let title = read.title.map(|title| printable(&title, MAX_TITLE_CHARS));
        notes.extend(title.iter().map(|title| format!("skipped the title line \"{title}\"")));
        notes.extend(read.doubts.into_notes());
        let margin = Margin { heading: read.heading, tags: sheet.other_tags(G::KIND) };
        let value = Played { tree: read.tree, margin, result: read.result };
        Ok(Parsed { value, title, notes, reading, suggestion, is_numeric })
    }

    /// The position before the first move, and whether anything chose its rules.
    fn start<G: Grid>(
        &self,
        sheet: &Sheet<'_>,
        given: Option<&str>,
        notes: &mut Vec<String>,
    ) -> Result<(G, bool), ParseError> {
        let given = match given {
            Some(link) if Link::is_link(link) => {
                let tree = self.only_game::<G>(Source::of(link))?.value.tree;
                Some(format!("{:#}", tree.position(tree.end())))
            }
            text => text.map(|text| trim(&unix_lines(text)).to_owned()),
        };
        let own = sheet.get(sheet.start_tag(), |text| Ok(trim(text).to_owned()))?;
        let tagged: Option<Rules> =
            if G::KIND == GameKind::Ultimate { sheet.need("Rules")? } else { None };
        let chosen = self
            .rules
            .or(tagged)
            .or_else(|| G::rules_of_position(own.as_ref().or(given.as_ref())?))
            .or(sheet.implied_rules());
        let rules = chosen.unwrap_or(self.default_rules);
        if let Some(tagged) = tagged.filter(|&tagged| tagged != rules) {
            notes.push(format!("the text names {tagged} rules, but was read under {rules} rules"));
        }

        let given = given.map(|text| G::read_position(&text, rules)).transpose()?;
        let own = sheet.get(sheet.start_tag(), |text| G::read_position(trim(text), rules))?;
        let own = own.or(sheet.is_saved().then(|| G::empty(rules)));
        if given.is_some() && own.is_some() && given != own {
            return Err(ParseError::new(
                "the moves have a start of their own, which is not the given position",
            ));
        }
        Ok((own.or(given).unwrap_or(G::empty(rules)), chosen.is_some()))
    }

    pub(super) fn check_notation<G: Grid>(&self) -> Result<(), ParseError> {
        if self.notation != Notation::Ninefold && G::KIND != GameKind::Ultimate {
            return Err(ParseErrorKind::WrongGame
                .because(format!("the {} notation is only for ultimate", self.notation)));
        }
        Ok(())
    }
}

/// Whether an unfinished game from the empty board would be over under other `rules`.
fn ends_only_under<G: Grid>(rules: Rules, tree: &GameTree<G>) -> bool {
    let replay =
        || tree.moves(tree.end()).try_fold(G::empty(rules), |position, mv| position.play(mv));
    tree.start().occupied() == 0
        && tree.position(tree.end()).outcome().is_none()
        && replay().is_ok_and(|end| end.outcome().is_some())
}
