//! Choosing the fact that best explains a mistake.
//!
//! A fact qualifies if it holds after the played move and not after the best one, and if the
//! engine's own line shows it. Of those, the weightiest is told.

use std::ops::Range;

use super::detect::{self, is_free_move};
use super::future::Future;
use super::reason::Reason;
use super::reason::ReasonKind::{self, *};
use super::study::{Comparison, lengthened};
use super::tactic::Tactic;
use crate::game::{Game, Score, Side};
use crate::games::Grid;

/// The plies of a line that does not end in a proved win: enough to show the longest trap.
pub(super) const LINE_PLIES: usize = 10;
/// A hold on one board is put down to a move if it starts at one of these first plies.
const HOLD_START: usize = 4;

/// What is wrong with the played move, which is worse than the best one.
pub(super) fn explain<G: Grid>(
    position: &G,
    moves: &Comparison<G::Move>,
) -> Option<Reason<G::Move>> {
    let side = position.side_to_move();
    let [played, best] = [&moves.played, &moves.best].map(|it| Future::of(position, it.moves()));
    if moves.best.score == Score::win_in(1) {
        return proved_win(moves).map(|win| with_evidence(win, &best));
    }
    let proved = proved_win(moves).map(|proved| match proved {
        MissesWin { win, .. } => MissesWin { win, finish: best.finish(side) },
        AllowsWin { win, .. } => AllowsWin { win, finish: played.finish(side.other()) },
        other => other,
    });
    let frees = is_free_move(&played.positions[1]) && !is_free_move(&best.positions[1]);

    let facts = [
        allowed(&played, &best),
        missed(&played, &best),
        later(side, &played, &best),
        holds(side, &played, &best),
    ];
    let facts = facts.into_iter().flatten().chain(frees.then_some(GivesFreeMove)).chain(proved);
    let kind = facts.filter(|&fact| bears_on(fact, proved)).min_by_key(|&fact| rank(fact))?;
    Some(with_evidence(kind, if kind.is_miss() { &best } else { &played }))
}

/// As [`explain`], for any game. The only reason that it knows is a proved win.
pub(super) fn explain_by_score<G: Game>(
    position: &G,
    moves: &Comparison<G::Move>,
) -> Option<Reason<G::Move>> {
    let (kind, side) = (proved_win(moves)?, position.side_to_move());
    let line = if kind.is_miss() { &moves.best } else { &moves.played }.moves().to_vec();
    Some(Reason { kind, side, squares: Vec::new(), boards: Vec::new(), line })
}

/// Adds to a fact the squares and the boards on which `future` shows it.
fn with_evidence<G: Grid>(kind: ReasonKind, future: &Future<'_, G>) -> Reason<G::Move> {
    let (side, line) = (future.positions[0].side_to_move(), future.line);
    let first_ply = usize::from(!kind.is_miss());
    let (squares, boards) = match (kind, kind.tactic()) {
        (_, Some(tactic)) => {
            let ply = match (kind, tactic) {
                (AllowsLater { ply, .. } | MissesLater { ply, .. }, _) => ply,
                (Allows { .. } | Misses { .. }, _) => first_ply,
                (_, Tactic::Fork { .. }) => line.len() - 3,
                _ => line.len() - 1,
            };
            (future.squares(ply, tactic), tactic.boards())
        }
        (AllowsHold { board } | MissesHold { board }, _) => {
            let held = line.iter().skip(1 - first_ply).step_by(2);
            (held.copied().filter(|&mv| G::board_of(mv) == Some(board)).collect(), vec![board])
        }
        (GivesFreeMove, _) => (vec![line[0]], vec![detect::square_of::<G>(line[0])]),
        _ => (Vec::from_iter(line.get(first_ply).copied()), Vec::new()),
    };
    Reason { kind, side, squares, boards, line: line.to_vec() }
}

/// What the punishing reply achieves, and no reply to the best move could.
fn allowed<G: Grid>(played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<ReasonKind> {
    let anyway = detect::available(&best.positions[1]);
    unmatched(played.tactics(1), &anyway).map(|tactic| Allows { tactic }).collect()
}

/// What the best move achieves, and the played one does not.
fn missed<G: Grid>(played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<ReasonKind> {
    unmatched(best.tactics(0), &played.all_tactics(0)).map(|tactic| Misses { tactic }).collect()
}

fn unmatched(tactics: Vec<Tactic>, others: &[Tactic]) -> impl Iterator<Item = Tactic> {
    tactics.into_iter().filter(|&tactic| !others.iter().any(|other| other.matches(tactic)))
}

/// What the opponent gains in the played move's line alone, and `side` in the best move's alone.
fn later<G: Grid>(side: Side, played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<ReasonKind> {
    let allowed =
        gains(side.other(), played, best).map(|(ply, tactic)| AllowsLater { tactic, ply });
    let missed = gains(side, best, played).map(|(ply, tactic)| MissesLater { tactic, ply });
    allowed.chain(missed).collect()
}

/// The tactics of `side` in `one` line, with their plies, that it has no match for in the `other`.
fn gains<G: Grid>(
    side: Side,
    one: &Future<'_, G>,
    other: &Future<'_, G>,
) -> impl Iterator<Item = (usize, Tactic)> {
    let with_plies = |ply| one.tactics(ply).into_iter().map(move |tactic| (ply, tactic));
    let tactics = one.turns(side, LINE_PLIES).flat_map(with_plies);
    tactics.filter(move |&(ply, tactic)| {
        let plies = reach(tactic);
        let like_it = |line: &Future<'_, G>, side| -> Vec<Tactic> {
            // What the other line only puts off by a turn is no gain.
            let turns = line.turns(side, plies.end + 2).map(|ply| line.all_tactics(ply));
            turns.filter_map(|all| all.into_iter().find(|found| found.matches(tactic))).collect()
        };
        plies.contains(&ply) && {
            let [here, there] = [one, other].map(|line| like_it(line, side));
            let [paid_here, paid_there] =
                [one, other].map(|line| like_it(line, side.other()).len());
            let is_net_gain = here.len() + paid_there > there.len() + paid_here;
            here.len() > there.len() && is_net_gain && !there.contains(&tactic)
        }
    })
}

/// The plies of a line in which a tactic can still be put down to its first move. The weightier the
/// tactic, the further that is.
fn reach(tactic: Tactic) -> Range<usize> {
    match tactic {
        Tactic::ThreatensLine { .. } | Tactic::StopsLine { .. } | Tactic::WinsBoard { .. } => 2..8,
        Tactic::Zugzwang { .. } | Tactic::Squeeze { .. } | Tactic::WastesMove { .. } => 2..6,
        Tactic::ThreatensBoard { .. } | Tactic::ForksBoard { .. } => 1..2,
        _ => 0..0,
    }
}

/// A side that is held on one board in one line, and on none in the other.
fn holds<G: Grid>(side: Side, played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<ReasonKind> {
    let only_in = |one: &Future<'_, G>, other: &Future<'_, G>, side| {
        let held =
            |line: &Future<'_, G>, end| line.turns(side, end).find_map(|ply| line.held_from(ply));
        held(one, HOLD_START).filter(|_| held(other, LINE_PLIES).is_none())
    };
    let allowed = only_in(played, best, side).map(|board| AllowsHold { board });
    let missed = only_in(best, played, side.other()).map(|board| MissesHold { board });
    allowed.into_iter().chain(missed).collect()
}

/// The nearer of the win that the move missed and the win that it allowed.
fn proved_win<M>(moves: &Comparison<M>) -> Option<ReasonKind> {
    let (played, best) = (moves.played.score, moves.best.score);
    let missed = best.plies_to_win().map(|plies| (plies, MissesWin { win: best, finish: None }));
    // A last move can lose on a count, and leave the opponent nothing to do.
    let allowed = played
        .plies_to_loss()
        .filter(|&plies| plies > 1)
        .map(|plies| (plies, AllowsWin { win: lengthened(played.flipped(), -1), finish: None }));
    missed.into_iter().chain(allowed).min_by_key(|&(plies, _)| plies).map(|(_, kind)| kind)
}

/// Where a line of boards is proved to decide the game, the fight for other boards is beside the
/// point.
fn bears_on(fact: ReasonKind, proved: Option<ReasonKind>) -> bool {
    let Some(Tactic::CompletesLine { boards, .. }) = proved.and_then(ReasonKind::tactic) else {
        return true;
    };
    fact.tactic().and_then(Tactic::contested_board).is_none_or(|board| boards.contains(&board))
}

/// The lower, the more a fact explains. Of equal ones, what is allowed comes before what is missed.
fn rank(fact: ReasonKind) -> u8 {
    match fact {
        Allows { tactic } | Misses { tactic } => match tactic {
            Tactic::CompletesLine { .. } | Tactic::CompletesFour { .. } => 0,
            Tactic::Zugzwang { .. } | Tactic::Fork { .. } => 1,
            Tactic::RunOfThreats { .. } => 2,
            Tactic::ThreatensLine { .. } | Tactic::StopsLine { .. } => 4,
            Tactic::WinsBoard { .. } => 5,
            Tactic::Trap { .. } => 6,
            Tactic::Squeeze { .. } => 8,
            Tactic::WastesMove { .. } => 9,
            Tactic::BlocksBoard { .. } => 10,
            Tactic::ThreatensBoard { .. } => 11,
            Tactic::ForksBoard { .. } => 16,
            Tactic::KeepsOnBoard { .. } => 17,
            Tactic::BlocksFour { .. } | Tactic::StopsFork { .. } => 20,
        },
        GivesFreeMove => 3,
        AllowsHold { .. } | MissesHold { .. } => 7,
        AllowsLater { tactic, .. } | MissesLater { tactic, .. } => match tactic {
            Tactic::Zugzwang { .. } => 12,
            Tactic::ThreatensLine { .. } | Tactic::StopsLine { .. } => 14,
            Tactic::WinsBoard { .. } | Tactic::Squeeze { .. } | Tactic::WastesMove { .. } => 15,
            _ => 18,
        },
        AllowsWin { finish, .. } | MissesWin { finish, .. } => finish.map_or(19, |_| 13),
    }
}
