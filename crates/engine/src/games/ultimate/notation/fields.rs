//! Nine boards on one line, and then more fields: Ninefold's own form, and uttt.org's.

use super::Setup;
use super::setup::check_mover;
use crate::diagnostic;
use crate::game::Game;
use crate::games::notation::{quote, read_cells, symbol};
use crate::games::{Grid, ParseError, Rules, Ultimate, UltimateMove};

/// Reads the boards, their owners, the target and perhaps the rules.
pub(super) fn read(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
    let mut fields = text.split_whitespace();
    let marks = read_boards(fields.next().unwrap_or(""))?;
    let [Some(owners), Some(target), named, None] = std::array::from_fn(|_| fields.next()) else {
        return Err(ParseError::new(
            diagnostic!("field-count", count = text.split_whitespace().count();
            "wrong length: a position of ultimate has 3 fields (boards, owners, target) and perhaps the rules, not {count}"),
        ));
    };
    named.map(str::parse::<Rules>).transpose().map_err(ParseError::new)?;
    Setup { marks, won: read_cells(owners, 9, "the owners")?, target: read_target(target, 0)? }
        .build(rules)
}

/// The boards, their owners and the target.
pub fn fen(position: &Ultimate) -> String {
    let owners: String = (0..9).map(|board| symbol(position.owner(board))).collect();
    let target = position.target().map_or("-".to_owned(), |board| board.to_string());
    format!("{} {owners} {target}", boards(position))
}

pub(super) fn rules(text: &str) -> Option<Rules> {
    text.split_whitespace().nth(3)?.parse().ok()
}

pub(super) fn is_utn(text: &str) -> bool {
    let fields: Vec<_> = text.split_whitespace().take(4).collect();
    matches!(fields[..], [_, "x" | "X" | "o" | "O", _])
}

/// Reads the boards, the side to move and the target, counted from 1.
pub(super) fn read_utn(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
    let mut fields = text.split_whitespace();
    let [boards, mover, target] = std::array::from_fn(|_| fields.next().unwrap_or(""));
    let setup = Setup::with_owners(read_boards(boards)?, [0; 2], read_target(target, 1)?)?;
    check_mover(setup.build(rules)?, mover)
}

pub(super) fn write_utn(position: &Ultimate) -> String {
    let target = position.target().map_or("-".to_owned(), |board| (board + 1).to_string());
    format!("{} {} {target}", boards(position), symbol(Some(position.side_to_move())))
}

/// The nine boards, separated by `/`.
pub(super) fn boards(position: &Ultimate) -> String {
    let board = |board| {
        (0..9).map(|square| symbol(position.mark(UltimateMove::at(board, square)))).collect()
    };
    (0..9).map(board).collect::<Vec<String>>().join("/")
}

pub(super) fn read_boards(text: &str) -> Result<[u128; 2], ParseError> {
    let boards = text.split_terminator('/');
    let count = boards.clone().count();
    if count != 9 {
        return Err(ParseError::new(
            diagnostic!("board-count", count; "wrong length: a position of ultimate has 9 boards, separated by /, not {count}"),
        ));
    }
    let mut marks = [0; 2];
    for (board, squares) in boards.enumerate() {
        let cells = read_cells(squares, 9, &format!("board {board}"))?;
        marks = [0, 1].map(|side| marks[side] | u128::from(cells[side]) << (9 * board));
    }
    Ok(marks)
}

/// `first` is the number of the board at the top left.
pub(super) fn read_target(text: &str, first: u8) -> Result<Option<usize>, ParseError> {
    match text.as_bytes() {
        b"-" => Ok(None),
        [digit] if (b'0' + first..b'9' + first).contains(digit) => {
            Ok(Some((digit - b'0' - first).into()))
        }
        _ => Err(ParseError::new(
            diagnostic!("no-target", text = quote(text), first, last = first + 8;
            "the target must be a board from {first} to {last}, or - for a free move, not {text}"),
        )),
    }
}
