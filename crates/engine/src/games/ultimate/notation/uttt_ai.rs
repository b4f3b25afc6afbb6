//! The state of uttt.ai, which numbers the squares 9 × board + square.

use super::Setup;
use crate::diagnostic;
use crate::game::{Game, Side};
use crate::games::{Grid, ParseError, ParseErrorKind, Rules, Ultimate, UltimateMove};

const STATE_DIGITS: usize = 93;
const TIED: u8 = 3;
const FREE: u8 = 9;

/// Reads 81 squares, nine boards' results, the side to move, the target and the game's result.
pub(super) fn read(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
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
        agree(&format!("the result of board {board}"), given, board_result(&setup, board))?;
    }
    agree("the side to move", mover, digit(position.side_to_move()))?;
    agree("the game's result", result, game_result(&setup))?;
    Ok(position)
}

pub(super) fn write(position: &Ultimate) -> String {
    let setup = Setup::of(position);
    let squares =
        (0..81).map(|index| position.mark(UltimateMove::at(index / 9, index % 9)).map_or(0, digit));
    let boards = (0..9).map(|board| board_result(&setup, board));
    let target = position.target().map_or(FREE, |board| board as u8);
    let rest = [digit(position.side_to_move()), target, game_result(&setup)];
    squares.chain(boards).chain(rest).map(|digit| char::from(b'0' + digit)).collect()
}

fn board_result(setup: &Setup, board: usize) -> u8 {
    setup.owner(board).map_or(if setup.is_full(board) { TIED } else { 0 }, digit)
}

/// uttt.ai never counts boards, whichever rules the position is read under.
fn game_result(setup: &Setup) -> u8 {
    let uncounted = Ultimate::from_parts(Rules::Standard, setup.marks, setup.won, None).outcome();
    uncounted.map_or(0, |end| end.winner().map_or(TIED, digit))
}

fn digit(side: Side) -> u8 {
    side as u8 + 1
}

/// `text` is all digits.
fn digits(text: &str) -> Result<Vec<u8>, ParseError> {
    let cause = if text.len() != STATE_DIGITS {
        diagnostic!("state-length", count = text.len(), expected = STATE_DIGITS;
            "wrong length: a uttt.ai state has {expected} digits, not {count}")
    } else if let Some(index) = text[..81].find(|c| c > '2') {
        diagnostic!("state-digit", square = index, digit = &text[index..=index];
            "square {square} of a uttt.ai state must be 0, 1 or 2, not {digit}")
    } else {
        return Ok(text.bytes().map(|byte| byte - b'0').collect());
    };
    Err(ParseError::new(cause))
}

fn agree(field: &str, given: u8, derived: u8) -> Result<(), ParseError> {
    if given == derived {
        return Ok(());
    }
    Err(ParseErrorKind::Impossible.because(diagnostic!("state-disagrees", given, expected = derived; "the uttt.ai state gives {field} as {given}, but its squares make that {derived}")))
}
