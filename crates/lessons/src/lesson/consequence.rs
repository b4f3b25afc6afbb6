//! What a wrong move in a lesson would lead to.

use ninefold::{BoardState, Grid, Outcome};

/// The most moves of a forced win that is shown. A learner can follow no more, and they are few
/// enough to try them all without an engine.
const MOST_MOVES: usize = 3;

/// The worst that plainly follows from a move. `M` is a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Consequence<M> {
    /// The opponent wins by force, with this play against the longest resistance.
    LosesGame(Vec<M>),
    /// The opponent wins a board at once.
    LosesBoard {
        /// The board.
        board: usize,
        /// The move that wins it.
        reply: M,
    },
    /// The opponent may play on any open board.
    GivesFreeMove,
    /// The opponent must play on this board.
    Sends(usize),
}

impl<M: Copy> Consequence<M> {
    /// That of the move which has led to `position`, if it has one.
    pub(super) fn of<G: Grid<Move = M>>(position: &G) -> Option<Consequence<M>> {
        if position.outcome().is_some() {
            return None;
        }
        let loses_board = |reply| {
            let (board, won) = (G::board_of(reply)?, BoardState::Won(position.side_to_move()));
            let states =
                [*position, position.play_unchecked(reply)].map(|it| it.board_state(board));
            (states == [Some(BoardState::Open), Some(won)])
                .then_some(Consequence::LosesBoard { board, reply })
        };
        (fastest_win(position, MOST_MOVES).map(Consequence::LosesGame))
            .or_else(|| position.legal_moves().find_map(loses_board))
            .or_else(|| position.target_board().map(Consequence::Sends))
            .or_else(|| (G::BOARDS > 1).then_some(Consequence::GivesFreeMove))
    }
}

/// Both sides' moves of a win that takes the side to move at most `moves` moves.
fn fastest_win<G: Grid>(position: &G, moves: usize) -> Option<Vec<G::Move>> {
    (1..=moves).find_map(|moves| position.legal_moves().find_map(|mv| win_by(position, mv, moves)))
}

/// The same for a win that begins with `mv`.
fn win_by<G: Grid>(position: &G, mv: G::Move, moves: usize) -> Option<Vec<G::Move>> {
    let after = position.play_unchecked(mv);
    if let Some(outcome) = after.outcome() {
        return (outcome == Outcome::Win(position.side_to_move())).then(|| vec![mv]);
    }
    let line = |reply| {
        let rest = fastest_win(&after.play_unchecked(reply), moves - 1)?;
        Some([vec![mv, reply], rest].concat())
    };
    let lines: Vec<_> = after.legal_moves().map(line).collect::<Option<_>>()?;
    // Of defences that last equally long, the easiest to follow blocks one of the threats.
    let is_block = |reply| lines.iter().any(|line| line[2] == reply);
    lines.iter().max_by_key(|line| (line.len(), is_block(line[1]))).cloned()
}
