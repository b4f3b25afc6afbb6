//! The tactics of Ultimate.

use super::Tactic;
use crate::game::{Game, Outcome, Side};
use crate::games::{BoardState, Grid, Rules, Ultimate, UltimateMove};

/// The lines of three, of squares and of boards alike.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The fewest turns on one board that are called a trap, and the most that are counted.
pub(super) const SHORTEST_TRAP: usize = 3;
const LONGEST_TRAP: usize = 5;

/// All that `mv` achieves, the weightiest first.
pub(super) fn tactics(before: &Ultimate, mv: UltimateMove) -> Vec<Tactic> {
    let (side, board) = (before.side_to_move(), mv.board());
    let (other, after) = (side.other(), before.play_unchecked(mv));
    if after.outcome().is_some() {
        return Vec::from_iter(
            finished_line(&after).map(|boards| Tactic::CompletesLine { board, boards }),
        );
    }
    let wins = wins_board(before, mv);
    let [mine, theirs] =
        [side, other].map(|who| (threats(before, who, board), threats(&after, who, board)));
    let threatened = threatened_lines(&after, side).find(|line| wins && line.contains(&board));
    let stopped = threatened_lines(before, other)
        .find(|&line| !threatened_lines(&after, other).any(|still| still == line));
    let sent = after.target();
    let every_reply =
        |test: fn(&Ultimate) -> bool| after.legal_moves().all(|mv| test(&after.play_unchecked(mv)));
    [
        sent.filter(|_| every_reply(can_win_game)).map(|board| Tactic::Zugzwang { board }),
        threatened.map(|boards| Tactic::ThreatensLine { board, boards }),
        stopped.map(|boards| Tactic::StopsLine { board, boards }),
        wins.then_some(Tactic::WinsBoard { board }),
        trap(&after),
        sent.filter(|_| every_reply(has_gift)).map(|board| Tactic::Squeeze { board }),
        sent.filter(|&board| owner(&after, board).is_some())
            .map(|board| Tactic::WastesMove { board }),
        (matches!(theirs, (1.., 0)) && !wins).then_some(Tactic::BlocksBoard { board }),
        matches!(mine, (0, 1..)).then_some(Tactic::ThreatensBoard { board }),
        matches!(mine, (..2, 2..)).then_some(Tactic::ForksBoard { board }),
        (sent == Some(board)).then_some(Tactic::KeepsOnBoard { board }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// A move of a game that is known to be Ultimate.
pub(super) fn same_move<G: Grid>(mv: G::Move) -> UltimateMove {
    let (row, column) = G::coordinates(mv);
    Ultimate::square_at(row, column).expect("no grid is larger")
}

fn owner(position: &Ultimate, board: usize) -> Option<Side> {
    match position.board(board) {
        Some(BoardState::Won(side)) => Some(side),
        _ => None,
    }
}

/// Whether the move that led to `after` lets the opponent choose the board.
pub(super) fn gives_free_move<G: Grid>(after: &G) -> bool {
    after.as_ultimate().is_some_and(is_free)
}

/// Whether the side to move may choose among several boards.
fn is_free(position: &Ultimate) -> bool {
    let mut boards = position.legal_moves().map(UltimateMove::board);
    boards.next().is_some_and(|first| boards.any(|board| board != first))
}

/// Whether winning `board` could still help `side` to win the game.
pub(super) fn counts_for(position: &Ultimate, side: Side, board: usize) -> bool {
    let is_open = |line: &[usize; 3]| line.iter().all(|&board| may_own(position, side, board));
    position.rules() == Rules::CodinGame
        || LINES.iter().any(|line| line.contains(&board) && is_open(line))
}

/// The line of boards that won the game.
fn finished_line(position: &Ultimate) -> Option<[usize; 3]> {
    let (first, last) = position.winning_line()?;
    Some([first.board(), (first.board() + last.board()) / 2, last.board()])
}

fn wins_board(position: &Ultimate, mv: UltimateMove) -> bool {
    owner(position, mv.board()) != owner(&position.play_unchecked(mv), mv.board())
}

fn can_win_game(position: &Ultimate) -> bool {
    let won = Some(Outcome::Win(position.side_to_move()));
    position.legal_moves().any(|mv| position.play_unchecked(mv).outcome() == won)
}

/// Whether the side to move has been given a free move or a board.
fn has_gift(position: &Ultimate) -> bool {
    is_free(position) || position.legal_moves().any(|mv| wins_board(position, mv))
}

fn mark(position: &Ultimate, board: usize, square: usize) -> Option<Side> {
    position.mark(UltimateMove::new(board, square)?)
}

/// How many squares would win `board` for `side`.
fn threats(position: &Ultimate, side: Side, board: usize) -> usize {
    let mark = |square| mark(position, board, square);
    let completes = |square, line: &[usize; 3]| {
        line.contains(&square) && line.iter().all(|&at| at == square || mark(at) == Some(side))
    };
    let empty = (0..9).filter(|&square| mark(square).is_none() && owner(position, board).is_none());
    empty.filter(|&square| LINES.iter().any(|line| completes(square, line))).count()
}

/// Whether `side` has won `board`, or still can.
fn may_own(position: &Ultimate, side: Side, board: usize) -> bool {
    let is_open = |&square: &usize| mark(position, board, square) != Some(side.other());
    match owner(position, board) {
        Some(owner) => owner == side,
        None => LINES.iter().any(|line| line.iter().all(is_open)),
    }
}

/// The lines in which `side` has two boards, and can still win the third.
fn threatened_lines(position: &Ultimate, side: Side) -> impl Iterator<Item = [usize; 3]> {
    LINES.into_iter().filter(move |line| {
        line.iter().filter(|&&board| owner(position, board) == Some(side)).count() == 2
            && line.iter().all(|&board| may_own(position, side, board))
    })
}

/// The trap that the side to move is in, if it is in one.
fn trap(position: &Ultimate) -> Option<Tactic> {
    let board = position.target()?;
    let held = (SHORTEST_TRAP..=LONGEST_TRAP).take_while(|&turns| is_held(position, board, turns));
    held.last().map(|turns| Tactic::Trap { board, turns })
}

/// Whether the side to move can be made to play on `board` for so many turns.
fn is_held(position: &Ultimate, board: usize, turns: usize) -> bool {
    let comes_back = |mv| {
        let after = position.play_unchecked(mv);
        let mut back = after.legal_moves().filter(|reply| reply.square() == board);
        back.any(|reply| is_held(&after.play_unchecked(reply), board, turns - 1))
    };
    position.target() == Some(board) && (turns == 1 || position.legal_moves().all(comes_back))
}
