//! The positions of the program ultimattt: `side;large board;boards`.

use super::setup::check_mover;
use super::{Setup, fields};
use crate::diagnostic;
use crate::game::Game;
use crate::games::notation::{read_cells, symbol};
use crate::games::{BoardState, ParseError, ParseErrorKind, Rules, Ultimate};

const TARGET: char = '@';
const TIED: char = '#';

pub(super) fn read(text: &str, rules: Rules) -> Result<Ultimate, ParseError> {
    let [mover, large, boards] = text.splitn(4, ';').map(str::trim).collect::<Vec<_>>()[..] else {
        return Err(ParseError::new(
            diagnostic!("ultimattt-fields"; "wrong length: expected side;large board;boards"),
        ));
    };
    let mut won = read_cells(&large.replace([TARGET, TIED], "."), 9, "the large board")?;
    let marked = |mark| {
        large
            .chars()
            .filter(|c| !c.is_whitespace())
            .enumerate()
            .filter(move |&(_, c)| c == mark)
            .map(|(board, _)| board)
    };
    let target = marked(TARGET).next();
    if marked(TARGET).count() > 1 {
        return Err(ParseError::new(
            diagnostic!("two-targets"; "the large board has more than one target"),
        ));
    }
    let marks = fields::read_boards(boards)?;
    // Under the original rules, the target may hide an owner.
    if let Some(board) = target {
        let owners = Setup::with_owners(marks, won, None)?.won;
        won = [0, 1].map(|side| won[side] | owners[side] & 1 << board);
    }
    let position = Setup { marks, won, target }.build(rules)?;
    if let Some(board) = marked(TIED).find(|&board| position.board(board) != Some(BoardState::Tied))
    {
        return Err(ParseErrorKind::Impossible.because(
            diagnostic!("not-tied", board; "board {board} is marked as tied, but can still be won"),
        ));
    }
    check_mover(position, mover)
}

pub(super) fn write(position: &Ultimate) -> String {
    let boards = fields::boards(position);
    let large = boards.split('/').enumerate().map(|(board, squares)| match position.owner(board) {
        _ if position.target() == Some(board) => TARGET,
        None if !squares.contains('.') => TIED,
        owner => symbol(owner),
    });
    format!("{};{};{boards}", position.side_to_move(), large.collect::<String>()).to_uppercase()
}
