//! The notations of uttt.ai, which number the squares 9 × board + square.

use super::Setup;
use crate::game::{Game, Side};
use crate::games::notation::quote;
use crate::games::{ParseError, ParseErrorKind, Rules, Ultimate, UltimateMove};

const STATE_DIGITS: usize = 93;
const TIED: u8 = 3;
const FREE: u8 = 9;

/// Reads `x30`, or returns `None` if `text` does not start as an action does.
pub(super) fn read_action(text: &str) -> Option<Result<(UltimateMove, Side), ParseError>> {
    let side = match text.as_bytes() {
        [b'x' | b'X', b'0'..=b'9', ..] => Side::X,
        [b'o' | b'O', b'0'..=b'9', ..] => Side::O,
        _ => return None,
    };
    Some(match text[1..].parse() {
        Ok(index @ 0..81) => Ok((UltimateMove::at(index / 9, index % 9), side)),
        _ => Err(ParseError::new(format!(
            "{} is not a uttt.ai action: expected x or o, then 0 to 80",
            quote(text)
        ))),
    })
}

/// Reads 81 squares, nine boards' results, the side to move, the target and the game's result.
pub(super) fn read_state(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
    let digits = digits(text)?;
    let (squares, boards) = (&digits[..81], &digits[81..90]);
    let (mover, target, result) = (digits[90], digits[91], digits[92]);
    let held_by = |cells: &[u8], side| {
        cells.iter().rev().fold(0, |set, &cell| set << 1 | u128::from(cell == digit(side)))
    };
    let setup = Setup {
        marks: Side::BOTH.map(|side| held_by(squares, side)),
        won: Side::BOTH.map(|side| held_by(boards, side) as u16),
        target: (target != FREE).then_some(target.into()),
    };
    let position = setup.build(rules)?;

    for (board, &given) in boards.iter().enumerate() {
        let unwon = if setup.is_full(board) { TIED } else { 0 };
        agree(
            &format!("the result of board {board}"),
            given,
            setup.owner(board).map_or(unwon, digit),
        )?;
    }
    agree("the side to move", mover, digit(position.side_to_move()))?;
    // uttt.ai never counts boards, whichever rules the position is read under.
    let uncounted = Ultimate::from_parts(Rules::Standard, setup.marks, setup.won, None).outcome();
    agree(
        "the game's result",
        result,
        uncounted.map_or(0, |end| end.winner().map_or(TIED, digit)),
    )?;
    Ok(position)
}

fn digit(side: Side) -> u8 {
    side as u8 + 1
}

fn digits(text: &str) -> Result<Vec<u8>, ParseError> {
    let cause = if let Some(stray) = text.chars().find(|c| !c.is_ascii_digit()) {
        format!("a uttt.ai state has only digits, not {}", quote(&stray.to_string()))
    } else if text.len() != STATE_DIGITS {
        format!("wrong length: a uttt.ai state has {STATE_DIGITS} digits, not {}", text.len())
    } else if let Some(index) = text[..81].find(|c| c > '2') {
        format!("square {index} of a uttt.ai state must be 0, 1 or 2, not {}", &text[index..=index])
    } else {
        return Ok(text.bytes().map(|byte| byte - b'0').collect());
    };
    Err(ParseError::new(cause))
}

fn agree(field: &str, given: u8, derived: u8) -> Result<(), ParseError> {
    if given == derived {
        return Ok(());
    }
    Err(ParseErrorKind::Impossible.because(format!(
        "the uttt.ai state gives {field} as {given}, but its squares make that {derived}"
    )))
}
