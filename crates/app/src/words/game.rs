//! How a game stands.

use ninefold::{BoardState, Ending, Grid, Level, Match, Outcome, Role, Rules, Score, Side};

use super::score;
use crate::tr;

/// What the side to move may do. `last` is the move before, if that is known.
pub fn where_to_play<G: Grid>(position: &G, last: Option<G::Move>) -> String {
    target_remark(position, last).unwrap_or_else(|| match position.target_board() {
        Some(board) => tr!("play-on-board", board),
        None => tr!("make-four"),
    })
}

/// The same for a reader who is not the one to move.
pub(crate) fn where_other_plays<G: Grid>(position: &G, last: Option<G::Move>) -> String {
    match position.target_board() {
        Some(board) => tr!("must-play-on-board", side = position.side_to_move(), board),
        None => target_remark(position, last).unwrap_or_default(),
    }
}

/// Why a move is free, or is not although its board is won.
pub fn target_remark<G: Grid>(position: &G, last: Option<G::Move>) -> Option<String> {
    if let Some(board) = position.target_board() {
        let is_won = matches!(position.board_state(board), Some(BoardState::Won(_)));
        return is_won.then(|| tr!("play-on-won-board", board));
    }
    let is_full = |board| {
        let squares =
            (0..G::SIZE * G::SIZE).filter_map(|it| G::square_at(it / G::SIZE, it % G::SIZE));
        squares.filter(|&mv| G::board_of(mv) == Some(board)).all(|mv| position.mark(mv).is_some())
    };
    let sent_to = last.map(G::coordinates).map(|(row, column)| row % 3 * 3 + column % 3);
    (G::BOARDS > 1).then(|| match sent_to {
        Some(board) if is_full(board) => tr!("free-move-full", board),
        Some(board) => tr!("free-move-won", board),
        None if position.occupied() == 0 => tr!("free-move-first"),
        None => tr!("free-move-given"),
    })
}

/// What a move would do to the opponent, where there is more to say than that it is their turn.
pub fn consequence<G: Grid>(position: &G, square: G::Move) -> Option<String> {
    let after = position.play(square).ok().filter(|it| G::BOARDS > 1 && it.outcome().is_none())?;
    Some(match after.target_board() {
        Some(board) => tr!("square-sends", square, side = after.side_to_move(), board),
        None => tr!("square-frees", square, side = after.side_to_move()),
    })
}

/// A good move with its score.
pub fn hint(square: impl std::fmt::Display, score: Score) -> String {
    tr!("hint-given", square, score = score::spelled_out(score))
}

/// Why a game has ended in `position`. `name` says what to call a side.
pub fn ending<G: Grid>(position: &G, ending: Ending, name: impl Fn(Side) -> String) -> String {
    let (has_boards, has_line) = (G::BOARDS > 1, position.winning_line().is_some());
    match ending {
        Ending::Resigned(loser) => tr!("ending-resigned", name = name(loser)),
        Ending::Forfeited(loser) => tr!("ending-forfeited", name = name(loser)),
        Ending::OutOfTime(loser) => tr!("ending-out-of-time", name = name(loser)),
        Ending::Played(Outcome::Draw) if has_boards => tr!("ending-boards-decided"),
        Ending::Played(Outcome::Draw) => tr!("ending-board-full"),
        Ending::Played(_) if !has_boards => tr!("ending-four"),
        Ending::Played(_) if has_line => tr!("ending-three-boards"),
        Ending::Played(_) => tr!("ending-more-boards"),
        _ if position.is_dead_draw() => tr!("ending-dead-draw"),
        _ => tr!("ending-agreed"),
    }
}

/// A warning to a person who has just sat down to a game that is already lost.
pub fn forced_win<G: Grid>(game: &Match<G>) -> Option<String> {
    let start = game.history().start();
    let is_original = start.rule_set() == Some(Rules::Original) && start.occupied() == 0;
    let roles = Side::BOTH.map(|side| game.seat(side).role());
    (is_original && game.moves().len() < 2 && roles == [Role::Ai(Level::Max), Role::Human])
        .then(|| tr!("forced-win-ahead"))
}
