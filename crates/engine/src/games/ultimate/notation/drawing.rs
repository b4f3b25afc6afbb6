//! The board as Ninefold's terminal draws it, with whatever stands beside and around it.

use super::Setup;
use super::setup::grid_marks;
use crate::diagnostic;
use crate::game::Side;
use crate::games::notation::{drawn_mark, framed};
use crate::games::{Grid, ParseError, Rules, Ultimate};

/// The top left corners of frames. A double one is around a board that can be played.
const TOP_CORNERS: [char; 3] = ['┌', '╔', '┏'];
const PLAYABLE: &str = "╔";
const BOTTOM_CORNERS: [char; 3] = ['└', '╚', '┗'];

pub(super) fn fits(text: &str) -> bool {
    text.contains("Board #") && text.contains(TOP_CORNERS)
}

pub(super) fn rules(text: &str) -> Option<Rules> {
    Rules::ALL.iter().copied().find(|rules| text.contains(&format!("Ultimate, {rules} rules")))
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
    let rows: Vec<Vec<&str>> = text
        .lines()
        .filter_map(framed)
        .map(|parts| parts.into_iter().step_by(2).flat_map(str::split_whitespace).collect())
        .collect();
    let corners: Vec<_> = text.matches(TOP_CORNERS).collect();
    if corners.len() != 9 || rows.len() != 9 || rows.iter().any(|row| row.len() != 9) {
        return Err(ParseError::new(
            diagnostic!("drawing-incomplete"; "wrong length: a drawing must have 9 whole boards, each once"),
        ));
    }
    let marks: Vec<_> =
        rows.iter().map(|row| row.iter().map(|face| drawn_mark(face)).collect()).collect();
    let captions = || {
        text.split(BOTTOM_CORNERS)
            .skip(1)
            .take(9)
            .map(|edge| edge.split(['┘', '╝', '┛']).next().unwrap_or(""))
    };
    let won = Side::BOTH.map(|side| {
        captions()
            .enumerate()
            .map(|(board, caption)| u16::from(caption.contains(&format!("won by {side}"))) << board)
            .sum()
    });
    let mut setup = Setup::with_owners(grid_marks(&marks), won, None)?;

    // The last move is in brackets. Where none is shown, the frames tell the target.
    let last = rows.concat().iter().position(|face| face.starts_with('['));
    let playable: Vec<_> = (0..9).filter(|&board| corners[board] == PLAYABLE).collect();
    setup.target = match (&playable[..], last.and_then(|at| Ultimate::square_at(at / 9, at % 9))) {
        ([] | [_], Some(last)) => {
            Some(last.square()).filter(|&board| setup.closed(board, rules).is_none())
        }
        (&[board], None) => Some(board),
        _ => None,
    };
    setup.build(rules)
}
