//! Choosing the fact that best explains a mistake.
//!
//! A fact qualifies if it holds after the played move and not after the best one, and if the
//! engine's own line shows it. Of those, the weightiest is told.

use std::ops::Range;

use super::future::Future;
use super::scorer::LINE_PLIES;
use super::study::{Comparison, lengthened};
use super::ultimate::gives_free_move;
use super::{Reason, Tactic};
use crate::game::{Score, Side};
use crate::games::Grid;

/// A hold on one board is put down to a move if it starts at one of these first plies.
const HOLD_START: usize = 4;

/// What is wrong with the played move, which is worse than the best one.
pub(super) fn explain<G: Grid>(position: &G, moves: &Comparison<G::Move>) -> Option<Reason> {
    let side = position.side_to_move();
    if moves.best.score == Score::win_in(1) {
        return proved_win(side, moves);
    }
    let (played, best) = (Future::of(position, &moves.played), Future::of(position, &moves.best));
    let proved = proved_win(side, moves).map(|win| with_finish(win, side, &played, &best));
    let free_move = (gives_free_move(&played.positions[1]) && !gives_free_move(&best.positions[1]))
        .then_some(Reason::GivesFreeMove { side: side.other() });

    let facts = [
        allowed(&played, &best),
        missed(&played, &best),
        later(side, &played, &best),
        holds(side, &played, &best),
    ];
    let facts = facts.into_iter().flatten().chain(free_move).chain(proved);
    facts.filter(|&fact| bears_on(fact, proved)).min_by_key(|&fact| rank(fact)).map(simplified)
}

/// What the punishing reply achieves, and no reply to the best move could.
fn allowed<G: Grid>(played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<Reason> {
    let (side, anyway) = (played.positions[1].side_to_move(), Tactic::open_to(&best.positions[1]));
    unmatched(played.tactics(1), &anyway).map(|tactic| Reason::Allows { side, tactic }).collect()
}

/// What the best move achieves, and the played one does not.
fn missed<G: Grid>(played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<Reason> {
    let (side, anyway) = (played.positions[0].side_to_move(), played.all_tactics(0));
    unmatched(best.tactics(0), &anyway).map(|tactic| Reason::Misses { side, tactic }).collect()
}

fn unmatched(tactics: Vec<Tactic>, others: &[Tactic]) -> impl Iterator<Item = Tactic> {
    tactics.into_iter().filter(|&tactic| !others.iter().any(|other| other.matches(tactic)))
}

/// What the opponent gains in the played move's line alone, and `side` in the best move's alone.
fn later<G: Grid>(side: Side, played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<Reason> {
    let allowed = gains(side.other(), played, best).map(|(ply, tactic)| Reason::AllowsLater {
        side: side.other(),
        tactic,
        ply,
    });
    let missed =
        gains(side, best, played).map(|(ply, tactic)| Reason::MissesLater { side, tactic, ply });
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
fn holds<G: Grid>(side: Side, played: &Future<'_, G>, best: &Future<'_, G>) -> Vec<Reason> {
    let only_in = |one: &Future<'_, G>, other: &Future<'_, G>, side| {
        let held =
            |line: &Future<'_, G>, end| line.turns(side, end).find_map(|ply| line.held_from(ply));
        held(one, HOLD_START).filter(|_| held(other, LINE_PLIES).is_none())
    };
    let opponent = side.other();
    let allowed =
        only_in(played, best, side).map(|board| Reason::AllowsHold { side: opponent, board });
    let missed =
        only_in(best, played, opponent).map(|board| Reason::MissesHold { side: opponent, board });
    allowed.into_iter().chain(missed).collect()
}

/// The nearer of the win that `side` missed and the win that it allowed. It holds in any game.
pub(super) fn proved_win<M>(side: Side, moves: &Comparison<M>) -> Option<Reason> {
    let (played, best) = (moves.played.score, moves.best.score);
    let missed = best.plies_to_win().map(|plies| (plies, Reason::MissesWin { win: best }));
    // A last move can lose on a count, and leave the opponent nothing to do.
    let allowed = played.plies_to_loss().filter(|&plies| plies > 1).map(|plies| {
        (plies, Reason::AllowsWin { side: side.other(), win: lengthened(played.flipped(), -1) })
    });
    missed.into_iter().chain(allowed).min_by_key(|&(plies, _)| plies).map(|(_, reason)| reason)
}

/// A proved win with the tactic that ends it, if its line shows one.
fn with_finish<G: Grid>(
    proved: Reason,
    mover: Side,
    played: &Future<'_, G>,
    best: &Future<'_, G>,
) -> Reason {
    let told = match proved {
        Reason::MissesWin { win } => {
            best.finish(mover).map(|finish| Reason::MissesFinish { win, finish })
        }
        Reason::AllowsWin { side, win } => {
            played.finish(side).map(|finish| Reason::AllowsFinish { side, win, finish })
        }
        _ => None,
    };
    told.unwrap_or(proved)
}

/// Where a line of boards is proved to decide the game, the fight for other boards is beside the
/// point.
fn bears_on(fact: Reason, proved: Option<Reason>) -> bool {
    let Some(
        Reason::AllowsFinish { finish: Tactic::CompletesLine { boards, .. }, .. }
        | Reason::MissesFinish { finish: Tactic::CompletesLine { boards, .. }, .. },
    ) = proved
    else {
        return true;
    };
    match fact {
        Reason::Allows { tactic, .. }
        | Reason::Misses { tactic, .. }
        | Reason::AllowsLater { tactic, .. }
        | Reason::MissesLater { tactic, .. } => {
            tactic.contested_board().is_none_or(|board| boards.contains(&board))
        }
        _ => true,
    }
}

/// The lower, the more a fact explains. Of equal ones, what is allowed comes before what is missed.
fn rank(fact: Reason) -> u8 {
    match fact {
        Reason::Allows { tactic, .. } | Reason::Misses { tactic, .. } => match tactic {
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
        Reason::GivesFreeMove { .. } => 3,
        Reason::AllowsHold { .. } | Reason::MissesHold { .. } => 7,
        Reason::AllowsLater { tactic, .. } | Reason::MissesLater { tactic, .. } => match tactic {
            Tactic::Zugzwang { .. } => 12,
            Tactic::ThreatensLine { .. } | Tactic::StopsLine { .. } => 14,
            Tactic::WinsBoard { .. } | Tactic::Squeeze { .. } | Tactic::WastesMove { .. } => 15,
            _ => 18,
        },
        Reason::AllowsFinish { .. } | Reason::MissesFinish { .. } => 13,
        _ => 19,
    }
}

/// Some tactics have a reason of their own.
fn simplified(reason: Reason) -> Reason {
    match reason {
        Reason::Allows { side, tactic: Tactic::WinsBoard { board } } => {
            Reason::AllowsBoard { side, board }
        }
        Reason::Misses { tactic: Tactic::WinsBoard { board }, .. } => Reason::MissesBoard { board },
        Reason::Misses { side, tactic: Tactic::WastesMove { board } } => {
            Reason::MissesWastedMove { side: side.other(), board }
        }
        _ => reason,
    }
}
