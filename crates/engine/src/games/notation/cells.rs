//! The marks of a position, and the checks on them that both games share.

use super::error::{ParseError, ParseErrorKind};
use super::text::{holder, quote};
use crate::diagnostic;
use crate::game::Side;

/// The cells that X and O hold among the `len` of `text`, with the first in bit 0. `what` names
/// them in an error.
pub(in crate::games) fn read_cells(
    text: &str,
    len: usize,
    what: &str,
) -> Result<[u16; 2], ParseError> {
    let symbols = || text.chars().filter(|c| !c.is_whitespace());
    if let Some(stray) = symbols().find(|&c| holder(c).is_none()) {
        let text = quote(&stray.to_string());
        return Err(ParseError::new(
            diagnostic!("unknown-mark", text; "unknown mark {text} in {what}: expected x, o or ."),
        ));
    }
    match symbols().count() {
        count if count != len => Err(ParseError::new(
            diagnostic!("part-length", text = quote(text), count, expected = len; "wrong length: {what} must have {len} characters, not {count}"),
        )),
        _ => Ok(Side::BOTH.map(|side| {
            symbols().enumerate().map(|(i, c)| u16::from(holder(c) == Some(Some(side))) << i).sum()
        })),
    }
}

/// The side to move when X and O have this many marks.
pub(in crate::games) fn mover(x: u32, o: u32) -> Result<Side, ParseError> {
    match x.checked_sub(o) {
        Some(0) => Ok(Side::X),
        Some(1) => Ok(Side::O),
        _ => Err(ParseErrorKind::Impossible.because(diagnostic!("mark-count", x, o; "wrong count of marks: X has {x} and O has {o}, but X must have as many as O or one more"))),
    }
}

/// Checks that a game in which X and O hold these `cells` stopped at its first line.
pub(in crate::games) fn check_winner(
    cells: [u32; 2],
    lines: &[u32],
    mover: Side,
) -> Result<(), ParseError> {
    let other = mover.other();
    let [waiting, moving] = [other, mover].map(|side| cells[side as usize]);
    let cause = match (last_cells(waiting, lines), last_cells(moving, lines)) {
        (Some(_), Some(_)) => diagnostic!("both-win"; "both sides have a winning line"),
        (None, Some(_)) => {
            diagnostic!("moved-after-win", side = mover, other; "{side} has won, but by the count of marks {other} moved after that")
        }
        (Some(0), None) => {
            diagnostic!("two-lines", side = other; "{side} has two winning lines that no one move completes")
        }
        _ => return Ok(()),
    };
    Err(ParseErrorKind::Impossible.because(cause))
}

/// The cells that lie on every one of `lines` that `cells` holds, or `None` if it holds none.
pub(in crate::games) fn last_cells(cells: u32, lines: &[u32]) -> Option<u32> {
    lines.iter().copied().filter(|&line| cells & line == line).reduce(|a, b| a & b)
}
