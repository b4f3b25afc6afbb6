//! The rules of the contract, each tested on one position.

use super::BrokenRule;
use super::truth::Truth;
use crate::game::{Game, MAX_PLIES};

type Checked<G> = Result<(), BrokenRule<G>>;

/// Returns the broken rule of `method`, with its fault in words, unless the condition holds.
macro_rules! require {
    ($holds:expr, $method:expr, $position:expr, $($fault:tt)+) => {
        if !$holds {
            let (method, position) = ($method, $position.clone());
            return Err(BrokenRule { method, fault: format!($($fault)+), position });
        }
    };
}

/// The legal moves. There must be none exactly when the game is over, each must have an index of
/// its own, and both ways to play it must agree.
pub(super) fn checked_moves<G: Game>(position: &G) -> Result<Vec<G::Move>, BrokenRule<G>> {
    let (moves, length) = (Vec::from_iter(position.legal_moves()), position.legal_moves().len());
    let (count, is_over) = (moves.len(), position.outcome().is_some());
    require!(
        count == length,
        "legal_moves",
        position,
        "gives {count} moves, but a `len` of {length}"
    );
    require!(count == 0 || !is_over, "legal_moves", position, "gives moves after the game's end");
    require!(
        count > 0 || is_over,
        "legal_moves",
        position,
        "gives no move, though the game goes on"
    );
    for (place, &mv) in moves.iter().enumerate() {
        let index = G::move_index(mv);
        let is_in_range = index < G::MOVE_COUNT;
        require!(is_in_range, "move_index", position, "of {mv} is {index}, not below `MOVE_COUNT`");
        for &other in &moves[..place] {
            require!(other != mv, "legal_moves", position, "gives {mv} twice");
            let differs = G::move_index(other) != index;
            require!(differs, "move_index", position, "is {index} for both {other} and {mv}");
        }
        let agrees = position.play(mv).is_ok_and(|after| after == position.play_unchecked(mv));
        require!(agrees, "play", position, "does not give what `play_unchecked` gives for {mv}");
    }
    Ok(moves)
}

/// The game must end in time, so `position` must not repeat one of those `before` it.
pub(super) fn check_line<G: Game>(before: &[G], position: &G) -> Checked<G> {
    let is_new = !before.contains(position);
    require!(is_new, "outcome", position, "lets the game repeat a position, so it may never end");
    let is_in_time = before.len() < MAX_PLIES as usize || position.outcome().is_some();
    require!(is_in_time, "outcome", position, "has not ended the game after {MAX_PLIES} plies");
    Ok(())
}

/// The bounds must be results, and hold the score between them.
pub(super) fn check_bounds<G: Game>(position: &G, truth: Truth) -> Checked<G> {
    let (worst, best) = position.bounds();
    let are_results = worst.result().is_some() && best.result().is_some();
    require!(are_results, "bounds", position, "gives an estimate, not a win, a draw or a loss");
    let holds = worst.value() <= best.value() && truth.allows(worst, best);
    require!(holds, "bounds", position, "gives ({worst}, {best}), but the score is {truth}");
    Ok(())
}

/// No side may win sooner than it is said to.
pub(super) fn check_soonest_win<G: Game>(position: &G, truth: Truth) -> Checked<G> {
    let mover = position.side_to_move();
    let wins = [(mover, truth.worst.plies_to_win()), (mover.other(), truth.best.plies_to_loss())];
    for (side, plies) in wins {
        let (Some(plies), soonest) = (plies, position.soonest_win(side)) else { continue };
        let holds = soonest <= plies;
        require!(holds, "soonest_win", position, "is {soonest}, but {side} wins within {plies}");
    }
    Ok(())
}

/// The candidates must be among the legal `moves`, and one of them must be a best one.
pub(super) fn check_candidates<G: Game>(
    position: &G,
    truth: Truth,
    moves: &[(G::Move, Truth)],
) -> Checked<G> {
    let candidates: Vec<_> = position.candidates().collect();
    for candidate in &candidates {
        let is_legal = moves.iter().any(|(mv, _)| mv == candidate);
        require!(is_legal, "candidates", position, "gives {candidate}, which is not legal");
    }
    let may_be_best = |(mv, its): &(_, Truth)| candidates.contains(mv) && its.best >= truth.worst;
    if let Some((best, _)) = moves.iter().find(|(_, its)| its.worst == truth.worst) {
        let holds = moves.iter().any(may_be_best);
        require!(holds, "candidates", position, "has nothing as good as {best}, which is {truth}");
    }
    Ok(())
}

/// No line may last longer than the game says it can.
pub(super) fn check_length<G: Game>(position: &G, Truth { longest, .. }: Truth) -> Checked<G> {
    require!(
        longest <= MAX_PLIES,
        "outcome",
        position,
        "lets the game last over {MAX_PLIES} plies"
    );
    let most = position.max_plies_left();
    let holds = longest <= most;
    require!(holds, "max_plies_left", position, "is {most}, but the game can last {longest} more");
    Ok(())
}

/// A `twin` with the same key must have the same future: the side to move, its moves and the score.
pub(super) fn check_key<G: Game>(position: &G, truth: Truth, twin: &(G, Truth)) -> Checked<G> {
    let (other, _) = twin;
    let same_side = position.side_to_move() == other.side_to_move();
    require!(same_side, "key", position, "is shared with {other:?}, where the other side moves");
    let same_moves = position.legal_moves().len() == other.legal_moves().len()
        && position.legal_moves().all(|mv| other.legal_moves().any(|its| its == mv));
    require!(same_moves, "key", position, "is shared with {other:?}, which has other moves");
    check_same_score("key", position, truth, twin)
}

/// A twin for which `method` gives the same key must have the same score.
pub(super) fn check_same_score<G: Game>(
    method: &'static str,
    position: &G,
    truth: Truth,
    (other, its): &(G, Truth),
) -> Checked<G> {
    let holds = truth.allows(its.worst, its.best);
    require!(holds, method, position, "is shared with {other:?}, which is {its} and not {truth}");
    Ok(())
}
