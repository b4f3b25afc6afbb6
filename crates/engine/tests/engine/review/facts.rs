//! The facts that a review states, checked by plain search with nothing of the review's own.

use ninefold::{
    BoardState, Finish, FiveMove, Grid, Merit, Outcome, Reason, ReasonKind, ReviewedMove, Side,
    Tactic,
};

use crate::support::{backed_up, squares, wins_at_once};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Whether `reason` is true after the played move, not after the best one, and shown by the lines.
pub fn holds<G: Grid>(before: &G, mv: &ReviewedMove<G::Move>, reason: &Reason<G::Move>) -> bool {
    let (is_miss, actor) = (reason.kind().is_miss(), reason.actor());
    let [line, other] =
        if is_miss { [mv.best_line(), mv.line()] } else { [mv.line(), mv.best_line()] };
    let (one, elsewhere) = (walk(before, line), walk(before, other));
    let is_won = |win| match is_miss {
        true => win == mv.best_score() && mv.score().plies_to_win().is_none(),
        false => {
            backed_up(win).plies_to_loss() == mv.score().plies_to_loss()
                && mv.best_score().plies_to_loss().is_none()
        }
    };
    let is_played = |(ply, tactic): (usize, Tactic)| {
        let is_played_there = other.get(ply).is_some_and(|&mv| does(&elsewhere[ply], mv, tactic));
        ply < reason.line().len()
            && one[ply].side_to_move() == actor
            && does(&one[ply], line[ply], tactic)
            && shows(&one[ply..], tactic)
            && (ply < 2
                || reason.win().is_some()
                || boards_won(&one[ply], &one[ply + 1], actor).is_empty()
                || loses_a_board(&one[ply % 2 + 1], ply / 2))
            && (!is_played_there || reason.win().is_some())
    };
    let end = one.last().unwrap();
    let ends_so = |finish| {
        end.outcome() == Some(Outcome::Win(actor))
            && match finish {
                Finish::Line(boards) => boards.iter().all(|&it| owner(end, it) == Some(actor)),
                _ => end.winning_line().is_none(),
            }
    };
    let fits_its_kind = match reason.kind() {
        ReasonKind::GivesFreeMove => is_free(&one[1]) && !is_free(&elsewhere[1]),
        ReasonKind::GivesBoard => {
            !is_free(&one[1]) && boards_won(&one[1], &one[2], actor).len() == 1
        }
        ReasonKind::AllowsWin | ReasonKind::MissesWin => reason.win().is_some(),
        _ => reason.tactic().is_some(),
    };
    let loses_by_force = mv.score().plies_to_loss() > Some(1);
    fits_its_kind
        && (reason.win().is_some() || !loses_by_force)
        && reason.side() == mv.side()
        && line.starts_with(reason.line())
        && reason.win().is_none_or(is_won)
        && reason.tactic().is_none_or(is_played)
        && reason.finish().is_none_or(ends_so)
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
        Tactic::ThreatensBoard { board, .. } => {
            line[1..].iter().take(7).all(|at| has_or_threatens(at, line[0].side_to_move(), board))
        }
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
        Tactic::WinsBoard { board, .. } | Tactic::BlocksBoard { board, .. } => is_on(board),
        Tactic::ThreatensBoard { board, square } => {
            let stands = |at: &G| has_or_threatens(at, me, board);
            let stands_again = |at: G| successors(&at).iter().all(stands);
            let survives = |at: G| stands(&at) && successors(&at).into_iter().any(stands_again);
            is_on(board)
                && lacking(&after, me, board).contains(&vec![square])
                && successors(&after).into_iter().all(survives)
        }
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

fn successors<G: Grid>(position: &G) -> Vec<G> {
    position.legal_moves().map(|mv| position.play(mv).unwrap()).collect()
}

fn has_or_threatens<G: Grid>(position: &G, side: Side, board: usize) -> bool {
    owner(position, board) == Some(side) || has_two(position, side, board)
}

/// Whether the side to move cannot keep its opponent from winning a board within so many turns.
fn loses_a_board<G: Grid>(position: &G, turns: usize) -> bool {
    successors(position).iter().all(|after| {
        can_win_a_board(after)
            || turns > 1 && successors(after).iter().any(|next| loses_a_board(next, turns - 1))
    })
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
