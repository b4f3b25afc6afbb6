//! A file of openings.

use std::hash::Hasher;
use std::io::Read;

use anyhow::{Result, anyhow, ensure};
use fnv::FnvHasher;
use ninefold::{Grid, History, Reader, Rules};

use crate::text::note;

const MAX_LINES: usize = 1_000_000;
const MAX_MIB: u64 = 128;
const MAX_NOTES: usize = 10;

/// An opening without the positions along it, which a large book has no room for.
pub struct Opening<G: Grid> {
    start: G,
    moves: Vec<G::Move>,
}

impl<G: Grid> Opening<G> {
    pub fn history(&self) -> History<G> {
        let mut history = History::new(self.start);
        self.moves.iter().for_each(|&mv| history.play(mv).expect("it was legal when it was read"));
        history
    }
}

/// There is at least one. Errors call the source `name`. The match has `rules`, which outrank an
/// opening's own only if they `are_given` by the user.
pub fn read_book<G: Grid>(
    source: impl Read,
    name: &str,
    rules: Rules,
    are_given: bool,
) -> Result<Vec<Opening<G>>> {
    let text = ninefold_files::read_text_within(source, name, MAX_MIB << 20)?;
    ensure!(
        text.lines().count() <= MAX_LINES,
        "{name} is too long: the limit is {MAX_LINES} lines"
    );
    let (mut book, mut notes) = (Vec::new(), Vec::new());
    let reader = Reader::new().default_rules(rules).rules(are_given.then_some(rules));
    let read = reader.openings::<G, _>(&text, |opening, line, said| {
        let own = opening.start().rule_set().unwrap_or(rules);
        ensure!(own == rules, "line {line}: the opening has {own} rules, but the match would have {rules}: choose with --rules");
        ensure!(opening.position().outcome().is_none(), "line {line}: the game is already over");
        notes.extend(
            said.iter()
                .map(|said| format!("{name}, line {line}: {said}"))
                .take(MAX_NOTES - notes.len()),
        );
        book.push(Opening { start: *opening.start(), moves: opening.moves().to_vec() });
        Ok(())
    });
    read.map_err(|error| anyhow!("{name}, {error}"))?;
    ensure!(!book.is_empty(), "{name} holds no opening");
    notes.iter().for_each(note);
    Ok(book)
}

/// Changes with the openings and their order, but not with comments or the notation. Files of games
/// hold it, so it must be the same in every version.
pub fn fingerprint<G: Grid>(book: &[Opening<G>]) -> String {
    let mut hasher = FnvHasher::default();
    for Opening { start, moves } in book {
        hasher.write(format!("\n{}", start.fen()).as_bytes());
        moves.iter().for_each(|mv| hasher.write(format!(" {mv}").as_bytes()));
    }
    format!("{:016x}", hasher.finish())
}
