//! `openings book`: the moves of a table that `max` plays without a search.

use std::collections::{HashSet, VecDeque};

use anyhow::{Result, ensure};
use ninefold::{Game, GameCounts, Openings, Ultimate};

use super::report::ranked;

/// A line for each book move: its games, a tab, and the moves from the empty board that end in it.
///
/// A move is in the book if it has enough games to tell, and its score is not below the interval of
/// another such move.
pub fn extract(table: &Openings) -> Result<String> {
    let (mut book, mut seen) = (String::new(), HashSet::new());
    let mut waiting = VecDeque::from([(Ultimate::new(table.rules()), Vec::new())]);
    while let Some((position, line)) = waiting.pop_front() {
        let mut rows = ranked(table, &line);
        rows.retain(|(_, counts)| counts.is_enough());
        let least = rows.iter().map(|(_, it)| it.score() - it.margin()).fold(0.0, f64::max);
        for (row, counts) in rows {
            let (after, line) =
                (position.play_unchecked(row.mv()), [&line[..], &[row.mv()]].concat());
            if counts.score() >= least {
                let moves: Vec<_> = line.iter().map(ToString::to_string).collect();
                book += &format!("{}\t{}\n", counts.games(), moves.join(" "));
            }
            if seen.insert(after.canonical()) {
                waiting.push_back((after, line));
            }
        }
    }
    ensure!(!book.is_empty(), "no move of the table has {} games", GameCounts::ENOUGH);
    Ok(book)
}
