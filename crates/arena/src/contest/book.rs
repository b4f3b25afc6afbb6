//! A file of openings.

use std::hash::Hasher;
use std::io::{BufRead, Read};

use anyhow::{Context, Result, ensure};
use fnv::FnvHasher;
use ninefold::{Grid, History, Reader, Rules};
use ninefold_files::Lines;

const MAX_LINES: usize = 1_000_000;
const MAX_MIB: u64 = 128;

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

/// There is at least one. Errors call the source `name`.
pub fn read_book<G: Grid>(
    source: impl BufRead,
    name: &str,
    rules: Rules,
) -> Result<Vec<Opening<G>>> {
    let place = |number| format!("{name}, line {number}");
    // All is read before any is parsed, so that too much is refused at once.
    let (mut source, mut lines) = (Read::take(source, (MAX_MIB << 20) + 1), Vec::new());
    for (number, line) in (1..).zip(Lines::new(&mut source)) {
        ensure!(number <= MAX_LINES, "{name} is too long: the limit is {MAX_LINES} lines");
        let line = line.with_context(|| place(number))?;
        // `copy` on Windows ends a file with Ctrl-Z.
        let line = line.trim_end_matches('\u{1a}').trim();
        if !line.is_empty() && !line.starts_with('#') {
            lines.push((number, line.to_owned()));
        }
    }
    ensure!(source.limit() > 0, "{name} is too large: the limit is {MAX_MIB} MiB");
    ensure!(!lines.is_empty(), "{name} holds no opening");
    lines.into_iter().map(|(n, line)| parse(&line, rules).with_context(|| place(n))).collect()
}

fn parse<G: Grid>(line: &str, rules: Rules) -> Result<Opening<G>> {
    let opening = Reader::new().rules(rules).pasted::<G>(line)?.into_value();
    ensure!(opening.position().outcome().is_none(), "the game is already over");
    Ok(Opening { start: *opening.start(), moves: opening.moves().to_vec() })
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
