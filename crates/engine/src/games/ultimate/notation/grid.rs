//! The nine rows of the whole grid, as most programs print them, and then the target.

use super::setup::grid_marks;
use super::{Setup, fields};
use crate::diagnostic;
use crate::game::Side;
use crate::games::notation::{holder, quote, symbol};
use crate::games::{Grid, ParseError, Rules, Ultimate};

/// What may stand for an empty square. The last two also draw lines, so they are tried last.
const EMPTY: [char; 5] = ['.', '·', '*', '_', '-'];

/// What may stand above or below the columns.
const HEADINGS: [&str; 3] = ["abcdefghi", "012345678", "123456789"];

pub(super) fn fits(text: &str) -> bool {
    text.lines().nth(8).is_some() && !text.contains('/')
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
    let (grid, target) = text.rsplit_once(char::is_whitespace).unwrap_or_default();
    let is_parted = |line: &str| line.trim().chars().count() != 9;
    if !matches!(target.as_bytes(), [b'0'..=b'9' | b'-']) || !grid.trim().lines().any(is_parted) {
        return Err(ParseError::new(
            diagnostic!("boards-or-rows"; "nine lines of nine could be boards or rows of the grid: for rows, put a separator \
             between the boards, and end with the target (0 to 8, or - for a free move)"),
        ));
    }
    let mut readings =
        EMPTY.into_iter().filter(|&empty| grid.contains(empty)).map(|empty| rows(grid, empty));
    let first = readings.next().unwrap_or_else(|| rows(grid, '.'));
    let rows = first.or_else(|error| readings.find(Result::is_ok).unwrap_or(Err(error)))?;
    let target = if target == "9" { None } else { fields::read_target(target, 0)? };
    Setup::with_owners(grid_marks(&rows), [0; 2], target)?.build(rules)
}

pub(super) fn write(position: &Ultimate) -> String {
    let mut text = String::new();
    for row in 0..9 {
        for column in 0..9 {
            text.push(symbol(Ultimate::square_at(row, column).and_then(|mv| position.mark(mv))));
            text.extend([2, 5].contains(&column).then_some('|'));
        }
        text.push_str(if [2, 5].contains(&row) { "\n---+---+---\n" } else { "\n" });
    }
    text + &position.target().map_or("-".to_owned(), |board| board.to_string())
}

fn rows(grid: &str, empty: char) -> Result<Vec<Vec<Option<Side>>>, ParseError> {
    let mut rows = Vec::new();
    for line in grid.lines() {
        let symbols: String = line.chars().filter(|&c| c.is_alphanumeric() || c == empty).collect();
        // A digit at either end numbers the row.
        let cells = symbols.trim_matches(|c: char| c.is_ascii_digit());
        let cell = |c| if c == empty { Some(None) } else { holder(c) };
        let row = |cells: &str| {
            cells.chars().map(cell).collect::<Option<Vec<_>>>().filter(|row| row.len() == 9)
        };
        match row(&symbols).or_else(|| row(cells)) {
            Some(row) => rows.push(row),
            None if symbols.chars().all(|c| c == empty)
                && (symbols.is_empty() || "-_".contains(empty)) => {}
            None if HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(&symbols)) => {}
            None => {
                return Err(ParseError::new(
                    diagnostic!("no-row", text = quote(line); "{text} is not a row of the grid: expected 9 squares"),
                ));
            }
        }
    }
    // The lines between and around the boards may look like empty rows.
    let lines: &[usize] = match rows.len() {
        11 => &[7, 3],
        13 => &[12, 8, 4, 0],
        _ => &[],
    };
    if "-_".contains(empty) && lines.iter().all(|&line| rows[line].iter().all(Option::is_none)) {
        lines.iter().for_each(|&line| drop(rows.remove(line)));
    }
    match rows.len() {
        9 => Ok(rows),
        count => Err(ParseError::new(
            diagnostic!("row-count", count, expected = 9; "wrong length: a grid has 9 rows, not {count}"),
        )),
    }
}
