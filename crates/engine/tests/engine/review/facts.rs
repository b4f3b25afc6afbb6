//! The facts that a review states, checked by plain search with nothing of the review's own.

use ninefold::{BoardState, FiveMove, Grid, Merit, Reason, ReasonKind, ReviewedMove, Side, Tactic};

use crate::support::{backed_up, squares, wins_at_once};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Whether `reason` is true after the played move, not after the best one, and shown by the lines.
pub fn holds<G: Grid>(before: &G, mv: &ReviewedMove<G::Move>, reason: &Reason<G::Move>) -> bool {
    let (me, opponent) = (mv.side(), mv.side().other());
    let (played, best) = (walk(before, mv.line()), walk(before, mv.best_line()));
    let allows = |tactic| {
        does(&played[1], mv.line()[1], tactic)
            && shows(&played[1..], tactic)
            && !can(&best[1], tactic)
    };
    let misses = |tactic| {
        does(before, mv.best_move(), tactic)
            && shows(&best, tactic)
            && !does_the_like(before, mv.played(), tactic)
    };
    let had_win = |win| win == mv.best_score() && mv.score().plies_to_win().is_none();
    let gave_win = |win| {
        backed_up(win).plies_to_loss() == mv.score().plies_to_loss()
            && mv.best_score().plies_to_loss().is_none()
    };
    let (is_true, line) = match reason.kind() {
        ReasonKind::MissesWin { win, finish } => {
            let ends = |finish| ends_with(&best, mv.best_line(), me, finish);
            (had_win(win) && finish.is_none_or(ends), mv.best_line())
        }
        ReasonKind::AllowsWin { win, finish } => {
            let ends = |finish| ends_with(&played, mv.line(), opponent, finish);
            (gave_win(win) && finish.is_none_or(ends), mv.line())
        }
        ReasonKind::Allows { tactic } => (allows(tactic), mv.line()),
        ReasonKind::Misses { tactic } => (misses(tactic), mv.best_line()),
        ReasonKind::GivesFreeMove => (is_free(&played[1]) && !is_free(&best[1]), mv.line()),
        ReasonKind::AllowsLater { tactic, ply } => {
            (gains((&played, mv.line()), (&best, mv.best_line()), opponent, tactic, ply), mv.line())
        }
        ReasonKind::MissesLater { tactic, ply } => {
            (gains((&best, mv.best_line()), (&played, mv.line()), me, tactic, ply), mv.best_line())
        }
        ReasonKind::AllowsHold { board } => {
            (held_on(&played, 0).contains(&board) && held_on(&best, 0).is_empty(), mv.line())
        }
        ReasonKind::MissesHold { board } => {
            (held_on(&best, 1).contains(&board) && held_on(&played, 1).is_empty(), mv.best_line())
        }
        _ => return false,
    };
    is_true && reason.side() == me && reason.line() == line && points_at_its_cause(before, reason)
}

/// Whether the first square does the reason's tactic, the others are then threatened, and the
/// boards are those that its words name.
fn points_at_its_cause<G: Grid>(before: &G, reason: &Reason<G::Move>) -> bool {
    let Some(ply) = reason.line().iter().position(|mv| Some(mv) == reason.squares().first()) else {
        return false;
    };
    let (positions, words) = (walk(before, reason.line()), reason.to_string());
    let (side, after) = (positions[ply].side_to_move(), &positions[ply + 1]);
    let is_threat = |&square: &G::Move| match G::board_of(square) {
        Some(board) => {
            let lacks = |lacking: &Vec<usize>| matches!(lacking[..], [last] if format!("{board}{last}") == square.to_string());
            lacking(after, side, board).iter().any(lacks)
        }
        None => makes_four(after, side, square),
    };
    let is_named = |board: &usize| words.contains(&board.to_string());
    let boards_are_named = match reason.kind() {
        ReasonKind::GivesFreeMove => {
            reason.line()[0].to_string().ends_with(&reason.boards()[0].to_string())
        }
        _ => {
            reason.boards().iter().all(is_named)
                && reason.boards().is_empty() != words.contains("board")
        }
    };
    boards_are_named
        && reason.kind().tactic().is_none_or(|tactic| {
            does(&positions[ply], reason.line()[ply], tactic)
                && reason.squares()[1..].iter().all(is_threat)
        })
}

pub fn merit_holds<G: Grid>(before: &G, mv: G::Move, merit: Merit) -> bool {
    let me = before.side_to_move();
    let avoids = |danger: &dyn Fn(&G) -> bool| {
        let dangerous =
            before.legal_moves().filter(|&mv| danger(&before.play(mv).unwrap())).count();
        !danger(&before.play(mv).unwrap())
            && dangerous > 0
            && 2 * dangerous + 1 >= before.legal_moves().len()
    };
    match merit {
        Merit::Achieves { side, tactic, .. } => side == me && does(before, mv, tactic),
        Merit::Avoids { side, tactic, .. } => side != me && avoids(&|after| can(after, tactic)),
        Merit::AvoidsFreeMove { side, .. } => side != me && avoids(&is_free),
        _ => false,
    }
}

/// `start`, and the position after each move, which must be legal.
pub fn walk<G: Grid>(start: &G, line: &[G::Move]) -> Vec<G> {
    line.iter().fold(vec![*start], |mut positions, &mv| {
        positions.push(positions.last().unwrap().play(mv).unwrap());
        positions
    })
}

/// Whether `side` plays `tactic` at `ply` of `one` line, and not as soon in the `other`.
fn gains<G: Grid>(
    one: (&[G], &[G::Move]),
    other: (&[G], &[G::Move]),
    side: Side,
    tactic: Tactic,
    ply: usize,
) -> bool {
    let mut as_soon = other.0.iter().zip(other.1).take(ply + 1).skip(ply % 2).step_by(2);
    one.0[ply].side_to_move() == side
        && does(&one.0[ply], one.1[ply], tactic)
        && shows(&one.0[ply..], tactic)
        && !as_soon.any(|(position, &mv)| does(position, mv, tactic))
}

/// The boards to which the side that moves at `first` is sent three times running, within 9 plies.
fn held_on<G: Grid>(line: &[G], first: usize) -> Vec<usize> {
    let targets: Vec<_> = line.iter().take(9).skip(first).step_by(2).map(target).collect();
    let runs = targets.windows(3).filter(|turns| turns.iter().all(|turn| *turn == turns[0]));
    runs.filter_map(|turns| turns[0]).collect()
}

fn ends_with<G: Grid>(positions: &[G], line: &[G::Move], winner: Side, finish: Tactic) -> bool {
    let ply = line.len() - if matches!(finish, Tactic::Fork { .. }) { 3 } else { 1 };
    positions[ply].side_to_move() == winner && does(&positions[ply], line[ply], finish)
}

/// Whether a line that starts with `tactic` goes on for long enough to show it.
fn shows<G: Grid>(line: &[G], tactic: Tactic) -> bool {
    match tactic {
        Tactic::Trap { board, .. } => {
            [1, 3, 5].iter().all(|&ply| target(&line[ply]) == Some(board))
        }
        Tactic::Zugzwang { .. } | Tactic::Fork { .. } | Tactic::RunOfThreats { .. } => {
            line.last().unwrap().outcome().is_some()
        }
        Tactic::Squeeze { .. } => line.len() > 3,
        _ => true,
    }
}

/// Whether `mv` does just what `tactic` says.
fn does<G: Grid>(before: &G, mv: G::Move, tactic: Tactic) -> bool {
    let (me, after) = (before.side_to_move(), before.play(mv).unwrap());
    let is = |square: FiveMove| mv.to_string() == square.to_string();
    let is_on = |board: usize| mv.to_string().starts_with(&board.to_string());
    let held = |position: &G, side, boards: [usize; 3]| {
        boards.iter().filter(|&&board| owner(position, board) == Some(side)).count()
    };
    let details = match tactic {
        Tactic::CompletesLine { board, boards, .. } => {
            is_on(board) && LINES.contains(&boards) && held(&after, me, boards) == 3
        }
        Tactic::ThreatensLine { board, boards, .. } => {
            is_on(board) && boards.contains(&board) && threatened(&after, me).contains(&boards)
        }
        Tactic::StopsLine { board, boards, .. } => {
            is_on(board)
                && boards.contains(&board)
                && threatened(before, me.other()).contains(&boards)
                && !may_win(&after, me.other(), board)
        }
        Tactic::WinsBoard { board, .. }
        | Tactic::BlocksBoard { board, .. }
        | Tactic::ForksBoard { board, .. }
        | Tactic::KeepsOnBoard { board, .. }
        | Tactic::ThreatensBoard { board, .. } => is_on(board),
        Tactic::Trap { board, turns, .. } => is_held(&after, board, turns),
        Tactic::Zugzwang { board, .. }
        | Tactic::Squeeze { board, .. }
        | Tactic::WastesMove { board, .. } => target(&after) == Some(board),
        Tactic::Fork { square, threats, .. } => {
            let wins =
                |threat: FiveMove| makes_four(&after, me, threat.to_string().parse().unwrap());
            is(square) && threats[0] != threats[1] && threats.into_iter().all(wins)
        }
        Tactic::CompletesFour { square, .. }
        | Tactic::BlocksFour { square, .. }
        | Tactic::RunOfThreats { square, .. }
        | Tactic::StopsFork { square, .. } => is(square),
        _ => false,
    };
    details && does_the_like(before, mv, tactic)
}

fn can<G: Grid>(position: &G, tactic: Tactic) -> bool {
    position.legal_moves().any(|mv| does_the_like(position, mv, tactic))
}

/// Whether `mv` does something of this kind, wherever.
fn does_the_like<G: Grid>(before: &G, mv: G::Move, tactic: Tactic) -> bool {
    let (me, other, after) =
        (before.side_to_move(), before.side_to_move().other(), before.play(mv).unwrap());
    let always = |test: &dyn Fn(&G) -> bool| {
        target(&after).is_some() && after.legal_moves().all(|mv| test(&after.play(mv).unwrap()))
    };
    let new_line = |from: &G, to: &G, side| {
        threatened(to, side).iter().any(|line| !threatened(from, side).contains(line))
    };
    let new_two = |from: &G, to: &G, side| {
        (0..9).any(|board| has_two(to, side, board) && !has_two(from, side, board))
    };
    wins_at_once(before, mv)
        || match tactic {
            Tactic::Zugzwang { .. } => always(&can_win),
            Tactic::ThreatensLine { .. } => new_line(before, &after, me),
            Tactic::StopsLine { .. } => new_line(&after, before, other),
            Tactic::WinsBoard { .. } => !boards_won(before, &after, me).is_empty(),
            Tactic::Trap { .. } => (0..9).any(|board| is_held(&after, board, 3)),
            Tactic::Squeeze { .. } => always(&|next| is_free(next) || can_win_a_board(next)),
            Tactic::WastesMove { .. } => won_target(&after).is_some(),
            Tactic::BlocksBoard { .. } => new_two(&after, before, other),
            Tactic::ThreatensBoard { .. } => new_two(before, &after, me),
            Tactic::ForksBoard { .. } => (0..9).any(|board| {
                winning_squares(before, me, board) < 2 && winning_squares(&after, me, board) > 1
            }),
            Tactic::KeepsOnBoard { .. } => {
                target(&after).is_some_and(|board| mv.to_string() == format!("{board}{board}"))
            }
            Tactic::BlocksFour { .. } => fours(before, other) == [mv],
            Tactic::Fork { .. } => !can_win(&after) && fours(&after, me).len() > 1,
            Tactic::RunOfThreats { .. } => wins_by_threats(before, mv),
            Tactic::StopsFork { .. } => {
                let with_it = |square| if square == mv { Some(other) } else { before.mark(square) };
                let wins = after.legal_moves().filter(|&last| is_four::<G>(with_it, other, last));
                wins.count() > 1
            }
            _ => false,
        }
}

fn can_win<G: Grid>(position: &G) -> bool {
    position.legal_moves().any(|mv| wins_at_once(position, mv))
}

fn wins_by_threats<G: Grid>(before: &G, mv: G::Move) -> bool {
    let after = before.play(mv).unwrap();
    !can_win(&after)
        && match fours(&after, before.side_to_move())[..] {
            [] => false,
            [block] => {
                let next = after.play(block).unwrap();
                next.legal_moves().any(|mv| wins_by_threats(&next, mv))
            }
            _ => true,
        }
}

fn fours<G: Grid>(position: &G, side: Side) -> Vec<G::Move> {
    let empty = squares::<G>().filter(|&square| position.mark(square).is_none());
    empty.filter(|&square| makes_four(position, side, square)).collect()
}

fn makes_four<G: Grid>(position: &G, side: Side, square: G::Move) -> bool {
    is_four::<G>(|square| position.mark(square), side, square)
}

/// Whether `last` joins three marks of `side` in a row.
fn is_four<G: Grid>(mark: impl Fn(G::Move) -> Option<Side>, side: Side, last: G::Move) -> bool {
    let (row, column) = G::coordinates(last);
    let run = |down: isize, right: isize| {
        let at = |n| {
            G::square_at(row.checked_add_signed(n * down)?, column.checked_add_signed(n * right)?)
        };
        (1..).take_while(|&n| at(n).and_then(&mark) == Some(side)).count()
    };
    [(0, 1), (1, 0), (1, 1), (1, -1)]
        .iter()
        .any(|&(down, right)| run(down, right) + run(-down, -right) >= 3)
}

fn target<G: Grid>(position: &G) -> Option<usize> {
    position.target_board()
}

fn owner<G: Grid>(position: &G, board: usize) -> Option<Side> {
    let state = position.board_state(board)?;
    Side::BOTH.into_iter().find(|&side| state == BoardState::Won(side))
}

fn won_target<G: Grid>(position: &G) -> Option<usize> {
    target(position).filter(|&board| owner(position, board).is_some())
}

fn is_free<G: Grid>(position: &G) -> bool {
    (0..9).filter(|&board| position.legal_moves().any(|mv| G::board_of(mv) == Some(board))).count()
        > 1
}

fn boards_won<G: Grid>(from: &G, to: &G, side: Side) -> Vec<usize> {
    (0..9).filter(|&board| owner(from, board).is_none() && owner(to, board) == Some(side)).collect()
}

fn can_win_a_board<G: Grid>(position: &G) -> bool {
    let side = position.side_to_move();
    position
        .legal_moves()
        .any(|mv| !boards_won(position, &position.play(mv).unwrap(), side).is_empty())
}

/// For each line of an unwon board that the opponent has not blocked, the squares that `side` lacks.
fn lacking<G: Grid>(position: &G, side: Side, board: usize) -> Vec<Vec<usize>> {
    let mark = |square| position.mark(format!("{board}{square}").parse().ok()?);
    let is_open = |line: &[usize; 3]| {
        owner(position, board).is_none() && line.iter().all(|&at| mark(at) != Some(side.other()))
    };
    let empty = |line: [usize; 3]| line.into_iter().filter(|&at| mark(at).is_none()).collect();
    LINES.into_iter().filter(is_open).map(empty).collect()
}

fn winning_squares<G: Grid>(position: &G, side: Side, board: usize) -> usize {
    let lacking = lacking(position, side, board);
    (0..9).filter(|&square| lacking.contains(&vec![square])).count()
}

fn has_two<G: Grid>(position: &G, side: Side, board: usize) -> bool {
    winning_squares(position, side, board) > 0
}

fn may_win<G: Grid>(position: &G, side: Side, board: usize) -> bool {
    !lacking(position, side, board).is_empty()
}

fn threatened<G: Grid>(position: &G, side: Side) -> Vec<[usize; 3]> {
    let lacks_one = |line: &[usize; 3]| {
        let lacking: Vec<_> = line.iter().filter(|&&b| owner(position, b) != Some(side)).collect();
        matches!(lacking[..], [&board] if may_win(position, side, board))
    };
    LINES.into_iter().filter(lacks_one).collect()
}

/// Whether the side to move can be made to play its next `turns` moves on `board`.
fn is_held<G: Grid>(position: &G, board: usize, turns: usize) -> bool {
    let can_hold = |after: G| {
        after.legal_moves().any(|mv| is_held(&after.play(mv).unwrap(), board, turns - 1))
    };
    target(position) == Some(board)
        && (turns == 1 || position.legal_moves().all(|mv| can_hold(position.play(mv).unwrap())))
}
