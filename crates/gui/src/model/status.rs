//! How the game stands, in words.

use ninefold::{BoardState, Ending, Game, GameKind, Grid, Outcome, Rules, Side, Ultimate};

use super::Session;

/// The two lines above the board.
pub struct Status {
    /// Whose mark stands beside them.
    pub side: Option<Side>,
    pub headline: String,
    pub detail: String,
}

impl Status {
    pub fn of<G: Grid>(session: &Session<G>) -> Status {
        let (game, position) = (session.game(), session.shown());
        let side = position.side_to_move();
        let name = game.seat(side).name();
        let headline = match game.ending() {
            Some(ending) if !session.is_browsing() => return Status::of_ending(session, ending),
            _ if session.mover().is_none() || session.is_browsing() => {
                return Status::of_past(session);
            }
            _ if session.ai_is_thinking() => format!("{name} is thinking"),
            _ if session.is_paused() => format!("Paused: {name} to move"),
            _ => format!("{name} to move"),
        };
        let detail = match (session.hint(), retry_remark(session), position.as_ultimate()) {
            (Some(hint), ..) => format!("Hint: square {hint}."),
            _ if session.hint_wanted() => "Looking for a good move…".to_owned(),
            (_, Some(remark), _) => remark,
            _ if position.is_dead_draw() => "Nobody can win any more.".to_owned(),
            (.., Some(ultimate)) => where_to_play(ultimate, session.last_move().map(G::move_index)),
            (.., None) => "Make a line of four: across, down or diagonal.".to_owned(),
        };
        Status { side: Some(side), headline, detail }
    }

    fn of_ending<G: Grid>(session: &Session<G>, ending: Ending) -> Status {
        let name = |side| session.game().seat(side).name();
        let side = ending.outcome().winner();
        let line = session.shown().winning_line().is_some();
        let detail = match (ending, G::KIND) {
            (Ending::Resigned(loser), _) => &format!("{} resigned.", name(loser)),
            (Ending::Forfeited(loser), _) => &format!("{} forfeited the game.", name(loser)),
            (Ending::Played(Outcome::Win(_)), GameKind::Five) => "Four in a row.",
            (Ending::Played(Outcome::Win(_)), _) if line => "Three boards in a line.",
            (Ending::Played(Outcome::Win(_)), _) => "No line of boards, but more of them.",
            (Ending::Played(_), GameKind::Five) => "The board is full, with no line.",
            (Ending::Played(_), _) => "Every board is decided, with no line.",
            _ => "Nobody could win any more.",
        };
        let headline = side.map_or("Draw".to_owned(), |side| format!("{} wins", name(side)));
        Status { side, headline, detail: detail.to_owned() }
    }

    fn of_past<G: Grid>(session: &Session<G>) -> Status {
        let (game, side) = (session.game(), session.shown().side_to_move());
        let Some(mv) = session.last_move() else {
            let detail = format!("{} moves first.", game.seat(side).name());
            return Status { side: Some(side), headline: "The start".to_owned(), detail };
        };
        Status {
            side: Some(side.other()),
            headline: format!("Move {} of {}", session.ply(), game.moves().len()),
            detail: format!("{} played {mv}.", game.seat(side.other()).name()),
        }
    }
}

/// `last` is the index of the move before, if that is known.
fn where_to_play(position: &Ultimate, last: Option<usize>) -> String {
    let is_won = |board| matches!(position.board(board), Some(BoardState::Won(_)));
    match (position.target(), last.map(|index| index % 9)) {
        (Some(board), _) if is_won(board) => {
            format!("Play on board {board}. It is won, but these rules keep it open.")
        }
        (Some(board), _) => format!("Play on board {board}."),
        (None, Some(board)) => {
            let won = is_won(board) && position.rules() != Rules::Original;
            format!("A free move, since board {board} is {}.", if won { "won" } else { "full" })
        }
        (None, None) => "A free move: play on any lit board.".to_owned(),
    }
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

/// What there is to say before the first move of a retry, and until the second.
fn retry_remark<G: Grid>(session: &Session<G>) -> Option<String> {
    let (real, ply) = session.retried()?;
    let (before, tried) = (*real.game().moves().get(ply)?, session.game().moves().get(ply..)?);
    let better = real.reviewer().and_then(|reviewer| reviewer.better_move(ply + 1));
    Some(match *tried {
        [] if better.is_some() => format!("The game went {before}. Find a better move."),
        [] => format!("The game went {before}. Try something else."),
        [mv] | [mv, _] if Some(mv) == better => format!("Yes: {mv} is the engine's choice."),
        [mv] | [mv, _] if mv == before => format!("{mv} is the move of the game again."),
        [mv] | [mv, _] if better.is_some() => {
            format!("{mv} is not the engine's choice, but play on.")
        }
        _ => return None,
    })
}
