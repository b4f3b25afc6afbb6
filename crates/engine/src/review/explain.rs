//! Choosing the fact that best explains a mistake.
//!
//! A move that changes a proved result is explained by how the game is then won. For any other, a
//! tactic qualifies if one of the two lines of best play has it, the other has nothing like it,
//! and the play that follows bears it out. Of those, the plainest is told.

use super::future::Future;
use super::reason::{Finish, Reason};
use super::reason_kind::ReasonKind::{self, *};
use super::study::{Comparison, lengthened};
use super::tactic::Tactic;
use crate::game::{Game, Score};
use crate::games::Grid;

/// The plies of a line that does not end in a proved win: enough to show the longest trap.
pub(super) const LINE_PLIES: usize = 10;
/// A tactic is put down to a move if it comes within so many plies, the move's own included.
const REACH: usize = 6;
/// A step of a forced win is told if it comes within so many of the winner's turns.
const STEP_TURNS: usize = 4;
/// A missed win is told in place of a loss if it is no longer than the loss, or than this.
const PLAIN_WIN: u32 = 3;

/// What is wrong with the played move, which is worse than the best one.
pub(super) fn explain<G: Grid>(
    position: &G,
    moves: &Comparison<G::Move>,
) -> Option<Reason<G::Move>> {
    let [played, best] = [&moves.played, &moves.best].map(|it| Future::of(position, it.moves()));
    match explain_by_score(position, moves) {
        Some(proved) if proved.kind.is_miss() => Some(with_course(proved, &best, Some(&played))),
        Some(proved) => Some(with_course(proved, &played, Some(&best))),
        None => by_tactic(&played, &best),
    }
}

/// As [`explain`], for any game. The only reason that it knows is a proved win.
pub(super) fn explain_by_score<G: Game>(
    position: &G,
    moves: &Comparison<G::Move>,
) -> Option<Reason<G::Move>> {
    let Comparison { played, best } = moves;
    // A last move can lose on a count, and leave the opponent nothing to do.
    let loss = played.score.plies_to_loss().filter(|&plies| plies > 1);
    let (kind, line, win) = match (best.score.plies_to_win(), loss) {
        (Some(win), _) if loss.is_none_or(|loss| win <= loss.min(PLAIN_WIN)) => {
            (MissesWin, best, best.score)
        }
        (_, Some(_)) => (AllowsWin, played, lengthened(played.score.flipped(), -1)),
        _ => return None,
    };
    Some(Reason { win: Some(win), ..plain(kind, position, line.moves()) })
}

impl<M: Copy> Reason<M> {
    /// Tells how a move loses, given a `line` that starts with it and is known to be the best play
    /// to the end of the game. `None` if the line is illegal, or the opponent does not win it.
    pub fn of_refutation<G: Grid<Move = M>>(position: &G, line: &[M]) -> Option<Reason<M>> {
        line.iter().try_fold(*position, |at, &mv| at.play(mv)).ok()?;
        let future = Future::of(position, line);
        (line.len() > 1 && future.is_won_by(position.side_to_move().other())).then(|| {
            let win = Some(Score::win_in(line.len() as u32 - 1));
            with_course(Reason { win, ..plain(AllowsWin, position, line) }, &future, None)
        })
    }
}

/// A reason with no more than its kind and its line.
fn plain<G: Game>(kind: ReasonKind, position: &G, line: &[G::Move]) -> Reason<G::Move> {
    let (side, line) = (position.side_to_move(), line.to_vec());
    Reason { kind, side, line, tactic: None, win: None, finish: None }
}

/// Adds to a proved win how it ends and, if one comes soon, its first plain step. `won` is its
/// line, and `other` that of the move with which the win is compared.
fn with_course<G: Grid>(
    mut reason: Reason<G::Move>,
    won: &Future<'_, G>,
    other: Option<&Future<'_, G>>,
) -> Reason<G::Move> {
    let first = usize::from(!reason.kind.is_miss());
    reason.finish = won.finish(reason.actor());
    let is_step = |ply, tactic| match (tactic, reason.finish) {
        (Tactic::CompletesLine { .. } | Tactic::CompletesFour { .. }, _) => ply == first,
        (Tactic::Trap { .. }, _) => ply == first && won.bears_out(ply, tactic),
        (Tactic::Zugzwang { .. } | Tactic::Squeeze { .. }, _) => won.bears_out(ply, tactic),
        (Tactic::WinsBoard { board }, Some(Finish::Line(boards))) => boards.contains(&board),
        (Tactic::WinsBoard { .. }, _) => true,
        _ => false,
    };
    let new_at = |ply, is_wanted: &dyn Fn(usize, Tactic) -> bool| {
        let is_new = |tactic| other.is_none_or(|other| !other.tactics(ply).contains(&tactic));
        let tactic = won.tactics(ply).into_iter().find(|&it| is_wanted(ply, it) && is_new(it))?;
        Some((ply, tactic))
    };
    let fork = || {
        let ply = won.line.len().checked_sub(3).filter(|_| won.is_won_by(reason.actor()))?;
        let fork = won.tactics(ply).into_iter().find(|it| matches!(it, Tactic::Fork { .. }))?;
        Some((ply, fork))
    };
    let opening = new_at(first, &is_step).or_else(fork);
    let later = || (1..STEP_TURNS).find_map(|turn| new_at(first + 2 * turn, &is_step));
    let waste = || new_at(first, &|_, it| matches!(it, Tactic::WastesMove { .. }));
    reason.tactic = opening.or_else(later).or_else(waste);
    if first == 1 && won.gives_free_move(0) && other.is_none_or(|it| !it.gives_free_move(0)) {
        reason.kind = GivesFreeMove;
    } else if let Some((ply, tactic)) = opening {
        reason.kind = kind_of(won, ply, tactic);
    }
    reason
}

/// The plainest tactic that sets the two lines apart, or else a free move.
fn by_tactic<G: Grid>(played: &Future<'_, G>, best: &Future<'_, G>) -> Option<Reason<G::Move>> {
    // The mover plays the even plies of the best line, and the opponent the odd ones of the other.
    let lines = |ply: usize| if ply.is_multiple_of(2) { (best, played) } else { (played, best) };
    let facts = (0..REACH).flat_map(|ply| {
        let (one, other) = lines(ply);
        let tactics = one.tactics(ply).into_iter();
        tactics.filter_map(move |tactic| {
            let rank = rank(ply, tactic)?;
            makes_the_difference(one, other, ply, tactic).then_some((rank, ply, tactic))
        })
    });
    let start = &played.positions[0];
    if played.gives_free_move(0) && !best.gives_free_move(0) {
        // It is told with what it is used for, if that is plain.
        let uses = facts.filter(|&(_, ply, it)| ply == 1 && !matches!(it, Tactic::Trap { .. }));
        let tactic = uses.min_by_key(|&(rank, ..)| rank).map(|(_, ply, tactic)| (ply, tactic));
        return Some(Reason { tactic, ..plain(GivesFreeMove, start, played.line.get(..2)?) });
    }
    let (_, ply, tactic) = facts.min_by_key(|&(rank, ..)| rank)?;
    let one = lines(ply).0;
    let shown = ply + if matches!(tactic, Tactic::Trap { .. }) { 6 } else { 1 };
    let line = &one.line[..shown.min(one.line.len())];
    Some(Reason { tactic: Some((ply, tactic)), ..plain(kind_of(one, ply, tactic), start, line) })
}

/// Whether the `tactic` at `ply` of `one` line is real, and a gain over the `other` line.
fn makes_the_difference<G: Grid>(
    one: &Future<'_, G>,
    other: &Future<'_, G>,
    ply: usize,
    tactic: Tactic,
) -> bool {
    let side = one.positions[ply].side_to_move();
    // What the other line only puts off by a turn is no gain.
    let is_matched = (ply % 2..=ply + 2).step_by(2).any(|at| {
        let is_like =
            |it: &Tactic| it.matches(tactic) && (at == ply || it.board() == tactic.board());
        other.tactics(at).iter().any(is_like)
    });
    let is_ahead = |plies| one.lead(side, plies) > other.lead(side, plies);
    let pays = match tactic {
        // A block is only worth telling of if the threat would have lasted.
        Tactic::BlocksBoard { board } => {
            other.keeps_grip(side.other(), board, ply) && is_ahead(ply + 2)
        }
        Tactic::StopsLine { .. } => true,
        _ => tactic.contested_board().is_none() || is_ahead(ply + 2) && is_ahead(ply + 4),
    };
    // A board that the defender gives up by choice explains nothing to one who sees a way out.
    let is_forced = || ply < 2 || !one.wins_board(ply) || one.forces_board(ply);
    !is_matched && pays && one.bears_out(ply, tactic) && is_forced()
}

/// The lower, the more a tactic at this ply explains. `None` if it comes too late to be put down
/// to the move.
fn rank(ply: usize, tactic: Tactic) -> Option<(u8, bool)> {
    let turn = ply / 2;
    let rank = match (tactic, turn) {
        (Tactic::ThreatensLine { .. }, 0) => 0,
        (Tactic::StopsLine { .. }, 0) => 1,
        (Tactic::WinsBoard { .. }, 0) => 2,
        (Tactic::Trap { .. }, 0) => 3,
        (Tactic::Squeeze { .. }, 0) => 4,
        (Tactic::ThreatensLine { .. }, 1) => 5,
        (Tactic::StopsLine { .. } | Tactic::WinsBoard { .. }, 1) => 6,
        (Tactic::ThreatensBoard { .. }, 0) => 7,
        (Tactic::BlocksBoard { .. }, 0) => 8,
        (Tactic::WastesMove { .. }, 0) => 9,
        (Tactic::Squeeze { .. }, 1) => 10,
        (Tactic::ThreatensLine { .. }, 2) => 11,
        (Tactic::WinsBoard { .. }, 2) => 12,
        _ => return None,
    };
    // Of equal ones, what is allowed comes before what is missed.
    Some((rank, ply.is_multiple_of(2)))
}

/// The kind of mistake that allows `tactic` at an odd `ply` of a line, or misses it at an even one.
fn kind_of<G: Grid>(line: &Future<'_, G>, ply: usize, tactic: Tactic) -> ReasonKind {
    let was_sent = ply == 1 && !line.gives_free_move(0);
    let board_lost = if was_sent { GivesBoard } else { LosesBoard };
    let [missed, allowed] = match tactic {
        Tactic::CompletesLine { .. } => [MissesWin, if was_sent { GivesBoard } else { AllowsWin }],
        Tactic::ThreatensLine { .. } | Tactic::WinsBoard { .. } => [MissesBoard, board_lost],
        Tactic::StopsLine { .. } if line.wins_board(ply) => [MissesBoard, board_lost],
        Tactic::StopsLine { .. }
        | Tactic::BlocksBoard { .. }
        | Tactic::BlocksFour { .. }
        | Tactic::StopsFork { .. } => [MissesBlock, AllowsBlock],
        Tactic::Zugzwang { .. } | Tactic::Squeeze { .. } => [MissesSqueeze, AllowsSqueeze],
        Tactic::Trap { .. } => [MissesTrap, AllowsTrap],
        Tactic::WastesMove { .. } => [MissesWastedMove, AllowsWastedMove],
        Tactic::ThreatensBoard { .. } => [MissesTwo, AllowsTwo],
        Tactic::CompletesFour { .. } => [MissesWin, LeavesThreat],
        Tactic::Fork { .. } | Tactic::RunOfThreats { .. } => [MissesFork, AllowsFork],
    };
    if ply.is_multiple_of(2) { missed } else { allowed }
}
