//! How a game stands.

use ninefold::{
    BoardState, Ending, Game, GameKind, Grid, Level, Match, Outcome, Role, Rules, Side, Ultimate,
    UltimateMove,
};

/// A game goes on that neither side can win.
pub const DEAD_DRAW: &str = "Neither side can win any more.";

/// What the side to move may do. `last` is the move before, if that is known.
pub fn where_to_play<G: Grid>(position: &G, last: Option<G::Move>) -> String {
    match position.as_ultimate().map(Ultimate::target) {
        None => "Make a line of four: across, down or diagonal.".to_owned(),
        Some(target) => target_remark(position, last)
            .or(target.map(|board| format!("Play on board {board}.")))
            .unwrap_or_default(),
    }
}

/// Why a move is free, or is not although its board is won.
pub fn target_remark<G: Grid>(position: &G, last: Option<G::Move>) -> Option<String> {
    let position = position.as_ultimate()?;
    if let Some(board) = position.target() {
        let is_won = matches!(position.board(board), Some(BoardState::Won(_)));
        let rule = "but it has room: the rule is that you must play there";
        return is_won.then(|| format!("Board {board} is already won, {rule}."));
    }
    let is_full = |board| {
        let mut squares = (0..9).filter_map(|square| UltimateMove::new(board, square));
        squares.all(|square| position.mark(square).is_some())
    };
    let sent_to = last.map(G::coordinates).map(|(row, column)| row % 3 * 3 + column % 3);
    Some(match sent_to {
        Some(board) if is_full(board) => format!("Free move: board {board} is full."),
        Some(board) => format!("Free move: board {board} is already won."),
        None if position.occupied() == 0 => "Free move: the first move may go anywhere.".to_owned(),
        None => "Free move: this position names no board to play on.".to_owned(),
    })
}

/// What `mv` would do to the opponent, where there is more to say than that it is their turn.
pub fn consequence<G: Grid>(position: &G, mv: G::Move) -> Option<String> {
    let after = position.play(mv).ok().filter(|after| after.outcome().is_none())?;
    let after = after.as_ultimate()?;
    let opponent = after.side_to_move();
    Some(match after.target() {
        Some(board) => format!("Square {mv} sends {opponent} to board {board}."),
        None => format!("Square {mv} gives {opponent} a free move."),
    })
}

/// Why a game has ended in `position`. `name` says what to call a side.
pub fn ending<G: Grid>(position: &G, ending: Ending, name: impl Fn(Side) -> String) -> String {
    let has_line = position.winning_line().is_some();
    let why = match (ending, G::KIND) {
        (Ending::Resigned(loser), _) => return format!("{} resigned.", name(loser)),
        (Ending::Forfeited(loser), _) => return format!("{} forfeited the game.", name(loser)),
        (Ending::Played(Outcome::Win(_)), GameKind::Five) => "Four in a row.",
        (Ending::Played(Outcome::Win(_)), _) if has_line => "Three boards in a line.",
        (Ending::Played(Outcome::Win(_)), _) => "No line of boards, but more of them.",
        (Ending::Played(_), GameKind::Five) => "The board is full, with no line.",
        (Ending::Played(_), _) => "Every board is decided, with no line.",
        _ => "Nobody could win any more.",
    };
    why.to_owned()
}

/// A warning to a person who has just sat down to a game that is already lost.
pub fn forced_win<G: Grid>(game: &Match<G>) -> Option<&'static str> {
    let start = game.history().start().as_ultimate();
    let is_original = start == Some(&Ultimate::new(Rules::Original)) && game.moves().len() < 2;
    let roles = Side::BOTH.map(|side| game.seat(side).role());
    (is_original && roles == [Role::Ai(Level::Max), Role::Human])
        .then_some("Under these rules max as X cannot be stopped.")
}
