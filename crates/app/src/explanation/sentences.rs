//! The sentences for a reason and for a merit.

use ninefold::{Finish, Five, FiveMove, Grid, Merit, Reason, ReasonKind, Side, Tactic};

use super::{GHOSTS, ends_in_time};
use crate::tr;
use crate::view::Cell;

/// What the move does or misses, what that leads to, and how the game is then won.
/// `is_cornered` says that the line ends with the loser having no safe square.
pub fn reason(reason: &Reason<Cell>, is_cornered: bool) -> String {
    let (kind, side) = (reason.kind(), reason.actor());
    let (ply, tactic) = (reason.tactic().map_or(0, |it| it.0), reason.tactic().map(|it| it.1));
    let opening = match kind {
        ReasonKind::GivesFreeMove => Some(tr!("reason-free-move", side)),
        _ if kind.is_miss() && ply == 0 && tactic.is_some() => Some(tr!("reason-missed")),
        _ if kind.is_miss() => Some(tr!("reason-missed-line")),
        _ => (ply > 1 && reason.win().is_none()).then(|| tr!("reason-line")),
    };
    let deed = tactic.and_then(|tactic| match tactic.board().map(board) {
        Some(place) if kind == ReasonKind::GivesBoard => Some(tr!("reason-sent", side, place)),
        _ if ply == 0 => suggested(side, tactic),
        _ => numbered(side, tactic, ply + usize::from(kind.is_miss()), kind),
    });
    let stake = tactic.and_then(|tactic| stake(side, tactic));
    let is_told = tactic.is_some_and(|it| {
        matches!(
            it,
            Tactic::CompletesLine { .. } | Tactic::CompletesFour { .. } | Tactic::Fork { .. }
        )
    });
    let win = reason.win().and_then(|win| win.plies()).filter(|_| !is_told).map(|plies| {
        let moves = plies.div_ceil(2);
        match reason.finish() {
            Some(Finish::Line(boards)) => tr!("reason-win-line", side, moves, place = line(boards)),
            Some(_) => tr!("reason-win-count", side, moves),
            None => tr!("reason-win", side, moves),
        }
    });
    let is_short = reason.line().len() - usize::from(!kind.is_miss()) <= GHOSTS;
    let course = match reason.finish() {
        _ if win.is_none() || kind.is_miss() && (is_short || ply > 0 || tactic.is_none()) => None,
        _ if is_short => Some(tr!("reason-win-shown")),
        Some(Finish::Line(_)) if ends_in_time(reason) => Some(tr!("reason-win-outlined")),
        _ => Some(tr!("reason-win-begun")),
    };
    let end = (is_cornered && tactic.is_none() && matches!(reason.finish(), Some(Finish::Line(_))))
        .then(|| tr!("reason-cornered", side, other = side.other()));
    // A later step is told as a part of the win, and not as its cause.
    match win.is_some() && ply > 1 {
        true => joined([opening, win, deed, stake, course]),
        false => joined([opening, deed, stake, win, end, course]),
    }
}

pub fn merit(merit: Merit) -> String {
    match merit {
        Merit::Achieves { side, tactic } => joined([suggested(side, tactic), stake(side, tactic)]),
        Merit::Avoids { side, tactic: Tactic::WinsBoard { .. } } => tr!("merit-no-board", side),
        Merit::Avoids { side, tactic: Tactic::Trap { .. } } => tr!("merit-no-trap", side),
        Merit::Avoids { side, .. } => tr!("merit-no-win", side),
        Merit::AvoidsFreeMove { side } => tr!("merit-no-free-move", side),
        _ => String::new(),
    }
}

/// What `side` achieves with the move that is suggested.
fn suggested(side: Side, tactic: Tactic) -> Option<String> {
    let (other, place) = (side.other(), tactic.board().map(board).unwrap_or_default());
    Some(match tactic {
        Tactic::CompletesLine { .. } | Tactic::ThreatensLine { .. } | Tactic::WinsBoard { .. } => {
            tr!("suggested-board", place)
        }
        Tactic::StopsLine { .. } => tr!("suggested-denial", other, place),
        Tactic::Zugzwang { .. } => tr!("suggested-zugzwang", side, other, place),
        Tactic::Squeeze { .. } => tr!("suggested-squeeze", side, other, place),
        Tactic::Trap { turns, .. } => tr!("suggested-trap", side, other, place, turns),
        Tactic::WastesMove { .. } => tr!("suggested-waste", other, place),
        Tactic::BlocksBoard { .. } => tr!("suggested-block", other, place),
        Tactic::ThreatensBoard { .. } => tr!("suggested-two", place),
        Tactic::CompletesFour { square: at } => tr!("suggested-four", place = square(at)),
        Tactic::BlocksFour { .. } => tr!("suggested-block-four", other),
        Tactic::Fork { .. } => tr!("suggested-fork"),
        Tactic::RunOfThreats { .. } => tr!("suggested-run", other),
        Tactic::StopsFork { .. } => tr!("suggested-block-fork", other),
        _ => return None,
    })
}

/// What `side` achieves with the move that has this `number` on the board.
fn numbered(side: Side, tactic: Tactic, number: usize, kind: ReasonKind) -> Option<String> {
    let (other, place) = (side.other(), tactic.board().map(board).unwrap_or_default());
    let is_block = matches!(kind, ReasonKind::AllowsBlock | ReasonKind::MissesBlock);
    Some(match tactic {
        Tactic::StopsLine { .. } if is_block => tr!("numbered-denial", side, other, number, place),
        Tactic::CompletesLine { .. }
        | Tactic::ThreatensLine { .. }
        | Tactic::StopsLine { .. }
        | Tactic::WinsBoard { .. } => tr!("numbered-board", side, number, place),
        Tactic::Zugzwang { .. } => tr!("numbered-zugzwang", side, other, number, place),
        Tactic::Squeeze { .. } => tr!("numbered-squeeze", side, other, number, place),
        Tactic::Trap { turns, .. } => tr!("numbered-trap", side, other, number, place, turns),
        Tactic::WastesMove { .. } => tr!("numbered-waste", side, other, number, place),
        Tactic::BlocksBoard { .. } => tr!("numbered-block", side, other, number, place),
        Tactic::ThreatensBoard { .. } => tr!("numbered-two", side, number, place),
        Tactic::CompletesFour { square: at } => tr!("numbered-four", side, place = square(at)),
        Tactic::Fork { .. } => tr!("numbered-fork", side, number),
        _ => return None,
    })
}

/// Why the `tactic` of `side` matters, where its own sentence leaves that open.
fn stake(side: Side, tactic: Tactic) -> Option<String> {
    let other = side.other();
    Some(match tactic {
        Tactic::CompletesLine { boards, .. } => tr!("stake-game", place = line(boards)),
        Tactic::ThreatensLine { boards, .. } => tr!("stake-line", side, place = line(boards)),
        Tactic::StopsLine { boards, .. } => tr!("stake-no-line", other, place = line(boards)),
        Tactic::ThreatensBoard { .. } => tr!("stake-two", side, other),
        Tactic::BlocksBoard { .. } => tr!("stake-block", side, other),
        Tactic::Fork { threats: [one, two], .. } => {
            tr!("stake-fork", other, one = square(one), two = square(two))
        }
        _ => return None,
    })
}

pub fn joined(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let sentences = sentences.into_iter().flatten();
    sentences.reduce(|text, next| tr!("reason-sentences", text, next)).unwrap_or_default()
}

fn board(board: usize) -> String {
    tr!("place-of-board", board)
}

pub fn line([first, _, last]: [usize; 3]) -> String {
    let line = match (first, last) {
        (0, 2) => "top",
        (3, 5) => "across",
        (6, 8) => "bottom",
        (0, 6) => "left",
        (1, 7) => "down",
        (2, 8) => "right",
        (0, 8) => "falling",
        _ => "rising",
    };
    tr!("place-of-line", line)
}

fn square(square: FiveMove) -> String {
    let (row, column) = Five::coordinates(square);
    tr!("place-of-square", row = row + 1, column = column + 1)
}
