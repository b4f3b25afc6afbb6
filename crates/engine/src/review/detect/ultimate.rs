//! The tactics of Ultimate.

use crate::game::{Outcome, Side};
use crate::games::{BoardState, Grid, Rules};
use crate::review::tactic::Tactic;

/// The lines of three, of squares and of boards alike.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The fewest turns on one board that are called a trap, and the most that are counted.
pub const SHORTEST_TRAP: usize = 3;
const LONGEST_TRAP: usize = 5;
/// The turns in which the defender must be unable to block a two in a row.
const LASTING_TURNS: usize = 2;

/// All that `mv` on `board` achieves, the weightiest first.
pub(super) fn tactics<G: Grid>(before: &G, mv: G::Move, board: usize) -> Vec<Tactic> {
    let side = before.side_to_move();
    let (other, after) = (side.other(), before.play_unchecked(mv));
    if after.outcome().is_some() {
        return Vec::from_iter(
            finished_line(&after).map(|boards| Tactic::CompletesLine { board, boards }),
        );
    }
    let wins = wins_board(before, mv);
    let had_two = |who| threats(before, who, board).next().is_some();
    let blocks = had_two(other) && !wins && threats(&after, other, board).next().is_none();
    let new_two = threats(&after, side, board)
        .next()
        .filter(|_| !had_two(side) && keeps_threat(&after, board, LASTING_TURNS));
    let threatened = threatened_lines(&after, side).find(|line| wins && line.contains(&board));
    let stopped = threatened_lines(before, other)
        .find(|&line| !threatened_lines(&after, other).any(|still| still == line));
    let sent = after.target_board();
    let every_reply =
        |test: fn(&G) -> bool| after.legal_moves().all(|mv| test(&after.play_unchecked(mv)));
    [
        sent.filter(|_| every_reply(can_win_game)).map(|board| Tactic::Zugzwang { board }),
        threatened.map(|boards| Tactic::ThreatensLine { board, boards }),
        stopped.map(|boards| Tactic::StopsLine { board, boards }),
        wins.then_some(Tactic::WinsBoard { board }),
        trap(&after),
        sent.filter(|_| every_reply(has_gift)).map(|board| Tactic::Squeeze { board }),
        sent.filter(|&board| owner(&after, board).is_some())
            .map(|board| Tactic::WastesMove { board }),
        blocks.then_some(Tactic::BlocksBoard { board }),
        new_two.map(|square| Tactic::ThreatensBoard { board, square }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The number of `mv` on its small board, which names the board that it sends the opponent to.
fn square_of<G: Grid>(mv: G::Move) -> usize {
    let (row, column) = G::coordinates(mv);
    row % 3 * 3 + column % 3
}

fn move_at<G: Grid>(board: usize, square: usize) -> Option<G::Move> {
    G::square_at(board / 3 * 3 + square / 3, board % 3 * 3 + square % 3)
}

fn owner<G: Grid>(position: &G, board: usize) -> Option<Side> {
    match position.board_state(board) {
        Some(BoardState::Won(side)) => Some(side),
        _ => None,
    }
}

/// Whether the side to move may choose among several boards.
pub fn is_free_move<G: Grid>(position: &G) -> bool {
    let mut boards = position.legal_moves().map(G::board_of);
    boards.next().is_some_and(|first| boards.any(|board| board != first))
}

/// What winning `board` would be worth: the lines of boards through it that either side can still
/// make, and one more where boards are counted.
pub(super) fn weight<G: Grid>(position: &G, board: usize) -> i32 {
    let open_lines = |side| {
        let through = LINES.iter().filter(|line| line.contains(&board));
        through.filter(|line| line.iter().all(|&it| may_own(position, side, it))).count() as i32
    };
    open_lines(Side::X)
        + open_lines(Side::O)
        + i32::from(position.rule_set() == Some(Rules::CodinGame))
}

/// By how much `side` is ahead at `end`, in boards and in twos in a row, which count a third as
/// much. Each board has the weight that it had at `start`.
pub fn lead<G: Grid>(start: &G, end: &G, side: Side) -> i32 {
    let grip = |side, board| match owner(end, board) {
        Some(owner) => 3 * i32::from(owner == side),
        None => i32::from(threats(end, side, board).next().is_some()),
    };
    (0..9).map(|it| weight(start, it) * (grip(side, it) - grip(side.other(), it))).sum()
}

/// The line of boards that won the game.
fn finished_line<G: Grid>(position: &G) -> Option<[usize; 3]> {
    let (first, last) = position.winning_line()?;
    let (first, last) = (G::board_of(first)?, G::board_of(last)?);
    Some([first, (first + last) / 2, last])
}

/// Whether `mv` wins a small board.
pub fn wins_board<G: Grid>(position: &G, mv: G::Move) -> bool {
    let after = position.play_unchecked(mv);
    G::board_of(mv).is_some_and(|board| owner(position, board) != owner(&after, board))
}

/// Whether the side that has just moved can win a board within so many turns, whatever the defender
/// plays.
pub fn forces_board<G: Grid>(position: &G, turns: usize) -> bool {
    let fails = |defence| {
        let after = position.play_unchecked(defence);
        let goes_on = |mv| turns > 1 && forces_board(&after.play_unchecked(mv), turns - 1);
        after.legal_moves().any(|mv| wins_board(&after, mv)) || after.legal_moves().any(goes_on)
    };
    position.outcome().is_none() && position.legal_moves().all(fails)
}

fn can_win_game<G: Grid>(position: &G) -> bool {
    let won = Some(Outcome::Win(position.side_to_move()));
    position.legal_moves().any(|mv| position.play_unchecked(mv).outcome() == won)
}

/// Whether the side to move has been given a free move or a board.
fn has_gift<G: Grid>(position: &G) -> bool {
    is_free_move(position) || position.legal_moves().any(|mv| wins_board(position, mv))
}

fn mark<G: Grid>(position: &G, board: usize, square: usize) -> Option<Side> {
    position.mark(move_at::<G>(board, square)?)
}

/// The numbers of the squares that would win `board` for `side`.
fn threats<G: Grid>(position: &G, side: Side, board: usize) -> impl Iterator<Item = usize> {
    let mark = move |square| mark(position, board, square);
    let completes = move |square, line: &[usize; 3]| {
        line.contains(&square) && line.iter().all(|&at| at == square || mark(at) == Some(side))
    };
    (0..9)
        .filter(move |&square| mark(square).is_none() && owner(position, board).is_none())
        .filter(move |&square| LINES.iter().any(|line| completes(square, line)))
}

/// Whether `side` has won `board`, or has two in a row on it.
pub fn has_grip<G: Grid>(position: &G, side: Side, board: usize) -> bool {
    owner(position, board) == Some(side) || threats(position, side, board).next().is_some()
}

/// Whether the side that has just moved can keep its grip on `board` through so many turns of the
/// defender, whatever that plays.
fn keeps_threat<G: Grid>(position: &G, board: usize, turns: usize) -> bool {
    let attacker = position.side_to_move().other();
    position.legal_moves().all(|defence| {
        let after = position.play_unchecked(defence);
        let goes_on = |mv| keeps_threat(&after.play_unchecked(mv), board, turns - 1);
        has_grip(&after, attacker, board) && (turns == 1 || after.legal_moves().any(goes_on))
    })
}

/// Whether `side` has won `board`, or still can.
fn may_own<G: Grid>(position: &G, side: Side, board: usize) -> bool {
    let is_open = |&square: &usize| mark(position, board, square) != Some(side.other());
    match owner(position, board) {
        Some(owner) => owner == side,
        None => LINES.iter().any(|line| line.iter().all(is_open)),
    }
}

/// The lines in which `side` has two boards, and can still win the third.
fn threatened_lines<G: Grid>(position: &G, side: Side) -> impl Iterator<Item = [usize; 3]> {
    LINES.into_iter().filter(move |line| {
        line.iter().filter(|&&board| owner(position, board) == Some(side)).count() == 2
            && line.iter().all(|&board| may_own(position, side, board))
    })
}

/// The trap that the side to move is in, if it is in one.
fn trap<G: Grid>(position: &G) -> Option<Tactic> {
    let board = position.target_board()?;
    let held = (SHORTEST_TRAP..=LONGEST_TRAP).take_while(|&turns| is_held(position, board, turns));
    held.last().map(|turns| Tactic::Trap { board, turns })
}

/// Whether the side to move can be made to play on `board` for so many turns.
fn is_held<G: Grid>(position: &G, board: usize, turns: usize) -> bool {
    let comes_back = |mv| {
        let after = position.play_unchecked(mv);
        let mut back = after.legal_moves().filter(|&reply| square_of::<G>(reply) == board);
        back.any(|reply| is_held(&after.play_unchecked(reply), board, turns - 1))
    };
    position.target_board() == Some(board) && (turns == 1 || position.legal_moves().all(comes_back))
}
